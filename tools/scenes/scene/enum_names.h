/* The names of the enums of the versions and extensions in the entry-point table. */
#ifndef TOOLS_SCENES_SCENE_ENUM_NAMES_H
#define TOOLS_SCENES_SCENE_ENUM_NAMES_H

#include <stdbool.h>
#include <stddef.h>

#include "gl_subset/signature/signature.h"

typedef struct EnumName {
    const char *name;
    GLenum value;
} EnumName;

/* Generated, and sorted as their names say. */
extern const EnumName enums_by_name[], enums_by_value[];
extern const size_t enums_by_name_count, enums_by_value_count;

bool enum_find(const char *name, GLenum *value);

/* NULL when there is none, and for bits and values under 0x100, which have many meanings. */
const char *enum_name(GLenum value);

/* The same for an argument that is an enum or a boolean, whose parameter tells those meanings
 * apart.
 */
const char *enum_name_for(const Parameter *parameter, int64_t value);

#endif
