#include "gl_subset/winsys/refusal.h"

#include <stdio.h>

#include "gl_subset/context/context.h"

static _Thread_local const char *current_call = "a call";

void refusal_begin(const char *call) {
    current_call = call;
}

void refuse_with(const char *error, const char *cause, va_list arguments) {
    if (debug_is_requested()) {
        char text[256];
        vsnprintf(text, sizeof text, cause, arguments);
        fprintf(stderr, "spangl: %s in %s: %s\n", error, current_call, text);
    }
}

bool refuse(const char *cause, ...) {
    va_list arguments;
    va_start(arguments, cause);
    refuse_with("failure", cause, arguments);
    va_end(arguments);
    return false;
}
