#include "tools/scenes/scene/enum_names.h"

#include <stdlib.h>
#include <string.h>

static int compare_name(const void *name, const void *entry) {
    return strcmp(name, ((const EnumName *)entry)->name);
}

static int compare_value(const void *key, const void *entry) {
    const GLenum a = *(const GLenum *)key;
    const GLenum b = ((const EnumName *)entry)->value;
    return (a > b) - (a < b);
}

bool enum_find(const char *name, GLenum *value) {
    const EnumName *found =
        bsearch(name, enums_by_name, enums_by_name_count, sizeof *found, compare_name);
    if (found) {
        *value = found->value;
    }
    return found;
}

const char *enum_name(GLenum value) {
    const EnumName *found =
        bsearch(&value, enums_by_value, enums_by_value_count, sizeof *found, compare_value);
    return found ? found->name : NULL;
}

static const char *small_enum_name(const Parameter *parameter, int64_t value) {
    static const char *const modes[] = {
        "GL_POINTS",         "GL_LINES",        "GL_LINE_LOOP", "GL_LINE_STRIP", "GL_TRIANGLES",
        "GL_TRIANGLE_STRIP", "GL_TRIANGLE_FAN", "GL_QUADS",     "GL_QUAD_STRIP", "GL_POLYGON",
    };
    if (strcmp(parameter->name, "mode") == 0) {
        return value >= 0 && value <= GL_POLYGON ? modes[value] : NULL;
    }
    if (parameter->type == VALUE_BOOLEAN) {
        return value == 0 ? "GL_FALSE" : value == 1 ? "GL_TRUE" : NULL;
    }
    return value == 0 ? "GL_ZERO" : value == 1 ? "GL_ONE" : NULL;
}

const char *enum_name_for(const Parameter *parameter, int64_t value) {
    const char *name = enum_name((GLenum)value);
    return name ? name : small_enum_name(parameter, value);
}
