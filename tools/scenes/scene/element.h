/* The C types that scenes name, and the values of their arrays. */
#ifndef TOOLS_SCENES_SCENE_ELEMENT_H
#define TOOLS_SCENES_SCENE_ELEMENT_H

#include "tools/scenes/scene/contents.h"

/* "GLfloat" for VALUE_FLOAT. */
const char *element_type_name(ValueType type);

/* Takes GL's names and C's one-word names. */
bool element_type_find(const char *name, ValueType *type);

/* Integers wrap around to fit, as in C. */
Argument element_load(ValueType type, const uint8_t *bytes);
void element_store(ValueType type, uint8_t *bytes, Argument value);

static inline double element_number(ValueType type, Argument value) {
    return type == VALUE_FLOAT ? value.f : type == VALUE_DOUBLE ? value.d : (double)value.i;
}

static inline Argument element_of_number(ValueType type, double number) {
    return type == VALUE_FLOAT    ? (Argument){.f = (GLfloat)number}
           : type == VALUE_DOUBLE ? (Argument){.d = number}
                                  : (Argument){.i = (int64_t)number};
}

#endif
