/* The finer rules of GLX 1.4, and the causes of refusals. */
#include "tests/clients/x11_checks.h"
#include "tests/winsys/refusals.h"

#include <X11/Xmd.h>

#include <GL/glxproto.h>

static bool server_has_glx(int *first_error) {
    return XQueryExtension(display, "GLX", &(int){0}, &(int){0}, first_error);
}

/* A server without GLX has no numbers for its errors. */
static int glx_error(int error) {
    int first;
    return server_has_glx(&first) ? first + error : BadValue;
}

static int config_value(GLXFBConfig config, int name) {
    int value = -1;
    assert_int_equal(glXGetFBConfigAttrib(display, config, name, &value), Success);
    return value;
}

static int count_configs(const int *request) {
    int count = 0;
    XFree(glXChooseFBConfig(display, 0, request, &count));
    return count;
}

static GLXContext new_context(GLXFBConfig config, GLXContext share) {
    return glXCreateNewContext(display, config, GLX_RGBA_TYPE, share, True);
}

static GLXPbuffer new_pbuffer(GLXFBConfig config) {
    return glXCreatePbuffer(display, config,
                            (int[]){GLX_PBUFFER_WIDTH, 4, GLX_PBUFFER_HEIGHT, 4, None});
}

static Window new_window(GLXFBConfig config) {
    return x11_setup_window(display, (VisualID)config_value(config, GLX_VISUAL_ID), 4, 4);
}

static Pixmap new_pixmap(unsigned depth) {
    return XCreatePixmap(display, RootWindow(display, 0), 4, 4, depth);
}

static GLXFBConfig plain_config(void) {
    return best_config(None, 0);
}

static GLXPbuffer start_on_pbuffer(void) {
    const GLXPbuffer pbuffer = new_pbuffer(plain_config());
    make_current_on(pbuffer, plain_config());
    return pbuffer;
}

static GLint get(GLenum name) {
    GLint value = -1;
    glGetIntegerv(name, &value);
    return value;
}

/* Section 3.3.3, rules 3, 4, 8 and 9. */
static void configs_are_sorted_by_table_3_4(void **state) {
    (void)state;
    int count = 0, previous = -1;
    GLXFBConfig *configs = glXChooseFBConfig(display, 0, NULL, &count);
    for (int i = 0; i < count; i++) {
        const int key = config_value(configs[i], GLX_BUFFER_SIZE) << 24 |
                        config_value(configs[i], GLX_DOUBLEBUFFER) << 16 |
                        (32 - config_value(configs[i], GLX_DEPTH_SIZE)) << 8 |
                        config_value(configs[i], GLX_STENCIL_SIZE);
        assert_true(key >= previous);
        previous = key;
    }
    XFree(configs);
}

static void the_visual_type_counts_only_for_windows(void **state) {
    (void)state;
    assert_int_equal(count_configs((int[]){GLX_X_VISUAL_TYPE, GLX_STATIC_GRAY, None}), 0);
    assert_true(count_configs((int[]){GLX_X_VISUAL_TYPE, GLX_STATIC_GRAY, GLX_DRAWABLE_TYPE,
                                      GLX_PBUFFER_BIT, None}) > 0);
}

static void level_minus_one_is_an_underlay(void **state) {
    (void)state;
    assert_int_equal(count_configs((int[]){GLX_LEVEL, -1, None}), 0);
    assert_null(glXChooseVisual(display, 0, (int[]){GLX_RGBA, GLX_LEVEL, -1, None}));
}

/* Section 3.4.1. */
static void choosing_a_visual_ignores_a_config_id(void **state) {
    (void)state;
    XVisualInfo *visual =
        glXChooseVisual(display, 0, (int[]){GLX_RGBA, GLX_FBCONFIG_ID, 9999, None});
    assert_non_null(visual);
    assert_int_equal(glXGetConfig(display, visual, GLX_RED_SIZE, NULL), GLX_BAD_VALUE);
    XFree(visual);
}

/* Sections 3.3.4, 3.3.5 and 3.3.7. */
static void windows_and_pixmaps_do_not_pass_for_each_other(void **state) {
    (void)state;
    GLXFBConfig config = plain_config();
    start_on_pbuffer();
    glXCreateWindow(display, config, new_pixmap(24), NULL);
    assert_int_equal(take_error(), BadWindow);
    glXCreatePixmap(display, config, new_window(config), NULL);
    assert_int_equal(take_error(), BadPixmap);
    assert_false(glXMakeCurrent(display, new_pixmap(24), glXGetCurrentContext()));
    assert_int_equal(take_error(), glx_error(GLXBadDrawable));
}

/* Section 3.4.2. */
static void a_pixmap_must_have_the_visuals_depth(void **state) {
    (void)state;
    XVisualInfo *visual = glXGetVisualFromFBConfig(display, best_config(GLX_ALPHA_SIZE, 8));
    for (unsigned depth = 1; depth <= 32; depth += 31) {
        assert_int_equal(glXCreateGLXPixmap(display, visual, new_pixmap(depth)), None);
        assert_int_equal(take_error(), BadMatch);
    }
    XFree(visual);
}

/* Sections 2.1 and 3.3.7. */
static void a_drawable_must_have_its_contexts_buffers(void **state) {
    (void)state;
    start_on_pbuffer();
    assert_false(glXMakeCurrent(display, new_pbuffer(best_config(GLX_STENCIL_SIZE, 8)),
                                glXGetCurrentContext()));
    assert_int_equal(take_error(), BadMatch);
}

static void a_window_whose_visual_names_another_config_is_a_mismatch(void **state) {
    (void)state;
    if (!server_has_glx(&(int){0})) {
        return; /* it has one visual */
    }
    start_on_pbuffer();
    const Window window = new_window(best_config(GLX_STENCIL_SIZE, 8));
    assert_false(glXMakeCurrent(display, window, glXGetCurrentContext()));
    assert_int_equal(take_error(), BadMatch);
    assert_int_equal(glXCreateWindow(display, plain_config(), window, NULL), None);
    assert_int_equal(take_error(), BadMatch);
}

static void a_window_of_the_default_visual_has_the_buffers_of_each_context(void **state) {
    (void)state;
    const Window window = XCreateSimpleWindow(display, RootWindow(display, 0), 0, 0, 4, 4, 0, 0, 0);
    make_current_on(window, plain_config());
    GLXContext first = glXGetCurrentContext();
    clear_to_red(9);
    make_current_on(window, best_config(GLX_STENCIL_SIZE, 8));
    assert_int_equal(get(GL_STENCIL_BITS), 8);
    assert_int_equal(read_pixel(3, 3), opaque_red(9));
    glXDestroyContext(display, first);
}

static void a_single_buffered_context_starts_on_the_front_buffer(void **state) {
    (void)state;
    make_current_on(new_pbuffer(best_config(GLX_DOUBLEBUFFER, True)), plain_config());
    assert_int_equal(get(GL_DRAW_BUFFER), GL_FRONT);
    assert_int_equal(get(GL_READ_BUFFER), GL_FRONT);
}

static void a_single_buffer_has_no_back(void **state) {
    (void)state;
    start_on_pbuffer();
    glDrawBuffer(GL_BACK);
    assert_int_equal(glGetError(), GL_INVALID_OPERATION);
}

static void a_context_cannot_be_left_while_it_selects(void **state) {
    (void)state;
    start_on_pbuffer();
    GLuint hits[4];
    glSelectBuffer(4, hits);
    glRenderMode(GL_SELECT);
    assert_false(glXMakeCurrent(display, None, NULL));
    assert_int_equal(take_error(), glx_error(GLXBadContextState));
    glRenderMode(GL_RENDER);
}

static void a_destroyed_context_draws_but_cannot_be_made_current_again(void **state) {
    (void)state;
    start_on_pbuffer();
    GLXContext context = glXGetCurrentContext();
    glXDestroyContext(display, context);
    assert_false(glXMakeCurrent(display, new_pbuffer(plain_config()), context));
    assert_int_equal(take_error(), glx_error(GLXBadContext));
    clear_to_red(5);
    assert_int_equal(read_pixel(0, 0), opaque_red(5));
    assert_true(glXMakeCurrent(display, None, NULL));
}

static void contexts_and_drawables_keep_to_one_screen(void **state) {
    (void)state;
    if (ScreenCount(display) < 2) {
        return;
    }
    start_on_pbuffer();
    GLXFBConfig *configs = glXChooseFBConfig(display, 1, NULL, &(int){0});
    assert_null(new_context(configs[0], glXGetCurrentContext()));
    assert_int_equal(take_error(), BadMatch);
    assert_false(glXMakeCurrent(display, new_pbuffer(configs[0]), glXGetCurrentContext()));
    assert_int_equal(take_error(), BadMatch);
    assert_int_equal(glXCreatePixmap(display, configs[0], new_pixmap(24), NULL), None);
    assert_int_equal(take_error(), BadMatch);
    GLXContext other = new_context(configs[0], NULL);
    glXCopyContext(display, glXGetCurrentContext(), other, GL_ALL_ATTRIB_BITS);
    assert_int_equal(take_error(), BadMatch);
    glXDestroyContext(display, other);
    XFree(configs);
}

static void copy_and_switch(GLXContext share, GLbitfield groups) {
    GLXContext from = glXGetCurrentContext();
    GLXContext to = new_context(plain_config(), share);
    glXCopyContext(display, from, to, groups);
    assert_true(glXMakeCurrent(display, glXGetCurrentDrawable(), to));
    glXDestroyContext(display, from);
}

static void texture_state_is_copied_between_unshared_contexts(void **state) {
    (void)state;
    start_on_pbuffer();
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_DECAL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP);
    glEnable(GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_1D, 7);
    copy_and_switch(NULL, GL_TEXTURE_BIT);
    GLint mode = 0, wrap = 0;
    glGetTexEnviv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, &mode);
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, &wrap);
    assert_int_equal(mode, GL_DECAL);
    assert_int_equal(wrap, GL_CLAMP);
    assert_true(glIsEnabled(GL_TEXTURE_2D));
    assert_false(glIsTexture(7));
}

static void copying_shares_named_textures_but_not_texture_zero(void **state) {
    (void)state;
    start_on_pbuffer();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glBindTexture(GL_TEXTURE_1D, 7);
    copy_and_switch(glXGetCurrentContext(), GL_TEXTURE_BIT);
    GLint width = -1;
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
    assert_int_equal(width, 0);
    assert_int_equal(get(GL_TEXTURE_BINDING_1D), 7);
}

static void copying_from_the_current_context_flushes_it(void **state) {
    (void)state;
    const Window window = new_window(plain_config());
    make_current_on(window, plain_config());
    GLXContext to = new_context(plain_config(), NULL);
    clear_to_red(6);
    glXCopyContext(display, glXGetCurrentContext(), to, 0);
    assert_int_equal(shown(window, 0, 0), 0x060000);
    glXDestroyContext(display, to);
}

/* Section 3.3.10. */
static void swapping_a_pixmap_flushes_it(void **state) {
    (void)state;
    const Pixmap pixmap = new_pixmap(24);
    const GLXPixmap drawable = glXCreatePixmap(display, plain_config(), pixmap, NULL);
    make_current_on(drawable, plain_config());
    clear_to_red(6);
    glXSwapBuffers(display, drawable);
    assert_int_equal(shown(pixmap, 0, 0), 0x060000);
}

/* Sections 3.3.9 to 3.3.11. */
static void calls_that_need_the_current_window_say_when_it_has_gone(void **state) {
    (void)state;
    const Window window = new_window(plain_config());
    const GLXWindow drawable = glXCreateWindow(display, plain_config(), window, NULL);
    make_current_on(drawable, plain_config());
    XDestroyWindow(display, window);
    glXWaitGL();
    assert_int_equal(take_error(), glx_error(GLXBadCurrentDrawable));
    glXWaitX();
    assert_int_equal(take_error(), glx_error(GLXBadCurrentDrawable));
    glXSwapBuffers(display, drawable);
    assert_int_equal(take_error(), glx_error(GLXBadCurrentDrawable));
    glXUseXFont(XLoadFont(display, "fixed"), 0, 1, 1);
    assert_int_equal(take_error(), glx_error(GLXBadCurrentDrawable));
}

static void a_font_cannot_be_made_inside_a_list(void **state) {
    (void)state;
    start_on_pbuffer();
    glNewList(1, GL_COMPILE);
    glXUseXFont(XLoadFont(display, "fixed"), 'a', 1, 2);
    assert_int_equal(take_error(), glx_error(GLXBadContextState));
    assert_int_equal(get(GL_LIST_INDEX), 1);
    glEndList();
}

static void a_missing_glyph_is_an_empty_list(void **state) {
    (void)state;
    start_on_pbuffer();
    glXUseXFont(XLoadFont(display, "fixed"), 0xfffe, 1, 2);
    assert_true(glIsList(2));
    GLfloat tokens[16];
    glFeedbackBuffer(16, GL_2D, tokens);
    glRenderMode(GL_FEEDBACK);
    glCallList(2);
    assert_int_equal(glRenderMode(GL_RENDER), 0);
}

/* Section 3.3.6. */
static void a_drawable_answers_with_the_attributes_that_it_was_given(void **state) {
    (void)state;
    unsigned value = 99;
    const GLXPbuffer pbuffer =
        glXCreatePbuffer(display, plain_config(), (int[]){GLX_PRESERVED_CONTENTS, False, None});
    glXQueryDrawable(display, pbuffer, GLX_PRESERVED_CONTENTS, &value);
    assert_int_equal(value, False);
    XVisualInfo *visual = glXGetVisualFromFBConfig(display, plain_config());
    glXQueryDrawable(display, x11_setup_window(display, visual->visualid, 1, 1), GLX_FBCONFIG_ID,
                     &value);
    assert_int_equal(value, config_value(plain_config(), GLX_FBCONFIG_ID));
    XFree(visual);
}

/* Sections 3.3.4 and 3.3.8. */
static void only_a_glx_window_is_destroyed_and_only_it_or_a_pbuffer_has_events(void **state) {
    (void)state;
    const Window window = new_window(plain_config());
    make_current_on(window, plain_config());
    glXDestroyWindow(display, window);
    assert_int_equal(take_error(), glx_error(GLXBadWindow));
    glXSelectEvent(display, glXCreatePixmap(display, plain_config(), new_pixmap(24), NULL), 0);
    assert_int_equal(take_error(), glx_error(GLXBadDrawable));
    const GLXPbuffer pbuffer = new_pbuffer(plain_config());
    unsigned long mask = 0;
    glXSelectEvent(display, pbuffer, GLX_PBUFFER_CLOBBER_MASK);
    glXGetSelectedEvent(display, pbuffer, &mask);
    assert_int_equal(mask, GLX_PBUFFER_CLOBBER_MASK);
}

static void a_current_window_stays_current_when_it_becomes_a_glx_window(void **state) {
    (void)state;
    GLXFBConfig config = best_config(GLX_DOUBLEBUFFER, True);
    const Window window = new_window(config);
    make_current_on(window, config);
    const GLXWindow drawable = glXCreateWindow(display, config, window, NULL);
    clear_to_red(6);
    glXSwapBuffers(display, drawable);
    assert_int_equal(shown(window, 0, 0), 0x060000);
    assert_int_equal(glXCreateWindow(display, config, window, NULL), None);
    assert_int_equal(take_error(), BadAlloc);
}

static void each_refusal_tells_its_cause(void **state) {
    (void)state;
    const PFNGLXCREATECONTEXTATTRIBSARBPROC glXCreateContextAttribs =
        (PFNGLXCREATECONTEXTATTRIBSARBPROC)glXGetProcAddress(
            (const GLubyte *)"glXCreateContextAttribsARB");
    assert_tells("OpenGL 2.0", glXCreateContextAttribs, display, plain_config(), NULL, True,
                 ((int[]){GLX_CONTEXT_MAJOR_VERSION_ARB, 2, None}));
    assert_tells("GLX_SAMPLES = 4", glXChooseFBConfig, display, 0, ((int[]){GLX_SAMPLES, 4, None}),
                 &(int){0});
    assert_tells("GLX_STEREO", glXChooseVisual, display, 0, ((int[]){GLX_RGBA, GLX_STEREO, None}));
    assert_tells("20000 by 0", glXCreatePbuffer, display, plain_config(),
                 ((int[]){GLX_PBUFFER_WIDTH, 20000, None}));
    assert_int_equal(take_error(), BadAlloc);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        x11_test(configs_are_sorted_by_table_3_4),
        x11_test(the_visual_type_counts_only_for_windows),
        x11_test(level_minus_one_is_an_underlay),
        x11_test(choosing_a_visual_ignores_a_config_id),
        x11_test(windows_and_pixmaps_do_not_pass_for_each_other),
        x11_test(a_pixmap_must_have_the_visuals_depth),
        x11_test(a_drawable_must_have_its_contexts_buffers),
        x11_test(a_window_whose_visual_names_another_config_is_a_mismatch),
        x11_test(a_window_of_the_default_visual_has_the_buffers_of_each_context),
        x11_test(a_single_buffered_context_starts_on_the_front_buffer),
        x11_test(a_single_buffer_has_no_back),
        x11_test(a_context_cannot_be_left_while_it_selects),
        x11_test(a_destroyed_context_draws_but_cannot_be_made_current_again),
        x11_test(contexts_and_drawables_keep_to_one_screen),
        x11_test(texture_state_is_copied_between_unshared_contexts),
        x11_test(copying_shares_named_textures_but_not_texture_zero),
        x11_test(copying_from_the_current_context_flushes_it),
        x11_test(swapping_a_pixmap_flushes_it),
        x11_test(calls_that_need_the_current_window_say_when_it_has_gone),
        x11_test(a_font_cannot_be_made_inside_a_list),
        x11_test(a_missing_glyph_is_an_empty_list),
        x11_test(a_drawable_answers_with_the_attributes_that_it_was_given),
        x11_test(only_a_glx_window_is_destroyed_and_only_it_or_a_pbuffer_has_events),
        x11_test(a_current_window_stays_current_when_it_becomes_a_glx_window),
        x11_test(each_refusal_tells_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
