#include "gl_subset/winsys/functions.h"

#include <string.h>

#include "gl_subset/entry/dispatch.h"

AnyFunction functions_find(const char *prefix, const NamedFunction *const *tables,
                           const char *name) {
    if (!name) {
        return NULL;
    }
    if (strncmp(name, prefix, strlen(prefix)) != 0) {
        return dispatch_find(name);
    }
    for (; *tables; tables++) {
        for (const NamedFunction *row = *tables; row->name; row++) {
            if (strcmp(row->name, name) == 0) {
                return row->function;
            }
        }
    }
    return NULL;
}
