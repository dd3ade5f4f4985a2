#include "gl_subset/entry/absent.h"

#include "gl_subset/context/context.h"

intptr_t dispatch_absent(const char *name) {
    if (current_context) {
        context_absent_call(current_context, name);
    }
    return 0;
}
