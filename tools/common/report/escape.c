#include "tools/common/report/escape.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* The production Char of XML 1.0. */
static bool is_xml_character(uint32_t code) {
    return code == '\t' || code == '\n' || code == '\r' || (code >= ' ' && code < 0xd800) ||
           (code >= 0xe000 && code < 0xfffe) || (code >= 0x10000 && code < 0x110000);
}

/* The length of the UTF-8 sequence, or 0 if it is not one of those characters. */
static size_t character_length(const uint8_t *bytes) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const size_t length = 1U + (bytes[0] >= 0xc0) + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    if (length == 1) {
        return bytes[0] < 0x80 && is_xml_character(bytes[0]);
    }
    uint32_t code = bytes[0] & (0xffU >> length);
    for (size_t i = 1; i < length; i++) {
        if (bytes[i] >> 6 != 2) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3f);
    }
    return code >= least[length] && is_xml_character(code) ? length : 0;
}

void write_markup_text(FILE *stream, const char *text) {
    while (text && *text) {
        const size_t length = character_length((const uint8_t *)text);
        if (length == 0) {
            fputs("&#xfffd;", stream);
        } else if (strchr("<>&\"'", *text)) {
            fprintf(stream, "&#%d;", *text);
        } else {
            fwrite(text, 1, length, stream);
        }
        text += length ? length : 1;
    }
}

void write_c_string(FILE *stream, const char *text) {
    fputc('"', stream);
    for (const uint8_t *byte = (const uint8_t *)text; *byte; byte++) {
        /* A question mark could start a trigraph. */
        const bool is_plain = *byte >= ' ' && *byte <= '~' && !strchr("\"\\?", *byte);
        fprintf(stream, is_plain ? "%c" : "\\%03o", *byte);
    }
    fputc('"', stream);
}
