/* EGL 1.4 section 3.1: errors. */
#include "gl_subset/winsys/egl/display.h"

static _Thread_local EGLint last_error = EGL_SUCCESS;

static const char *error_name(EGLint error) {
    static const char *const names[] = {
        "EGL_NOT_INITIALIZED",     "EGL_BAD_ACCESS",        "EGL_BAD_ALLOC",
        "EGL_BAD_ATTRIBUTE",       "EGL_BAD_CONFIG",        "EGL_BAD_CONTEXT",
        "EGL_BAD_CURRENT_SURFACE", "EGL_BAD_DISPLAY",       "EGL_BAD_MATCH",
        "EGL_BAD_NATIVE_PIXMAP",   "EGL_BAD_NATIVE_WINDOW", "EGL_BAD_PARAMETER",
        "EGL_BAD_SURFACE",
    };
    return error == EGL_BAD_DEVICE_EXT ? "EGL_BAD_DEVICE_EXT" : names[error - EGL_NOT_INITIALIZED];
}

void egl_begin(const char *call) {
    refusal_begin(call);
    last_error = EGL_SUCCESS;
}

void egl_set_error(EGLint error, const char *cause, ...) {
    last_error = error;
    va_list arguments;
    va_start(arguments, cause);
    refuse_with(error_name(error), cause, arguments);
    va_end(arguments);
}

bool egl_bad_attribute(EGLint name) {
    return EGL_FAIL(EGL_BAD_ATTRIBUTE, "attribute 0x%04X is unknown, or does not apply here",
                    (unsigned)name);
}

bool egl_bad_value(EGLint error, EGLint name, EGLint value) {
    return EGL_FAIL(error, "attribute 0x%04X cannot be %d (0x%X)", (unsigned)name, value,
                    (unsigned)value);
}

static EGLint get_error(void) {
    const EGLint error = last_error;
    last_error = EGL_SUCCESS;
    return error;
}

const NamedFunction egl_error_functions[] = {NAMED_FUNCTION(eglGetError, get_error), {0}};
