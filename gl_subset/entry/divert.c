#include "gl_subset/entry/divert.h"

#include "backend/float_mode.h"
#include "gl_subset/api/parameter.h"
#include "gl_subset/commands/list/compile.h"
#include "gl_subset/commands/list/replay.h"
#include "gl_subset/entry/es_limits.h"

/* ES has neither display lists nor glBegin, so at most one of these stands in a call's way. */
static bool is_to_be_executed(Context *context, CallId call, const Argument *arguments) {
    const uint32_t gates = context->dispatch.gates;
    if (gates & GATE_ES) {
        return es_admit(context, call, arguments);
    }
    const bool is_compiled = (gates & GATE_COMPILING) && !(call_signatures[call].flags & CALL_NOW);
    return (!is_compiled || list_compile(context, call, arguments)) &&
           dispatch_admit(context, call);
}

void dispatch_perform(Context *context, CallId call, const Argument *arguments) {
    if (is_to_be_executed(context, call, arguments)) {
        dispatch_execute(context, call, arguments);
    }
}

void (*dispatch_tracer)(Context *context, CallId call, const Argument *arguments);

void dispatch_divert(CallId call, const char *name, const Argument *arguments) {
    Context *context = current_context;
    if (context) {
        const FloatMode callers = float_mode_enter();
        context->dispatch.call = name;
        (context->dispatch.gates & GATE_TRACED ? dispatch_tracer : dispatch_perform)(context, call,
                                                                                     arguments);
        float_mode_leave(callers);
    }
}

bool dispatch_takes_one(CallId call, GLenum pname) {
    Context *context = current_context;
    if (parameter_count(pname) == 1) {
        return true;
    }
    if (!context) {
        return false;
    }
    const bool is_compiled = context->dispatch.gates & GATE_COMPILING;
    if (is_compiled) {
        list_compile_error(context, call, GL_INVALID_ENUM);
    }
    if ((!is_compiled || context->lists.mode == GL_COMPILE_AND_EXECUTE) &&
        dispatch_admit(context, call)) {
        context_error(context, GL_INVALID_ENUM, "parameter 0x%04x has %d values", pname,
                      parameter_count(pname));
    }
    return false;
}
