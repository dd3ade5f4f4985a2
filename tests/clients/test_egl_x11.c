/* The finer rules of EGL 1.4 and EGL_EXT_platform_x11 for X drawables. */
#include "tests/clients/x11_checks.h"

static Pixmap new_pixmap(unsigned depth) {
    return XCreatePixmap(display, RootWindow(display, 0), 4, 4, depth);
}

static Window new_window(void) {
    return XCreateSimpleWindow(display, RootWindow(display, 0), 0, 0, 4, 4, 0, 0, 0);
}

static EGLint count_configs(EGLDisplay egl, EGLint surface_type, EGLint name, EGLint value) {
    EGLint count = -1;
    const EGLint request[] = {EGL_SURFACE_TYPE, surface_type, name, value, EGL_NONE};
    eglInitialize(egl, NULL, NULL);
    assert_true(eglChooseConfig(egl, request, NULL, 0, &count));
    return count;
}

/* Section 3.4.1.1. */
static void the_visual_type_counts_only_for_windows(void **state) {
    (void)state;
    EGLDisplay egl = eglGetDisplay(display);
    assert_int_equal(count_configs(egl, EGL_WINDOW_BIT, EGL_NATIVE_VISUAL_TYPE, StaticGray), 0);
    assert_true(count_configs(egl, EGL_PBUFFER_BIT, EGL_NATIVE_VISUAL_TYPE, StaticGray) > 0);
    egl_teardown(egl);
}

static void no_config_matches_or_draws_to_a_bitmap(void **state) {
    (void)state;
    EGLDisplay egl = eglGetDisplay(display);
    const Pixmap bitmap = new_pixmap(1);
    assert_true(
        count_configs(egl, EGL_PIXMAP_BIT, EGL_MATCH_NATIVE_PIXMAP, (EGLint)new_pixmap(24)) > 0);
    assert_int_equal(count_configs(egl, EGL_PIXMAP_BIT, EGL_MATCH_NATIVE_PIXMAP, (EGLint)bitmap),
                     0);
    EGLConfig config = egl_setup_config(egl, EGL_PIXMAP_BIT);
    assert_null(eglCreatePixmapSurface(egl, config, bitmap, NULL));
    assert_int_equal(eglGetError(), EGL_BAD_MATCH);
    EGLSurface surface = egl_setup_pbuffer(egl, config, 4, 4);
    assert_true(egl_setup_context(egl, config, surface));
    assert_false(eglCopyBuffers(egl, surface, bitmap));
    assert_int_equal(eglGetError(), EGL_BAD_MATCH);
    egl_teardown(egl);
}

/* Sections 3.5.1 and 3.5.4. */
static void windows_and_pixmaps_do_not_pass_for_each_other(void **state) {
    (void)state;
    EGLDisplay egl = eglGetDisplay(display);
    EGLConfig config = egl_setup_config(egl, EGL_WINDOW_BIT);
    Pixmap pixmap = new_pixmap(24);
    assert_null(eglCreateWindowSurface(egl, config, pixmap, NULL));
    assert_int_equal(eglGetError(), EGL_BAD_NATIVE_WINDOW);
    assert_null(eglCreatePixmapSurface(egl, config, new_window(), NULL));
    assert_int_equal(eglGetError(), EGL_BAD_NATIVE_PIXMAP);
    assert_non_null(eglCreatePlatformPixmapSurface(egl, config, &pixmap, NULL));
    egl_teardown(egl);
}

/* Section 3.8. */
static void waiting_on_a_destroyed_window_is_an_error(void **state) {
    (void)state;
    EGLDisplay egl = eglGetDisplay(display);
    EGLConfig config = egl_setup_config(egl, EGL_WINDOW_BIT);
    const Window window = new_window();
    assert_true(egl_setup_context(egl, config, eglCreateWindowSurface(egl, config, window, NULL)));
    XDestroyWindow(display, window);
    assert_false(eglWaitClient());
    assert_int_equal(eglGetError(), EGL_BAD_CURRENT_SURFACE);
    assert_false(eglWaitNative(EGL_CORE_NATIVE_ENGINE));
    assert_int_equal(eglGetError(), EGL_BAD_CURRENT_SURFACE);
    egl_teardown(egl);
}

static void a_display_is_a_screen_that_exists(void **state) {
    (void)state;
    EGLAttrib list[] = {EGL_PLATFORM_X11_SCREEN_EXT, DefaultScreen(display), EGL_NONE};
    assert_ptr_equal(eglGetPlatformDisplay(EGL_PLATFORM_X11_EXT, display, list),
                     eglGetPlatformDisplay(EGL_PLATFORM_X11_EXT, display, NULL));
    list[1] = ScreenCount(display);
    assert_null(eglGetPlatformDisplay(EGL_PLATFORM_X11_EXT, display, list));
    assert_int_equal(eglGetError(), EGL_BAD_ATTRIBUTE);
    assert_null(eglGetPlatformDisplay(EGL_PLATFORM_X11_EXT, EGL_DEFAULT_DISPLAY, list));
    assert_int_equal(eglGetError(), EGL_BAD_ATTRIBUTE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        x11_test(the_visual_type_counts_only_for_windows),
        x11_test(no_config_matches_or_draws_to_a_bitmap),
        x11_test(windows_and_pixmaps_do_not_pass_for_each_other),
        x11_test(waiting_on_a_destroyed_window_is_an_error),
        x11_test(a_display_is_a_screen_that_exists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
