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
