#include "tools/scenes/text/scalar_writer.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tools/scenes/scene/enum_names.h"

/* Below this, a `param` may well be a row length or an angle. */
enum { LEAST_LIKELY_ENUM = 0x1001 };

/* With the fewest digits that read back as the same value. */
static void write_real(double value, bool is_float, FILE *stream) {
    if (!isfinite(value)) {
        fprintf(stream, "%s%s", signbit(value) ? "-" : "", isnan(value) ? "NAN" : "INFINITY");
        return;
    }
    char text[32];
    for (int digits = FLT_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if ((is_float ? strtof(text, NULL) : strtod(text, NULL)) == value) {
            break;
        }
    }
    char *comma = strchr(text, ','); /* the locale's decimal sign */
    if (comma) {
        *comma = '.';
    }
    fprintf(stream, "%s%s%s", text, strpbrk(text, ".e") ? "" : ".0", is_float ? "f" : "");
}

void write_number(ValueType type, Argument value, FILE *stream) {
    if (type == VALUE_FLOAT || type == VALUE_DOUBLE) {
        write_real(type == VALUE_FLOAT ? value.f : value.d, type == VALUE_FLOAT, stream);
    } else {
        fprintf(stream, value.i > UINT16_MAX && type == VALUE_UINT ? "0x%" PRIx64 : "%" PRId64,
                value.i);
    }
}

/* NULL when the argument is a plain number. */
static const char *argument_name(const Parameter *parameter, Argument value) {
    const bool is_real = parameter->type == VALUE_FLOAT;
    const bool may_be_enum =
        strcmp(parameter->name, "param") == 0 || strcmp(parameter->name, "internalformat") == 0;
    if (may_be_enum && is_real && value.f >= LEAST_LIKELY_ENUM && value.f <= UINT16_MAX) {
        return value.f == (float)(GLenum)value.f ? enum_name((GLenum)value.f) : NULL;
    }
    if (parameter->type == VALUE_ENUM || parameter->type == VALUE_BOOLEAN) {
        return enum_name_for(parameter, value.i);
    }
    return may_be_enum && parameter->type == VALUE_INT && value.i >= LEAST_LIKELY_ENUM
               ? enum_name((GLenum)value.i)
               : NULL;
}

static void write_buffer_bits(GLbitfield mask, FILE *stream) {
    static const EnumName bits[] = {{"GL_COLOR_BUFFER_BIT", GL_COLOR_BUFFER_BIT},
                                    {"GL_DEPTH_BUFFER_BIT", GL_DEPTH_BUFFER_BIT},
                                    {"GL_STENCIL_BUFFER_BIT", GL_STENCIL_BUFFER_BIT},
                                    {"GL_ACCUM_BUFFER_BIT", GL_ACCUM_BUFFER_BIT}};
    const char *separator = "";
    for (size_t i = 0; i < sizeof bits / sizeof *bits; i++) {
        if (mask & bits[i].value) {
            fprintf(stream, "%s%s", separator, bits[i].name);
            mask &= ~bits[i].value;
            separator = " | ";
        }
    }
    if (mask || !*separator) {
        fprintf(stream, "%s%#x", separator, mask);
    }
}

void write_scalar(const Parameter *parameter, Argument value, FILE *stream) {
    if (argument_name(parameter, value)) {
        fputs(argument_name(parameter, value), stream);
    } else if (parameter->type == VALUE_BITFIELD && (GLbitfield)value.i == UINT32_MAX) {
        fputs("0xffffffff", stream);
    } else if (parameter->type == VALUE_BITFIELD) {
        write_buffer_bits((GLbitfield)value.i, stream);
    } else {
        write_number(parameter->type, value, stream);
    }
}
