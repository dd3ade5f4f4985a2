#include "gl_subset/signature/signature.h"

#include <string.h>

static const char *name_of_row(int row) {
    return call_names[row].name;
}

CallId call_find(const char *name) {
    const int row = name_hash_find(call_name_slots, name_of_row, name);
    return row < 0 ? CALL_COUNT : call_names[row].call;
}

int call_parameter_index(CallId call, const char *name) {
    const Signature *signature = &call_signatures[call];
    for (int i = 0; i < signature->parameter_count; i++) {
        if (strcmp(signature->parameters[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

int64_t call_integer(CallId call, const Argument *arguments, const char *name, int64_t absent) {
    const int index = call_parameter_index(call, name);
    return index < 0 ? absent : arguments[index].i;
}

size_t value_size(ValueType type) {
    static const uint8_t sizes[] = {
        [VALUE_VOID] = 1,
        [VALUE_ENUM] = sizeof(GLenum),
        [VALUE_BITFIELD] = sizeof(GLbitfield),
        [VALUE_BOOLEAN] = sizeof(GLboolean),
        [VALUE_BYTE] = sizeof(GLbyte),
        [VALUE_UBYTE] = sizeof(GLubyte),
        [VALUE_SHORT] = sizeof(GLshort),
        [VALUE_USHORT] = sizeof(GLushort),
        [VALUE_INT] = sizeof(GLint),
        [VALUE_UINT] = sizeof(GLuint),
        [VALUE_FIXED] = sizeof(GLfixed),
        [VALUE_INTPTR] = sizeof(GLintptr),
        [VALUE_FLOAT] = sizeof(GLfloat),
        [VALUE_DOUBLE] = sizeof(GLdouble),
        [VALUE_POINTER] = sizeof(void *),
    };
    return sizes[type];
}
