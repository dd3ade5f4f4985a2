#include "gl_subset/context/context.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backend/float_mode.h"

enum { MAX_CAUSE = 256 };

_Thread_local Context *current_context __attribute__((tls_model("initial-exec")));

bool debug_is_requested(void) {
    const char *value = getenv("SPANGL_DEBUG");
    return value && *value && strcmp(value, "0") != 0;
}

void context_finish(Context *context) {
    const FloatMode mode = float_mode_enter();
    context->backend->finish(context->backend);
    float_mode_leave(mode);
}

static const char *error_name(GLenum error) {
    static const char *const names[] = {
        "GL_INVALID_ENUM",
        "GL_INVALID_VALUE",
        "GL_INVALID_OPERATION",
        "GL_STACK_OVERFLOW",
        "GL_STACK_UNDERFLOW",
        "GL_OUT_OF_MEMORY",
        "GL_INVALID_FRAMEBUFFER_OPERATION",
    };
    const GLenum index = error - GL_INVALID_ENUM;
    return index < sizeof names / sizeof *names ? names[index] : "error";
}

void (*context_error_listener)(const char *call, bool is_absent, const char *text);

/* Returns whether anyone wants the cause. Some programs raise an error in every draw. */
static bool record_error(Context *context, GLenum error) {
    if (context->error == GL_NO_ERROR) {
        context->error = error;
    }
    return !context->is_silent && (context->debug || context_error_listener);
}

static void tell_cause(const Context *context, GLenum error, bool is_absent, const char *cause) {
    const char *call = context->dispatch.call ? context->dispatch.call : "a GL call";
    char text[2 * MAX_CAUSE];
    snprintf(text, sizeof text, "%s in %s: %s", error_name(error), call, cause);
    if (context->debug) {
        fprintf(stderr, "spangl: %s\n", text);
    }
    if (context_error_listener) {
        context_error_listener(call, is_absent, text);
    }
}

void context_error(Context *context, GLenum error, const char *cause, ...) {
    if (record_error(context, error)) {
        char text[MAX_CAUSE];
        va_list arguments;
        va_start(arguments, cause);
        vsnprintf(text, sizeof text, cause, arguments);
        va_end(arguments);
        tell_cause(context, error, false, text);
    }
}

void context_absent_call(Context *context, const char *name) {
    context->dispatch.call = context->dispatch.dropped_call = name;
    if (record_error(context, GL_INVALID_OPERATION)) {
        tell_cause(context, GL_INVALID_OPERATION, true, "spangl does not have this call");
    }
}

void context_bad_enum(Context *context, const char *parameter, GLenum value) {
    context_error(context, GL_INVALID_ENUM, "0x%04X is not a valid %s", value, parameter);
}

void context_out_of_memory(Context *context) {
    context_error(context, GL_OUT_OF_MEMORY, "an allocation failed");
}
