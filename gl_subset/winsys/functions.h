/* GetProcAddress for a window system's own functions, with GL's behind them. */
#ifndef GL_SUBSET_WINSYS_FUNCTIONS_H
#define GL_SUBSET_WINSYS_FUNCTIONS_H

#include "gl_subset/entry/absent.h"

typedef void (*AnyFunction)(void);

/* A table of them ends with a NULL name. */
typedef struct NamedFunction {
    const char *name;
    AnyFunction function;
} NamedFunction;

/* Makes a row. The function must have the type that the system's header declares for the name. */
#define NAMED_FUNCTION(name, function)                                                             \
    { #name, (AnyFunction) _Generic(function, __typeof__(&(name)) : (function)) }

/* Looks in a NULL-terminated list of tables, whose names all begin with `prefix`, and for other
 * names among the GL calls. NULL when there is no such function. */
AnyFunction functions_find(const char *prefix, const NamedFunction *const *tables,
                           const char *name);

/* glvnd makes a silent no-op of NULL, so it gets a function for every GL call that spangl lacks. */
static inline AnyFunction
functions_find_for_glvnd(const char *prefix, const NamedFunction *const *tables, const char *name) {
    const AnyFunction function = functions_find(prefix, tables, name);
    return function || !name ? function : absent_find_other(name);
}

#endif
