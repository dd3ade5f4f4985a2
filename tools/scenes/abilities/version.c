#include "tools/scenes/abilities/version.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static bool skip(const char **text, const char *word) {
    const bool found = strncasecmp(*text, word, strlen(word)) == 0;
    *text += found ? strlen(word) : 0;
    return found;
}

static bool is_digit(char c) {
    return isdigit((unsigned char)c);
}

static bool is_desktop_version(int32_t number) {
    static const int32_t last_of_major[] = {0, 15, 21, 33, 46};
    return number >= 11 && number < 50 && number <= last_of_major[number / 10];
}

static GlVersion read_number(GlApi api, const char *text) {
    if (!is_digit(text[0]) || text[1] != '.' || !is_digit(text[2]) || is_digit(text[3])) {
        return (GlVersion){0};
    }
    const int32_t number = 10 * (text[0] - '0') + (text[2] - '0');
    const bool exists = api == GL_API_DESKTOP ? is_desktop_version(number) : number >= 10;
    return exists ? (GlVersion){api, number} : (GlVersion){0};
}

GlVersion version_from_string(const char *text) {
    static const struct {
        const char *prefix;
        GlApi api;
    } forms[] = {
        {"OpenGL ES-CM", GL_API_ES}, {"OpenGL ES-CL", GL_API_ES_LITE},
        {"OpenGL ES", GL_API_ES},    {"OpenGL", GL_API_DESKTOP},
        {"", GL_API_DESKTOP},
    };
    text = text ? text + strspn(text, " \t") : "";
    size_t form = 0;
    while (!skip(&text, forms[form].prefix)) {
        form++;
    }
    return read_number(forms[form].api, text + strspn(text, " \t"));
}

GlVersion version_from_name(const char *name) {
    const bool is_es = skip(&name, "es") || skip(&name, "gles");
    if (is_es && (!*name || strcmp(name, "1") == 0)) {
        return (GlVersion){GL_API_ES, 11};
    }
    if (!is_es && skip(&name, "gl") && !*name) {
        return (GlVersion){GL_API_DESKTOP, 15};
    }
    const GlVersion version = read_number(is_es ? GL_API_ES : GL_API_DESKTOP, name);
    return strlen(name) == 3 && (!is_es || version.number <= 11) ? version : (GlVersion){0};
}
