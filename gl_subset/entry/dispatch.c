#include "gl_subset/entry/dispatch.h"

#include "gl_subset/entry/absent.h"

GlFunction dispatch_find(const char *name) {
    const CallId call = call_find(name);
    return call != CALL_COUNT ? dispatch_functions[call] : absent_find_well_known(name);
}
