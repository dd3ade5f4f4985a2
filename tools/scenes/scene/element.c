#include "tools/scenes/scene/element.h"

#include <string.h>

/* The first name of each type is the one that is written. */
static const struct {
    const char *name;
    ValueType type;
} types[] = {
    {"GLfloat", VALUE_FLOAT},     {"GLubyte", VALUE_UBYTE},       {"GLuint", VALUE_UINT},
    {"GLint", VALUE_INT},         {"GLdouble", VALUE_DOUBLE},     {"GLbyte", VALUE_BYTE},
    {"GLshort", VALUE_SHORT},     {"GLushort", VALUE_USHORT},     {"GLenum", VALUE_ENUM},
    {"GLboolean", VALUE_BOOLEAN}, {"GLbitfield", VALUE_BITFIELD}, {"GLfixed", VALUE_FIXED},
    {"GLintptr", VALUE_INTPTR},   {"void", VALUE_VOID},           {"GLvoid", VALUE_VOID},
    {"GLsizei", VALUE_INT},       {"GLsizeiptr", VALUE_INTPTR},   {"GLclampf", VALUE_FLOAT},
    {"GLclampd", VALUE_DOUBLE},   {"float", VALUE_FLOAT},         {"double", VALUE_DOUBLE},
    {"char", VALUE_BYTE},         {"short", VALUE_SHORT},         {"int", VALUE_INT},
    {"unsigned", VALUE_UINT},     {"uint8_t", VALUE_UBYTE},       {"uint16_t", VALUE_USHORT},
    {"uint32_t", VALUE_UINT},     {"size_t", VALUE_INTPTR},       {"int8_t", VALUE_BYTE},
    {"int16_t", VALUE_SHORT},     {"int32_t", VALUE_INT},         {"intptr_t", VALUE_INTPTR},
    {"uintptr_t", VALUE_INTPTR},  {"long", VALUE_INTPTR},         {"signed", VALUE_INT},
    {"bool", VALUE_BOOLEAN},      {"GLclampx", VALUE_FIXED},
};

const char *element_type_name(ValueType type) {
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        if (types[i].type == type) {
            return types[i].name;
        }
    }
    return "pointer";
}

bool element_type_find(const char *name, ValueType *type) {
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        if (strcmp(types[i].name, name) == 0) {
            *type = types[i].type;
            return true;
        }
    }
    return false;
}

/* Every member of an Argument starts at its first byte, and spangl is little-endian. */
Argument element_load(ValueType type, const uint8_t *bytes) {
    Argument value = {0};
    memcpy(&value, bytes, value_size(type));
    if (type == VALUE_BYTE || type == VALUE_SHORT || type == VALUE_INT || type == VALUE_FIXED) {
        const int64_t sign = INT64_C(1) << (8 * value_size(type) - 1);
        value.i = (value.i ^ sign) - sign;
    }
    return value;
}

void element_store(ValueType type, uint8_t *bytes, Argument value) {
    memcpy(bytes, &value, value_size(type));
}
