/* What the tests of EGL without a window system share. Each starts with a current pbuffer. */
#ifndef TESTS_WINSYS_EGL_CHECKS_H
#define TESTS_WINSYS_EGL_CHECKS_H

#include "tests/clients/egl_setup.h"
#include "tests/winsys/checks.h"

#define assert_fails_with(result, error)                                                           \
    do {                                                                                           \
        assert_false(result);                                                                      \
        assert_int_equal(eglGetError(), error);                                                    \
    } while (0)

static EGLDisplay display;
static EGLConfig config;
static EGLSurface surface;
static EGLContext context;

static inline int open_display(void **state) {
    (void)state;
    display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    config = egl_setup_config(display, EGL_PBUFFER_BIT);
    surface = egl_setup_pbuffer(display, config, QUAD_SIZE, QUAD_SIZE);
    const bool opened = egl_setup_context(display, config, surface);
    context = eglGetCurrentContext();
    return !opened;
}

static inline int close_display(void **state) {
    (void)state;
    egl_teardown(display);
    return 0;
}

static inline EGLint config_value(EGLConfig which, EGLint name) {
    EGLint value = -1;
    assert_true(eglGetConfigAttrib(display, which, name, &value));
    return value;
}

static inline EGLint surface_value(EGLSurface which, EGLint name) {
    EGLint value = -1;
    assert_true(eglQuerySurface(display, which, name, &value));
    return value;
}

/* NULL when no config matches. */
static inline EGLConfig best_config(EGLint name, EGLint value) {
    const EGLint request[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, name, value, EGL_NONE};
    EGLConfig best = NULL;
    assert_true(eglChooseConfig(display, request, &best, 1, &(EGLint){0}));
    return best;
}

static inline void choose_spangl(void) {
    setenv("__EGL_VENDOR_LIBRARY_FILENAMES", built("spangl_egl.json").text, 1);
    unsetenv("EGL_PLATFORM");
}

#define egl_test(test) cmocka_unit_test_setup_teardown(test, open_display, close_display)

#endif
