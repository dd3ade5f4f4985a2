/* The EGL vendor without a window system, through glvnd. */
#include <dlfcn.h>

#include "tests/winsys/egl_checks.h"

static void a_pbuffer_is_drawn_without_loading_xlib(void **state) {
    (void)state;
    assert_draws_quads();
    assert_null(dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD));
}

static void a_pbuffers_one_buffer_is_its_back_buffer(void **state) {
    (void)state;
    assert_int_equal(surface_value(surface, EGL_RENDER_BUFFER), EGL_BACK_BUFFER);
    glDrawBuffer(GL_BACK);
    glReadBuffer(GL_BACK);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    clear_to_red(8);
    assert_true(eglSwapBuffers(display, surface));
    assert_int_equal(read_pixel(0, 0), opaque_red(8));
}

static void apitrace_can_count_the_arrays_to_record(void **state) {
    (void)state;
    GLint units = 0, coordinate_sets = -1, generic_arrays = -1;
    glGetIntegerv(GL_MAX_TEXTURE_UNITS, &units);
    glGetIntegerv(GL_MAX_TEXTURE_COORDS, &coordinate_sets);
    glGetIntegerv(GL_MAX_VERTEX_ATTRIBS, &generic_arrays);
    assert_int_equal(coordinate_sets, units);
    assert_int_equal(generic_arrays, 0);
}

static void the_default_and_device_displays_draw(void **state) {
    (void)state;
    EGLDeviceEXT device;
    EGLint count;
    assert_true(
        ((PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT"))(1, &device, &count));
    assert_is_spangl(((PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT"))(
        device, EGL_RENDERER_EXT));
    const EGLDisplay displays[] = {eglGetDisplay(EGL_DEFAULT_DISPLAY),
                                   eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, NULL)};
    assert_ptr_equal(displays[0], eglGetDisplay(EGL_DEFAULT_DISPLAY));
    for (int i = 0; i < 2; i++) {
        EGLConfig chosen = egl_setup_config(displays[i], EGL_PBUFFER_BIT);
        EGLSurface pbuffer = egl_setup_pbuffer(displays[i], chosen, QUAD_SIZE, QUAD_SIZE);
        assert_true(egl_setup_context(displays[i], chosen, pbuffer));
        assert_draws_quads();
        egl_teardown(displays[i]);
    }
    assert_null(dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD));
}

static void the_best_config_has_only_the_buffers_asked_for(void **state) {
    (void)state;
    static const EGLint names[] = {EGL_ALPHA_SIZE, EGL_DEPTH_SIZE, EGL_STENCIL_SIZE};
    static const GLenum gl_names[] = {GL_ALPHA_BITS, GL_DEPTH_BITS, GL_STENCIL_BITS};
    static const EGLint sizes[] = {8, 24, 8};
    for (int asked = 0; asked < 3; asked++) {
        EGLConfig best = best_config(names[asked], 1);
        assert_true(egl_setup_context(display, best, egl_setup_pbuffer(display, best, 1, 1)));
        for (int i = 0; i < 3; i++) {
            GLint bits = -1;
            glGetIntegerv(gl_names[i], &bits);
            assert_int_equal(bits, i == asked ? sizes[i] : 0);
            assert_int_equal(config_value(best, names[i]), bits);
        }
    }
}

static void a_config_id_overrides_the_other_attributes(void **state) {
    (void)state;
    const EGLint request[] = {EGL_SAMPLES, 4, EGL_CONFIG_ID, config_value(config, EGL_CONFIG_ID),
                              EGL_NONE};
    EGLConfig found[2];
    EGLint count;
    assert_true(eglChooseConfig(display, request, found, 2, &count));
    assert_int_equal(count, 1);
    assert_ptr_equal(found[0], config);
    assert_int_equal(surface_value(surface, EGL_CONFIG_ID), request[3]);
}

static void no_config_offers_what_spangl_lacks(void **state) {
    (void)state;
    assert_null(best_config(EGL_RENDERABLE_TYPE, EGL_OPENGL_ES2_BIT));
    assert_null(best_config(EGL_SAMPLES, 2));
    assert_null(best_config(EGL_RED_SIZE, 10));
    assert_null(best_config(EGL_SURFACE_TYPE, EGL_WINDOW_BIT));
}

static void a_wrong_name_or_value_in_a_request_is_an_error(void **state) {
    (void)state;
    static const EGLint requests[][3] = {
        {EGL_WIDTH, 1, EGL_NONE},
        {EGL_LEVEL, EGL_DONT_CARE, EGL_NONE},
        {EGL_RED_SIZE, -2, EGL_NONE},
        {EGL_NATIVE_RENDERABLE, 2, EGL_NONE},
        {EGL_COLOR_BUFFER_TYPE, EGL_NONE, EGL_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        assert_fails_with(eglChooseConfig(display, requests[i], NULL, 0, &(EGLint){0}),
                          EGL_BAD_ATTRIBUTE);
    }
}

static void later_versions_and_core_profiles_are_refused(void **state) {
    (void)state;
    static const EGLint refused[][7] = {
        {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
         EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE},
        {EGL_CONTEXT_MAJOR_VERSION, 2, EGL_NONE},
        {EGL_CONTEXT_FLAGS_KHR, EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR, EGL_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_fails_with(eglCreateContext(display, config, NULL, refused[i]), EGL_BAD_MATCH);
    }
    const EGLint latest[] = {EGL_CONTEXT_MINOR_VERSION, 5, EGL_NONE};
    assert_non_null(eglCreateContext(display, config, NULL, latest));
}

static void es_is_version_1_1_only(void **state) {
    (void)state;
    eglBindAPI(EGL_OPENGL_ES_API);
    const EGLint version_2[] = {EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE};
    assert_fails_with(eglCreateContext(display, config, NULL, version_2), EGL_BAD_CONFIG);
    assert_fails_with(eglCreateContext(display, config, context, NULL), EGL_BAD_CONTEXT);
    assert_true(
        eglMakeCurrent(display, surface, surface, eglCreateContext(display, config, NULL, NULL)));
    assert_memory_equal(glGetString(GL_VERSION), "OpenGL ES-CM 1.1", 16);
    ((void (*)(GLint, GLint, GLint, GLint))eglGetProcAddress("glClearColorx"))(0x10000, 0, 0,
                                                                               0x10000);
    glClear(GL_COLOR_BUFFER_BIT);
    assert_int_equal(read_pixel(0, 0), opaque_red(255));
}

static void a_shared_context_needs_no_surface_or_config(void **state) {
    (void)state;
    EGLContext loader = eglCreateContext(display, EGL_NO_CONFIG_KHR, context, NULL);
    assert_true(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, loader));
    glBindTexture(GL_TEXTURE_2D, 5);
    glClear(GL_COLOR_BUFFER_BIT);
    assert_int_equal(glGetError(), GL_INVALID_FRAMEBUFFER_OPERATION);
    assert_true(eglMakeCurrent(display, surface, surface, context));
    assert_true(glIsTexture(5));
}

static void reading_and_drawing_may_use_different_surfaces(void **state) {
    (void)state;
    clear_to_red(1);
    EGLSurface other = egl_setup_pbuffer(display, config, 4, 4);
    assert_true(eglMakeCurrent(display, other, surface, context));
    clear_to_red(2);
    assert_int_equal(read_pixel(0, 0), opaque_red(1));
    assert_true(eglMakeCurrent(display, surface, other, context));
    assert_int_equal(read_pixel(0, 0), opaque_red(2));
}

static void pbuffer_sizes_run_from_zero_to_the_limit(void **state) {
    (void)state;
    const EGLint limit = config_value(config, EGL_MAX_PBUFFER_WIDTH);
    assert_int_equal(surface_value(eglCreatePbufferSurface(display, config, NULL), EGL_WIDTH), 0);
    assert_fails_with(egl_setup_pbuffer(display, config, -1, 1), EGL_BAD_PARAMETER);
    assert_fails_with(egl_setup_pbuffer(display, config, limit + 1, 1), EGL_BAD_ALLOC);
    const EGLint largest[] = {EGL_WIDTH, INT32_MAX, EGL_LARGEST_PBUFFER, EGL_TRUE, EGL_NONE};
    assert_int_equal(surface_value(eglCreatePbufferSurface(display, config, largest), EGL_WIDTH),
                     limit);
}

static void current_objects_outlive_their_names(void **state) {
    (void)state;
    assert_true(eglDestroySurface(display, surface));
    assert_true(eglDestroyContext(display, context));
    assert_fails_with(eglDestroyContext(display, context), EGL_BAD_CONTEXT);
    assert_fails_with(eglSwapBuffers(display, surface), EGL_BAD_SURFACE);
    assert_true(eglTerminate(display));
    assert_fails_with(eglQueryString(display, EGL_VENDOR), EGL_NOT_INITIALIZED);
    assert_draws_quads();
}

static void *error_from_taking(void *wanted) {
    eglBindAPI(EGL_OPENGL_API);
    EGLSurface own = egl_setup_pbuffer(display, config, 1, 1);
    if (wanted == context) {
        eglMakeCurrent(display, own, own, context);
    } else {
        eglMakeCurrent(display, own, surface, eglCreateContext(display, config, NULL, NULL));
    }
    return (void *)(intptr_t)eglGetError();
}

static void another_thread_cannot_take_what_is_current(void **state) {
    (void)state;
    assert_int_equal((intptr_t)call_in_thread(error_from_taking, context), EGL_BAD_ACCESS);
    assert_int_equal((intptr_t)call_in_thread(error_from_taking, surface), EGL_BAD_ACCESS);
    assert_draws_quads();
}

static void mistakes_give_the_specified_errors(void **state) {
    (void)state;
    EGLint value;
    assert_fails_with(eglGetConfigAttrib(display, &value, EGL_RED_SIZE, &value), EGL_BAD_CONFIG);
    assert_fails_with(eglGetConfigs(display, NULL, 0, NULL), EGL_BAD_PARAMETER);
    assert_fails_with(eglQuerySurface(display, context, EGL_WIDTH, &value), EGL_BAD_SURFACE);
    assert_fails_with(eglQuerySurface(display, surface, EGL_LEVEL, &value), EGL_BAD_ATTRIBUTE);
    assert_fails_with(eglQueryContext(display, surface, EGL_CONFIG_ID, &value), EGL_BAD_CONTEXT);
    assert_fails_with(eglMakeCurrent(display, surface, NULL, context), EGL_BAD_MATCH);
    assert_fails_with(eglCreateWindowSurface(display, config, 1, NULL), EGL_BAD_NATIVE_WINDOW);
    assert_fails_with(eglBindTexImage(display, surface, EGL_BACK_BUFFER), EGL_BAD_MATCH);
    assert_fails_with(eglWaitNative(0), EGL_BAD_PARAMETER);
    assert_true(eglWaitNative(EGL_CORE_NATIVE_ENGINE));
    assert_int_equal(eglGetError(), EGL_SUCCESS);
}

int main(void) {
    choose_spangl();
    const struct CMUnitTest tests[] = {
        egl_test(a_pbuffer_is_drawn_without_loading_xlib),
        egl_test(a_pbuffers_one_buffer_is_its_back_buffer),
        egl_test(apitrace_can_count_the_arrays_to_record),
        egl_test(the_default_and_device_displays_draw),
        egl_test(the_best_config_has_only_the_buffers_asked_for),
        egl_test(a_config_id_overrides_the_other_attributes),
        egl_test(no_config_offers_what_spangl_lacks),
        egl_test(a_wrong_name_or_value_in_a_request_is_an_error),
        egl_test(later_versions_and_core_profiles_are_refused),
        egl_test(es_is_version_1_1_only),
        egl_test(a_shared_context_needs_no_surface_or_config),
        egl_test(reading_and_drawing_may_use_different_surfaces),
        egl_test(pbuffer_sizes_run_from_zero_to_the_limit),
        egl_test(current_objects_outlive_their_names),
        egl_test(another_thread_cannot_take_what_is_current),
        egl_test(mistakes_give_the_specified_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
