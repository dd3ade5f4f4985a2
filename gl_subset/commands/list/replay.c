#include "gl_subset/commands/list/replay.h"

bool dispatch_admit(Context *context, CallId call) {
    const Signature *signature = &call_signatures[call];
    context->dispatch.call = signature->name;
    if ((context->dispatch.gates & GATE_INSIDE_BEGIN) && !(signature->flags & CALL_INSIDE_BEGIN)) {
        context_error(context, GL_INVALID_OPERATION, "not allowed between glBegin and glEnd");
        return false;
    }
    return true;
}

void dispatch_replay(Context *context, CallId call, const Argument *arguments) {
    if (dispatch_admit(context, call)) {
        dispatch_execute(context, call, arguments);
    }
}
