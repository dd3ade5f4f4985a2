/* The GLX vendor, and EGL's windows, against what the X server shows. */
#include "tests/clients/x11_checks.h"

static void assert_shows_quads(Drawable drawable) {
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner % 2, top = corner / 2;
        const unsigned long pixel =
            shown(drawable, right * (QUAD_SIZE - 1), !top * (QUAD_SIZE - 1));
        for (int i = 0; i < 3; i++) {
            assert_int_equal(pixel >> (16 - 8 * i) & 0xff, quad_corner_component(right, top, i));
        }
    }
}

/* `flag` is GLX_DOUBLEBUFFER or None. */
static Window open_glx_window(int flag) {
    XVisualInfo *visual = glXChooseVisual(display, 0, (int[]){GLX_RGBA, flag, None});
    assert_non_null(visual);
    const Window window = x11_setup_window(display, visual->visualid, QUAD_SIZE, QUAD_SIZE);
    assert_true(glXMakeCurrent(display, window, glXCreateContext(display, visual, NULL, True)));
    assert_is_spangl(glGetString(GL_RENDERER));
    XFree(visual);
    return window;
}

static void a_swap_shows_the_back_buffer_and_makes_it_the_front(void **state) {
    (void)state;
    const Window window = open_glx_window(GLX_DOUBLEBUFFER);
    draw_quads();
    glXSwapBuffers(display, window);
    clear_to_red(3);
    glFinish();
    assert_shows_quads(window);
    glReadBuffer(GL_FRONT);
    assert_int_equal(read_pixel(0, 0), opaque_red(255));
    glXSwapBuffers(display, window);
    assert_int_equal(shown(window, 5, 5), 0x030000);
}

static void a_flush_shows_a_single_buffer(void **state) {
    (void)state;
    const Window window = open_glx_window(None);
    draw_quads();
    glFlush();
    assert_shows_quads(window);
}

static void a_flush_shows_the_front_buffer_whatever_the_draw_buffer_now_is(void **state) {
    (void)state;
    const Window window = open_glx_window(GLX_DOUBLEBUFFER);
    glDrawBuffer(GL_FRONT);
    draw_quads();
    glDrawBuffer(GL_BACK);
    glFlush();
    assert_shows_quads(window);
}

static void buffers_follow_the_window_at_a_new_viewport_or_a_swap(void **state) {
    (void)state;
    const Window window = open_glx_window(GLX_DOUBLEBUFFER);
    XResizeWindow(display, window, 101, 90);
    glViewport(0, 0, 101, 90);
    clear_to_red(7);
    glXSwapBuffers(display, window);
    assert_int_equal(shown(window, 100, 89), 0x070000);
    XResizeWindow(display, window, 150, 120);
    glXSwapBuffers(display, window);
    clear_to_red(8);
    glXSwapBuffers(display, window);
    assert_int_equal(shown(window, 149, 119), 0x080000);
}

static void the_best_config_has_depth_and_only_the_other_buffers_asked_for(void **state) {
    (void)state;
    static const int names[] = {GLX_ALPHA_SIZE, GLX_DEPTH_SIZE, GLX_STENCIL_SIZE,
                                GLX_ACCUM_RED_SIZE, GLX_DOUBLEBUFFER};
    static const int sizes[] = {8, 24, 8, 16, True};
    for (int asked = 0; asked < 5; asked++) {
        GLXFBConfig config = best_config(names[asked], 1);
        XVisualInfo *visual = glXGetVisualFromFBConfig(display, config);
        for (int i = 0; i < 5; i++) {
            int of_config = -1, of_visual = -1;
            glXGetFBConfigAttrib(display, config, names[i], &of_config);
            glXGetConfig(display, visual, names[i], &of_visual);
            assert_int_equal(of_config, i == asked || names[i] == GLX_DEPTH_SIZE ? sizes[i] : 0);
            assert_int_equal(of_visual, of_config);
        }
        XFree(visual);
    }
    assert_null(best_config(GLX_SAMPLES, 4));
    assert_null(glXChooseVisual(display, 0, (int[]){GLX_DOUBLEBUFFER, None})); /* colour index */
}

static void a_pbuffer_is_drawn_and_measured(void **state) {
    (void)state;
    GLXFBConfig config = best_config(GLX_DRAWABLE_TYPE, GLX_PBUFFER_BIT);
    const int size[] = {GLX_PBUFFER_WIDTH, QUAD_SIZE, GLX_PBUFFER_HEIGHT, QUAD_SIZE, None};
    const GLXPbuffer pbuffer = glXCreatePbuffer(display, config, size);
    make_current_on(pbuffer, config);
    unsigned height = 0;
    glXQueryDrawable(display, pbuffer, GLX_HEIGHT, &height);
    assert_int_equal(height, QUAD_SIZE);
    glXDestroyPbuffer(display, pbuffer);
    assert_draws_quads();
}

static void a_pixmap_holds_the_picture_after_waiting_for_gl(void **state) {
    (void)state;
    GLXFBConfig config = best_config(GLX_DRAWABLE_TYPE, GLX_PIXMAP_BIT);
    const Pixmap pixmap = XCreatePixmap(display, RootWindow(display, 0), QUAD_SIZE, QUAD_SIZE, 24);
    make_current_on(glXCreatePixmap(display, config, pixmap, NULL), config);
    draw_quads();
    glXWaitGL();
    assert_shows_quads(pixmap);
}

static void a_core_profile_is_refused_with_an_x_error(void **state) {
    (void)state;
    const PFNGLXCREATECONTEXTATTRIBSARBPROC create =
        (PFNGLXCREATECONTEXTATTRIBSARBPROC)glXGetProcAddress(
            (const GLubyte *)"glXCreateContextAttribsARB");
    GLXFBConfig config = best_config(GLX_DOUBLEBUFFER, True);
    const int core[] = {GLX_CONTEXT_MAJOR_VERSION_ARB, 3, GLX_CONTEXT_MINOR_VERSION_ARB, 3, None};
    assert_null(create(display, config, NULL, True, core));
    assert_int_not_equal(take_error(), Success);
    GLXContext context = create(display, config, NULL, True, core + 4);
    assert_true(glXIsDirect(display, context));
    glXDestroyContext(display, context);
}

static void a_destroyed_window_is_an_error_and_the_context_stays_current(void **state) {
    (void)state;
    open_glx_window(GLX_DOUBLEBUFFER);
    const Window gone = XCreateSimpleWindow(display, RootWindow(display, 0), 0, 0, 1, 1, 0, 0, 0);
    XDestroyWindow(display, gone);
    assert_false(glXMakeCurrent(display, gone, glXGetCurrentContext()));
    assert_int_not_equal(take_error(), Success);
    assert_draws_quads();
}

static void a_glx_window_ends_with_its_x_window(void **state) {
    (void)state;
    GLXFBConfig config = best_config(GLX_DOUBLEBUFFER, True);
    const Window window = XCreateSimpleWindow(display, RootWindow(display, 0), 0, 0, 1, 1, 0, 0, 0);
    const GLXWindow drawable = glXCreateWindow(display, config, window, NULL);
    make_current_on(drawable, config);
    XDestroyWindow(display, window);
    glXSwapBuffers(display, drawable);
    assert_int_not_equal(take_error(), Success);
    GLXContext context = glXGetCurrentContext();
    assert_true(glXMakeCurrent(display, None, NULL));
    assert_false(glXMakeCurrent(display, drawable, context));
    assert_int_not_equal(take_error(), Success);
    glXDestroyContext(display, context);
    glXDestroyWindow(display, drawable);
    assert_int_not_equal(take_error(), Success);
}

static void a_context_needs_a_drawable(void **state) {
    (void)state;
    open_glx_window(None);
    assert_false(glXMakeCurrent(display, None, glXGetCurrentContext()));
    assert_int_equal(take_error(), BadMatch);
}

static void a_window_may_be_destroyed_while_it_is_current(void **state) {
    (void)state;
    const Window window = open_glx_window(None);
    GLXContext context = glXGetCurrentContext();
    draw_quads();
    XDestroyWindow(display, window);
    assert_true(glXMakeCurrent(display, None, NULL));
    glXDestroyContext(display, context);
    assert_int_equal(take_error(), Success);
}

static void copying_a_context_copies_the_chosen_groups(void **state) {
    (void)state;
    const Window window = open_glx_window(None);
    GLXContext from = glXGetCurrentContext();
    GLXContext to = glXCreateNewContext(display, best_config(None, 0), GLX_RGBA_TYPE, from, True);
    glEnable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glXCopyContext(display, from, to, GL_COLOR_BUFFER_BIT);
    assert_true(glXMakeCurrent(display, window, to));
    assert_true(glIsEnabled(GL_BLEND));
    assert_false(glIsEnabled(GL_DEPTH_TEST));
    glXDestroyContext(display, from);
}

static void an_x_font_draws_as_the_server_draws_it(void **state) {
    (void)state;
    const Window window = open_glx_window(None);
    const Font font = XLoadFont(display, "fixed");
    glPixelStorei(GL_UNPACK_LSB_FIRST, GL_TRUE);
    glXUseXFont(font, 0, 128, 1000);
    glRasterPos2f(-1, 0);
    glListBase(1000);
    glCallLists(3, GL_UNSIGNED_BYTE, "g Q");
    glFinish();

    const Pixmap pixmap = XCreatePixmap(display, window, QUAD_SIZE, QUAD_SIZE, 24);
    GC gc = XCreateGC(display, pixmap, GCFont, &(XGCValues){.font = font});
    XFillRectangle(display, pixmap, gc, 0, 0, QUAD_SIZE, QUAD_SIZE);
    XSetForeground(display, gc, 0xffffff);
    XDrawString(display, pixmap, gc, 0, QUAD_SIZE / 2, "g Q", 3);
    XFreeGC(display, gc);
    int ink = 0;
    for (int i = 0; i < 20 * 20; i++) {
        const int x = i % 20, y = QUAD_SIZE / 2 - 14 + i / 20;
        assert_int_equal(shown(window, x, y), shown(pixmap, x, y));
        ink += shown(pixmap, x, y) != 0;
    }
    assert_int_not_equal(ink, 0);
}

static Window show_quads_through_egl(EGLDisplay egl) {
    EGLConfig config = egl_setup_config(egl, EGL_WINDOW_BIT);
    EGLint visual;
    assert_true(eglGetConfigAttrib(egl, config, EGL_NATIVE_VISUAL_ID, &visual));
    Window window = x11_setup_window(display, (VisualID)visual, QUAD_SIZE, QUAD_SIZE);
    const EGLAttrib back[] = {EGL_RENDER_BUFFER, EGL_BACK_BUFFER, EGL_NONE};
    EGLSurface surface = eglCreatePlatformWindowSurface(egl, config, &window, back);
    assert_true(egl_setup_context(egl, config, surface));
    assert_null(eglCreateWindowSurface(egl, config, window, NULL));
    assert_int_equal(eglGetError(), EGL_BAD_ALLOC);
    assert_draws_quads();
    assert_true(eglSwapBuffers(egl, surface));
    assert_true(eglWaitNative(EGL_CORE_NATIVE_ENGINE));
    assert_shows_quads(window);
    return window;
}

static void the_default_egl_display_has_windows(void **state) {
    (void)state;
    EGLDisplay egl = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    show_quads_through_egl(egl);
    egl_teardown(egl);
}

static void an_egl_pixmap_holds_the_picture_after_a_wait_or_a_release(void **state) {
    (void)state;
    EGLDisplay egl = eglGetDisplay(display);
    EGLConfig config = egl_setup_config(egl, EGL_PIXMAP_BIT);
    const Pixmap pixmap = XCreatePixmap(display, RootWindow(display, 0), QUAD_SIZE, QUAD_SIZE, 24);
    assert_true(egl_setup_context(egl, config, eglCreatePixmapSurface(egl, config, pixmap, NULL)));
    assert_draws_quads();
    assert_true(eglWaitClient());
    assert_shows_quads(pixmap);
    clear_to_red(7);
    egl_teardown(egl);
    assert_int_equal(shown(pixmap, 0, 0), 0x070000);
}

static void an_egl_surface_reports_its_windows_present_size(void **state) {
    (void)state;
    EGLDisplay egl = eglGetDisplay(display);
    XResizeWindow(display, show_quads_through_egl(egl), 101, 90);
    EGLint width = 0;
    assert_true(eglQuerySurface(egl, eglGetCurrentSurface(EGL_DRAW), EGL_WIDTH, &width));
    assert_int_equal(width, 101);
    clear_to_red(7);
    assert_int_equal(read_pixel(100, 89), opaque_red(7));
    egl_teardown(egl);
}

static void a_destroyed_window_is_an_egl_error_and_no_x_error(void **state) {
    (void)state;
    EGLDisplay egl = eglGetDisplay(display);
    XDestroyWindow(display, show_quads_through_egl(egl));
    EGLSurface surface = eglGetCurrentSurface(EGL_DRAW);
    assert_false(eglSwapBuffers(egl, surface));
    assert_int_equal(eglGetError(), EGL_BAD_NATIVE_WINDOW);
    EGLContext context = eglGetCurrentContext();
    assert_true(eglMakeCurrent(egl, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT));
    assert_false(eglMakeCurrent(egl, surface, surface, context));
    assert_int_equal(eglGetError(), EGL_BAD_NATIVE_WINDOW);
    assert_int_equal(take_error(), Success);
    egl_teardown(egl);
}

static void an_egl_surface_is_copied_to_a_pixmap_of_its_size(void **state) {
    (void)state;
    EGLDisplay egl = eglGetDisplay(display);
    const Window window = show_quads_through_egl(egl);
    EGLSurface surface = eglGetCurrentSurface(EGL_DRAW);
    const Pixmap pixmap = XCreatePixmap(display, window, QUAD_SIZE, QUAD_SIZE, 24);
    assert_true(eglCopyBuffers(egl, surface, pixmap));
    assert_shows_quads(pixmap);
    assert_false(eglCopyBuffers(egl, surface, XCreatePixmap(display, window, 1, 1, 24)));
    assert_int_equal(eglGetError(), EGL_BAD_MATCH);
    egl_teardown(egl);
}

static void an_egl_display_may_be_terminated_after_its_x_display_closes(void **state) {
    EGLDisplay egl = eglGetDisplay(display);
    show_quads_through_egl(egl);
    assert_int_equal(close_display(state), Success);
    assert_true(eglSwapBuffers(egl, eglGetCurrentSurface(EGL_DRAW)));
    egl_teardown(egl);
    open_display(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        x11_test(a_swap_shows_the_back_buffer_and_makes_it_the_front),
        x11_test(a_flush_shows_a_single_buffer),
        x11_test(a_flush_shows_the_front_buffer_whatever_the_draw_buffer_now_is),
        x11_test(buffers_follow_the_window_at_a_new_viewport_or_a_swap),
        x11_test(the_best_config_has_depth_and_only_the_other_buffers_asked_for),
        x11_test(a_pbuffer_is_drawn_and_measured),
        x11_test(a_pixmap_holds_the_picture_after_waiting_for_gl),
        x11_test(a_core_profile_is_refused_with_an_x_error),
        x11_test(a_destroyed_window_is_an_error_and_the_context_stays_current),
        x11_test(a_glx_window_ends_with_its_x_window),
        x11_test(a_context_needs_a_drawable),
        x11_test(a_window_may_be_destroyed_while_it_is_current),
        x11_test(copying_a_context_copies_the_chosen_groups),
        x11_test(an_x_font_draws_as_the_server_draws_it),
        x11_test(the_default_egl_display_has_windows),
        x11_test(an_egl_pixmap_holds_the_picture_after_a_wait_or_a_release),
        x11_test(an_egl_surface_reports_its_windows_present_size),
        x11_test(a_destroyed_window_is_an_egl_error_and_no_x_error),
        x11_test(an_egl_surface_is_copied_to_a_pixmap_of_its_size),
        x11_test(an_egl_display_may_be_terminated_after_its_x_display_closes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
