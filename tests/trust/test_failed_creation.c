/* Each way to get a context, with each of its allocations refused in turn. */
#include <spangl.h>

#include "gl_subset/include/osmesa/GL/osmesa.h"
#include "gl_subset/winsys/egl/display.h"
#include "tests/support/check.h"
#include "tests/trust/allocator.h"

static size_t allocations, refused;

static bool refuses(const void *site) {
    (void)site;
    return allocations++ == refused;
}

static void check_that_it_clears(void) {
    GLubyte pixel[4] = {0};
    glClearColor(0, 1, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    assert_memory_equal(pixel, ((GLubyte[]){0, 255, 0, 255}), sizeof pixel);
}

/* Each of these cleans up, and returns whether all went well. */
static bool use_library(void) {
    SpanglContext *context = spangl_create_context(4, 4, SPANGL_DEPTH, NULL);
    const bool fine = context && spangl_make_current(context) && spangl_resize(context, 8, 8);
    if (!fine) {
        assert_contains(spangl_error(), "memory");
    }
    if (context) {
        check_that_it_clears();
    }
    spangl_make_current(NULL);
    spangl_destroy_context(context);
    return fine;
}

static bool use_osmesa(void) {
    static GLubyte pixels[4 * 4 * 4];
    OSMesaContext context = OSMesaCreateContext(OSMESA_RGBA, NULL);
    bool fine = context && OSMesaMakeCurrent(context, pixels, GL_UNSIGNED_BYTE, 4, 4);
    if (fine) {
        GLint width, height, bytes;
        void *depths;
        check_that_it_clears();
        fine = OSMesaGetDepthBuffer(context, &width, &height, &bytes, &depths);
    }
    OSMesaDestroyContext(context);
    return fine;
}

static EGLenum current_api(void) {
    return EGL_OPENGL_API;
}

/* The test stands in for glvnd, whose own allocations are not ours to refuse. */
static __EGLapiImports vendor;
#define EGL(name) ((__typeof__(egl##name) *)vendor.getProcAddress("egl" #name))

static bool use_egl(void) {
    static const __EGLapiExports loader = {.getCurrentApi = current_api};
    static const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_ALPHA_SIZE, 8, EGL_NONE};
    static const EGLint size[] = {EGL_WIDTH, 4, EGL_HEIGHT, 4, EGL_NONE};
    assert_true(__egl_Main(EGL_VENDOR_ABI_VERSION, &loader, NULL, &vendor));
    EGLDisplay display = vendor.getPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    EGLConfig config;
    EGLint count;
    assert_true(EGL(Initialize)(display, NULL, NULL));
    assert_true(EGL(ChooseConfig)(display, wanted, &config, 1, &count));
    EGLContext context = EGL(CreateContext)(display, config, NULL, NULL);
    EGLSurface surface = context ? EGL(CreatePbufferSurface)(display, config, size) : NULL;
    const bool fine = surface && EGL(MakeCurrent)(display, surface, surface, context);
    assert_int_equal(EGL(GetError)(), fine ? EGL_SUCCESS : EGL_BAD_ALLOC);
    if (fine) {
        check_that_it_clears();
    }
    EGL(MakeCurrent)(display, NULL, NULL, NULL);
    EGL(Terminate)(display);
    return fine;
}

/* The first use makes what lasts as long as the process. */
static void refuse_each_allocation(bool (*use)(void)) {
    assert_true(use());
    const size_t bytes_before = allocator.bytes_in_use;
    bool fine = false;
    for (refused = 0; !fine; refused++) {
        allocations = 0;
        allocator.refuses = refuses;
        fine = use();
        allocator.refuses = NULL;
        assert_int_equal(fine, allocations <= refused);
        assert_int_equal(allocator.bytes_in_use, bytes_before);
    }
    assert_true(refused > 10);
}

static void the_library_fails_cleanly_and_says_why(void **state) {
    (void)state;
    refuse_each_allocation(use_library);
}

static void osmesa_fails_cleanly(void **state) {
    (void)state;
    refuse_each_allocation(use_osmesa);
}

static void egl_fails_cleanly_with_bad_alloc(void **state) {
    (void)state;
    refuse_each_allocation(use_egl);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_library_fails_cleanly_and_says_why),
        cmocka_unit_test(osmesa_fails_cleanly),
        cmocka_unit_test(egl_fails_cleanly_with_bad_alloc),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
