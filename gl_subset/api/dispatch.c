#include "gl_subset/api/dispatch.h"

#include <stdlib.h>
#include <string.h>

#include "gl_subset/api/divert.h"
#include "gl_subset/api/parameter.h"
#include "gl_subset/context.h"

_Thread_local Context *current_context __attribute__((tls_model("initial-exec")));

static int compare_absent(const void *name, const void *entry) {
    return strcmp(name, ((const AbsentCall *)entry)->name);
}

GlFunction dispatch_find(const char *name) {
    const CallId call = call_find(name);
    if (call != CALL_COUNT) {
        return dispatch_functions[call];
    }
    const AbsentCall *absent =
        bsearch(name, absent_calls, absent_call_count, sizeof *absent, compare_absent);
    return absent ? absent->function : NULL;
}

intptr_t dispatch_absent(const char *name) {
    if (current_context) {
        current_context->dispatch.call = name;
        context_error(current_context, GL_INVALID_OPERATION, "spangl does not have this call");
    }
    return 0;
}

static void refuse_inside_begin(Context *context) {
    context_error(context, GL_INVALID_OPERATION, "not allowed between glBegin and glEnd");
}

void dispatch_replay(Context *context, CallId call, const Argument *arguments) {
    const Signature *signature = &call_signatures[call];
    context->dispatch.call = signature->name;
    if ((context->dispatch.gates & GATE_INSIDE_BEGIN) && !(signature->flags & CALL_INSIDE_BEGIN)) {
        refuse_inside_begin(context);
    } else {
        dispatch_execute(context, call, arguments);
    }
}

void dispatch_divert(CallId call, const char *name, const Argument *arguments) {
    (void)arguments;
    Context *context = current_context;
    if (!context) {
        return;
    }
    context->dispatch.call = name;
    if ((context->dispatch.gates & GATE_ES) && !(call_signatures[call].flags & CALL_IN_ES)) {
        context_error(context, GL_INVALID_OPERATION, "not part of OpenGL ES 1.1");
    } else {
        refuse_inside_begin(context);
    }
}

bool dispatch_takes_one(const char *name, GLenum pname) {
    if (parameter_count(pname) == 1) {
        return true;
    }
    if (current_context) {
        current_context->dispatch.call = name;
        context_error(current_context, GL_INVALID_ENUM, "parameter 0x%04x has %d values", pname,
                      parameter_count(pname));
    }
    return false;
}
