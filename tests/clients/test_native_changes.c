/* Windows that change size, and X's own drawing, by GLX and by EGL. */
#include "tests/clients/x11_checks.h"

typedef enum { BY_GLX, BY_EGL, BY_DEFAULT_EGL } Route;
typedef enum { DOUBLE_WINDOW, SINGLE_WINDOW, PIXMAP } Kind;

static Route route;
static EGLDisplay egl;
static Drawable drawable;

static void open_by_glx(Kind kind) {
    GLXFBConfig config = best_config(GLX_DOUBLEBUFFER, kind == DOUBLE_WINDOW);
    make_current_on(kind == PIXMAP ? glXCreatePixmap(display, config, drawable, NULL) : drawable,
                    config);
}

static void open_by_egl(Kind kind) {
    egl = eglGetDisplay(route == BY_EGL ? display : EGL_DEFAULT_DISPLAY);
    EGLConfig config = egl_setup_config(egl, kind == PIXMAP ? EGL_PIXMAP_BIT : EGL_WINDOW_BIT);
    const EGLint list[] = {EGL_RENDER_BUFFER,
                           kind == SINGLE_WINDOW ? EGL_SINGLE_BUFFER : EGL_BACK_BUFFER, EGL_NONE};
    assert_true(egl_setup_context(egl, config,
                                  kind == PIXMAP
                                      ? eglCreatePixmapSurface(egl, config, drawable, NULL)
                                      : eglCreateWindowSurface(egl, config, drawable, list)));
}

/* With y from the top. The colour is 0xRRGGBB. */
static void fill_by_x(unsigned long color, int x, int y, unsigned size) {
    GC gc = XCreateGC(display, drawable, GCForeground, &(XGCValues){.foreground = color});
    XFillRectangle(display, drawable, gc, x, y, size, size);
    XFreeGC(display, gc);
    if (route == BY_DEFAULT_EGL) {
        XSync(display, False);
    }
}

/* It is 100 by 100. A pixmap starts green. */
static void open_drawable(Kind kind) {
    if (kind == PIXMAP) {
        drawable = XCreatePixmap(display, RootWindow(display, 0), 100, 100, 24);
        fill_by_x(0x00ff00, 0, 0, 100);
    } else {
        drawable = x11_setup_window(display, DefaultVisual(display, 0)->visualid, 100, 100);
    }
    (route == BY_GLX ? open_by_glx : open_by_egl)(kind);
}

static int close_drawable(void **state) {
    if (route != BY_GLX) {
        egl_teardown(egl);
    }
    return close_display(state);
}

static void swap(void) {
    if (route == BY_GLX) {
        glXSwapBuffers(display, drawable);
    } else {
        assert_true(eglSwapBuffers(egl, eglGetCurrentSurface(EGL_DRAW)));
    }
}

static void wait_for_x(void) {
    if (route == BY_GLX) {
        glXWaitX();
    } else {
        assert_true(eglWaitNative(EGL_CORE_NATIVE_ENGINE));
    }
}

static void resize_through(Display *connection, unsigned size) {
    XResizeWindow(connection, drawable, size, size);
    XSync(connection, False);
}

static void resize(unsigned size) {
    resize_through(display, size);
}

/* As a window manager does. */
static void resize_from_outside(unsigned size) {
    Display *manager = XOpenDisplay(NULL);
    resize_through(manager, size);
    XCloseDisplay(manager);
}

static void clear_square(int red, int x, int y, int size) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(x, y, size, size);
    clear_to_red(red);
    glDisable(GL_SCISSOR_TEST);
    glClearColor(0, 0, 0, 0);
}

static void fill_viewport(GLubyte red) {
    glColor3ub(red, 0, 0);
    glRectf(-1, -1, 1, 1);
}

static void a_window_may_return_to_a_size_that_it_had(void **state) {
    (void)state;
    open_drawable(DOUBLE_WINDOW);
    for (int outside = 0; outside < 2; outside++) {
        void (*const change)(unsigned) = outside ? resize_from_outside : resize;
        change(200);
        glViewport(0, 0, 200, 200);
        fill_viewport(1);
        swap();
        change(100);
        swap();
        glViewport(0, 0, 100, 100);
        fill_viewport(2);
        swap();
        change(200);
        glViewport(0, 0, 200, 200);
        fill_viewport(3);
        swap();
        assert_int_equal(shown(drawable, 199, 0), 0x030000);
        assert_int_equal(shown(drawable, 0, 199), 0x030000);
    }
}

static void a_clear_before_the_viewport_covers_the_new_size(void **state) {
    (void)state;
    open_drawable(DOUBLE_WINDOW);
    for (int i = 0; i < 2; i++) {
        const int size = 150 + 50 * i;
        (i ? resize_from_outside : resize)((unsigned)size);
        clear_to_red(10 + i);
        glViewport(0, 0, size, size);
        swap();
        assert_int_equal(shown(drawable, size - 1, 0) >> 16, 10 + i);
        assert_int_equal(shown(drawable, 0, size - 1) >> 16, 10 + i);
    }
}

static void an_event_is_enough_to_draw_in_the_new_part(void **state) {
    (void)state;
    open_drawable(DOUBLE_WINDOW);
    XSelectInput(display, drawable, StructureNotifyMask);
    XSync(display, False);
    swap();
    resize_from_outside(200);
    XNextEvent(display, &(XEvent){0});
    clear_square(7, 190, 190, 10);
    swap();
    assert_int_equal(shown(drawable, 199, 0), 0x070000);
}

static void a_viewport_of_the_old_size_may_lie_in_the_new_part(void **state) {
    (void)state;
    open_drawable(DOUBLE_WINDOW);
    clear_to_red(0);
    resize_from_outside(200);
    glViewport(100, 100, 100, 100);
    fill_viewport(7);
    swap();
    assert_int_equal(shown(drawable, 199, 0), 0x070000);
}

/* EGL 1.4 section 3.9.1.1. */
static void colour_and_depth_outlast_a_resize_within_a_frame(void **state) {
    (void)state;
    open_drawable(DOUBLE_WINDOW);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    fill_viewport(7);
    resize(200);
    glViewport(0, 0, 200, 200);
    fill_viewport(8);
    swap();
    assert_int_equal(shown(drawable, 0, 199), 0x070000);
    assert_int_equal(shown(drawable, 199, 0), 0x080000);
}

static void a_window_that_shrinks_before_the_swap_shows_its_lower_left(void **state) {
    (void)state;
    open_drawable(DOUBLE_WINDOW);
    clear_to_red(1);
    resize(50);
    glViewport(0, 0, 50, 50);
    fill_viewport(7);
    swap();
    assert_int_equal(shown(drawable, 49, 0), 0x070000);
}

static void a_single_buffer_keeps_its_picture_through_a_resize(void **state) {
    (void)state;
    open_drawable(SINGLE_WINDOW);
    fill_viewport(7);
    glFlush();
    resize(200);
    clear_square(8, 199, 199, 1);
    glFlush();
    assert_int_equal(shown(drawable, 0, 199), 0x070000);
    assert_int_equal(shown(drawable, 199, 0), 0x080000);
}

static unsigned long requests_for_frame(int viewports, int largest) {
    const unsigned long first = XNextRequest(display);
    for (int i = 0; i < viewports; i++) {
        glViewport(0, 0, i % 2 ? 10 : largest + i, i % 2 ? 10 : largest);
        fill_viewport(1);
    }
    swap();
    return XNextRequest(display) - first;
}

static void many_viewports_cost_few_requests(void **state) {
    (void)state;
    open_drawable(DOUBLE_WINDOW);
    swap();
    assert_in_range(requests_for_frame(1, 100), 0, 2);
    assert_in_range(requests_for_frame(300, 500), 0, 4);
}

static void a_pixmap_starts_with_its_own_contents(void **state) {
    (void)state;
    open_drawable(PIXMAP);
    clear_square(7, 0, 0, 1);
    glFinish();
    assert_int_equal(shown(drawable, 0, 99), 0x070000);
    assert_int_equal(shown(drawable, 50, 50), 0x00ff00);
}

static void assert_x_and_gl_take_turns(void) {
    clear_to_red(7);
    glFinish();
    fill_by_x(0x0000ff, 0, 0, 10);
    wait_for_x();
    assert_int_equal(read_pixel(0, 99), 0xffff0000);
    assert_int_equal(read_pixel(50, 50), opaque_red(7));
    fill_by_x(0x00ff00, 20, 0, 10);
    wait_for_x();
    clear_square(8, 0, 0, 1);
    glFinish();
    assert_int_equal(shown(drawable, 0, 0), 0x0000ff);
    assert_int_equal(shown(drawable, 20, 0), 0x00ff00);
    assert_int_equal(shown(drawable, 0, 99), 0x080000);
}

static void x_and_gl_take_turns_in_a_pixmap(void **state) {
    (void)state;
    open_drawable(PIXMAP);
    assert_x_and_gl_take_turns();
}

static void x_and_gl_take_turns_in_a_window(void **state) {
    (void)state;
    open_drawable(SINGLE_WINDOW);
    assert_x_and_gl_take_turns();
}

static void x_draws_in_the_front_buffer_and_not_the_back(void **state) {
    (void)state;
    open_drawable(DOUBLE_WINDOW);
    clear_to_red(7);
    swap();
    clear_to_red(8);
    fill_by_x(0x0000ff, 0, 0, 10);
    wait_for_x();
    assert_int_equal(read_pixel(0, 99), opaque_red(8));
    glReadBuffer(GL_FRONT);
    assert_int_equal(read_pixel(0, 99), 0xffff0000);
}

/* GLX 1.4 section 3.3.9. */
static void xsync_serves_as_a_wait(void **state) {
    (void)state;
    open_drawable(SINGLE_WINDOW);
    clear_to_red(7);
    glFinish();
    fill_by_x(0x0000ff, 0, 0, 10);
    XSync(display, False);
    assert_int_equal(read_pixel(0, 99), 0xffff0000);
}

static void a_wait_keeps_unflushed_drawing_too(void **state) {
    (void)state;
    open_drawable(PIXMAP);
    clear_square(7, 0, 0, 1);
    fill_by_x(0x0000ff, 0, 0, 10);
    wait_for_x();
    glFinish();
    assert_int_equal(shown(drawable, 0, 99), 0x070000);
    assert_int_equal(shown(drawable, 0, 0), 0x0000ff);
}

static void a_wait_does_not_bring_back_what_a_clear_covered(void **state) {
    (void)state;
    open_drawable(SINGLE_WINDOW);
    clear_to_red(7);
    glFinish();
    fill_by_x(0x0000ff, 0, 0, 10);
    wait_for_x();
    clear_to_red(7);
    wait_for_x();
    glFinish();
    assert_int_equal(shown(drawable, 0, 0), 0x070000);
}

static void hidden_parts_of_a_window_keep_their_picture(void **state) {
    (void)state;
    open_drawable(SINGLE_WINDOW);
    clear_to_red(7);
    glFinish();
    XMoveWindow(display, drawable, -50, 0);
    XSync(display, False);
    wait_for_x();
    assert_int_equal(read_pixel(0, 0), opaque_red(7));
    assert_int_equal(XPending(display), 0);
}

static void swapping_a_single_buffer_leaves_what_x_drew(void **state) {
    (void)state;
    open_drawable(SINGLE_WINDOW);
    clear_to_red(7);
    glFinish();
    fill_by_x(0x0000ff, 0, 0, 10);
    swap();
    assert_int_equal(shown(drawable, 0, 0), 0x0000ff);
}

#define route_test(test) cmocka_unit_test_setup_teardown(test, open_display, close_drawable)

int main(void) {
    static const char *const names[] = {"GLX", "EGL", "EGL's default display"};
    const struct CMUnitTest tests[] = {
        route_test(a_window_may_return_to_a_size_that_it_had),
        route_test(a_clear_before_the_viewport_covers_the_new_size),
        route_test(an_event_is_enough_to_draw_in_the_new_part),
        route_test(a_viewport_of_the_old_size_may_lie_in_the_new_part),
        route_test(colour_and_depth_outlast_a_resize_within_a_frame),
        route_test(a_window_that_shrinks_before_the_swap_shows_its_lower_left),
        route_test(a_single_buffer_keeps_its_picture_through_a_resize),
        route_test(many_viewports_cost_few_requests),
        route_test(a_pixmap_starts_with_its_own_contents),
        route_test(x_and_gl_take_turns_in_a_pixmap),
        route_test(x_and_gl_take_turns_in_a_window),
        route_test(x_draws_in_the_front_buffer_and_not_the_back),
        route_test(xsync_serves_as_a_wait),
        route_test(a_wait_keeps_unflushed_drawing_too),
        route_test(a_wait_does_not_bring_back_what_a_clear_covered),
        route_test(hidden_parts_of_a_window_keep_their_picture),
        route_test(swapping_a_single_buffer_leaves_what_x_drew),
    };
    int failures = 0;
    for (route = BY_GLX; route <= BY_DEFAULT_EGL; route++) {
        failures += cmocka_run_group_tests_name(names[route], tests, NULL, NULL);
    }
    return failures;
}
