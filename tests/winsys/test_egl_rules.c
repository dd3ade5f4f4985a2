/* The finer rules of EGL 1.4 and its extensions, and the causes of refusals. */
#include "tests/winsys/egl_checks.h"
#include "tests/winsys/refusals.h"

/* Section 3.4. */
static void config_ids_run_from_one_without_gaps(void **state) {
    (void)state;
    EGLConfig configs[64];
    EGLint count = 0;
    assert_true(eglGetConfigs(display, configs, COUNT_OF(configs), &count));
    uint64_t ids = 0;
    for (EGLint i = 0; i < count; i++) {
        ids |= UINT64_C(1) << (config_value(configs[i], EGL_CONFIG_ID) - 1);
    }
    assert_int_equal(ids, (UINT64_C(1) << count) - 1);
}

/* Section 3.4.1.2. */
static void configs_are_sorted_by_buffer_size_then_depth_then_stencil(void **state) {
    (void)state;
    EGLConfig configs[64];
    EGLint count = 0, previous = -1;
    const EGLint request[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_NONE};
    assert_true(eglChooseConfig(display, request, configs, COUNT_OF(configs), &count));
    for (EGLint i = 0; i < count; i++) {
        const EGLint key = config_value(configs[i], EGL_BUFFER_SIZE) << 16 |
                           config_value(configs[i], EGL_DEPTH_SIZE) << 8 |
                           config_value(configs[i], EGL_STENCIL_SIZE);
        assert_true(key > previous);
        previous = key;
    }
}

/* Section 3.4.1.1. */
static void attributes_that_do_not_apply_are_ignored(void **state) {
    (void)state;
    assert_non_null(best_config(EGL_NATIVE_VISUAL_TYPE, 4));
    assert_non_null(best_config(EGL_MAX_PBUFFER_WIDTH, -5));
    assert_non_null(best_config(EGL_NATIVE_VISUAL_ID, INT32_MIN));
    assert_non_null(best_config(EGL_TRANSPARENT_RED_VALUE, 9));
}

static void a_request_with_undefined_bits_or_no_such_pixmap_is_an_error(void **state) {
    (void)state;
    static const EGLint cases[][4] = {
        {EGL_SURFACE_TYPE, 1 << 20, EGL_NONE, EGL_BAD_ATTRIBUTE},
        {EGL_RENDERABLE_TYPE, 1 << 20, EGL_NONE, EGL_BAD_ATTRIBUTE},
        {EGL_SAMPLE_BUFFERS, 2, EGL_NONE, EGL_BAD_ATTRIBUTE},
        {EGL_MATCH_NATIVE_PIXMAP, 77, EGL_NONE, EGL_BAD_NATIVE_PIXMAP},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_fails_with(eglChooseConfig(display, cases[i], NULL, 0, &(EGLint){0}), cases[i][3]);
    }
}

/* Sections 3.5.1 and 3.5.2. */
static void a_pbuffers_attributes_must_be_known_and_agree(void **state) {
    (void)state;
    static const EGLint cases[][4] = {
        {EGL_TEXTURE_FORMAT, EGL_TEXTURE_RGB, EGL_NONE, EGL_BAD_MATCH},
        {EGL_TEXTURE_TARGET, EGL_TEXTURE_2D, EGL_NONE, EGL_BAD_MATCH},
        {EGL_TEXTURE_FORMAT, 1, EGL_NONE, EGL_BAD_ATTRIBUTE},
        {EGL_VG_COLORSPACE, EGL_VG_COLORSPACE_LINEAR, EGL_NONE, EGL_BAD_MATCH},
        {EGL_VG_COLORSPACE, 1, EGL_NONE, EGL_BAD_ATTRIBUTE},
        {EGL_VG_ALPHA_FORMAT, 1, EGL_NONE, EGL_BAD_ATTRIBUTE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_fails_with(eglCreatePbufferSurface(display, config, cases[i]), cases[i][3]);
    }
}

/* Sections 3.5.6 and 3.6.1. */
static void a_pbuffer_keeps_its_texture_attributes_but_cannot_be_bound(void **state) {
    (void)state;
    const EGLint list[] = {EGL_TEXTURE_FORMAT,
                           EGL_TEXTURE_RGBA,
                           EGL_TEXTURE_TARGET,
                           EGL_TEXTURE_2D,
                           EGL_MIPMAP_TEXTURE,
                           EGL_TRUE,
                           EGL_NONE};
    EGLSurface pbuffer = eglCreatePbufferSurface(display, config, list);
    for (int i = 0; list[i] != EGL_NONE; i += 2) {
        assert_int_equal(surface_value(pbuffer, list[i]), list[i + 1]);
    }
    assert_fails_with(eglBindTexImage(display, pbuffer, EGL_BACK_BUFFER), EGL_BAD_SURFACE);
    assert_true(eglMakeCurrent(display, NULL, NULL, NULL));
    assert_true(eglBindTexImage(display, pbuffer, EGL_BACK_BUFFER));
}

/* Section 3.5.3. */
static void an_openvg_image_needs_an_openvg_context(void **state) {
    (void)state;
    assert_fails_with(
        eglCreatePbufferFromClientBuffer(display, EGL_OPENVG_IMAGE, NULL, config, NULL),
        EGL_BAD_ACCESS);
    assert_fails_with(eglCreatePbufferFromClientBuffer(display, 1, NULL, config, NULL),
                      EGL_BAD_PARAMETER);
}

static void the_surfaceless_platform_never_follows_a_pointer_to_a_window(void **state) {
    (void)state;
    assert_fails_with(eglCreatePlatformWindowSurface(display, config, (void *)1, NULL),
                      EGL_BAD_NATIVE_WINDOW);
    assert_fails_with(eglCreatePlatformPixmapSurface(display, config, (void *)1, NULL),
                      EGL_BAD_NATIVE_PIXMAP);
}

/* Sections 2.2 and 3.7.3, and EGL_KHR_no_config_context. */
static void a_context_with_a_config_needs_a_surface_with_the_same_buffers(void **state) {
    (void)state;
    EGLSurface other = egl_setup_pbuffer(display, best_config(EGL_STENCIL_SIZE, 8), 1, 1);
    assert_fails_with(eglMakeCurrent(display, other, other, context), EGL_BAD_MATCH);
    assert_fails_with(eglMakeCurrent(display, surface, other, context), EGL_BAD_MATCH);
    assert_draws_quads();
    assert_true(eglMakeCurrent(display, other, other,
                               eglCreateContext(display, EGL_NO_CONFIG_KHR, NULL, NULL)));
}

/* Section 3.7.1. */
static void contexts_of_two_displays_cannot_share(void **state) {
    (void)state;
    EGLDisplay other = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    assert_fails_with(
        eglCreateContext(other, egl_setup_config(other, EGL_PBUFFER_BIT), context, NULL),
        EGL_BAD_MATCH);
    eglTerminate(other);
}

static void an_unknown_reset_strategy_is_a_bad_attribute(void **state) {
    (void)state;
    EGLint list[] = {EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_KHR, 1, EGL_NONE};
    assert_fails_with(eglCreateContext(display, config, NULL, list), EGL_BAD_ATTRIBUTE);
    list[1] = EGL_LOSE_CONTEXT_ON_RESET_KHR;
    assert_fails_with(eglCreateContext(display, config, NULL, list), EGL_BAD_MATCH);
}

/* Section 3.7.3, and EGL_KHR_surfaceless_context. */
static void only_the_first_binding_sets_the_viewport(void **state) {
    (void)state;
    EGLContext fresh = eglCreateContext(display, config, NULL, NULL);
    assert_true(eglMakeCurrent(display, NULL, NULL, fresh));
    glViewport(1, 2, 3, 4);
    assert_true(eglMakeCurrent(display, surface, surface, fresh));
    GLint box[4];
    glGetIntegerv(GL_VIEWPORT, box);
    assert_memory_equal(box, ((GLint[]){1, 2, 3, 4}), sizeof box);
}

/* Section 3.8. */
static void waiting_on_a_destroyed_surface_is_an_error(void **state) {
    (void)state;
    assert_true(eglDestroySurface(display, surface));
    assert_fails_with(eglWaitClient(), EGL_BAD_CURRENT_SURFACE);
    assert_fails_with(eglWaitNative(EGL_CORE_NATIVE_ENGINE), EGL_BAD_CURRENT_SURFACE);
}

static void a_call_that_spangl_lacks_is_an_error_through_glvnd(void **state) {
    (void)state;
    ((void (*)(GLuint, GLuint))eglGetProcAddress("glBindSampler"))(0, 0);
    assert_int_equal(glGetError(), GL_INVALID_OPERATION);
}

static void each_refusal_tells_its_cause(void **state) {
    (void)state;
    assert_tells("OpenGL 3.0", eglCreateContext, display, config, NULL,
                 ((EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE}));
    assert_tells("EGL_SAMPLES = 4", eglChooseConfig, display,
                 ((EGLint[]){EGL_SAMPLES, 4, EGL_NONE}), NULL, 0, &(EGLint){0});
    assert_tells("20000 by 0", eglCreatePbufferSurface, display, config,
                 ((EGLint[]){EGL_WIDTH, 20000, EGL_NONE}));
    assert_tells("only pbuffers", eglCreateWindowSurface, display, config, 1, NULL);
    assert_tells("EGL_BAD_SURFACE", eglMakeCurrent, display, context, context, context);
    assert_tells("0x3029", eglQuerySurface, display, surface, EGL_LEVEL, &(EGLint){0});
}

int main(void) {
    choose_spangl();
    const struct CMUnitTest tests[] = {
        egl_test(config_ids_run_from_one_without_gaps),
        egl_test(configs_are_sorted_by_buffer_size_then_depth_then_stencil),
        egl_test(attributes_that_do_not_apply_are_ignored),
        egl_test(a_request_with_undefined_bits_or_no_such_pixmap_is_an_error),
        egl_test(a_pbuffers_attributes_must_be_known_and_agree),
        egl_test(a_pbuffer_keeps_its_texture_attributes_but_cannot_be_bound),
        egl_test(an_openvg_image_needs_an_openvg_context),
        egl_test(the_surfaceless_platform_never_follows_a_pointer_to_a_window),
        egl_test(a_context_with_a_config_needs_a_surface_with_the_same_buffers),
        egl_test(contexts_of_two_displays_cannot_share),
        egl_test(an_unknown_reset_strategy_is_a_bad_attribute),
        egl_test(only_the_first_binding_sets_the_viewport),
        egl_test(waiting_on_a_destroyed_surface_is_an_error),
        egl_test(a_call_that_spangl_lacks_is_an_error_through_glvnd),
        egl_test(each_refusal_tells_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
