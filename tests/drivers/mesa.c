/* An adapter for Mesa, which these variables make into other drivers:
 *
 *     API    es1, for OpenGL ES 1.1
 *     BITS   of red, green, blue, alpha, depth and stencil; "8 8 8 8 24 8" if it is not set
 *     CALLS  the only ones that it has, each with a blank on both sides
 *     BUG    blend, filter or depth */
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <spangl_driver.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MESA(name) ((__typeof__(name) *)eglGetProcAddress(#name))

static bool is_set_to(const char *variable, const char *value) {
    const char *text = getenv(variable);
    return text && strcmp(text, value) == 0;
}

static bool has_wanted_bits(EGLDisplay display, EGLConfig config) {
    static const EGLint names[] = {EGL_RED_SIZE,   EGL_GREEN_SIZE,   EGL_BLUE_SIZE, EGL_ALPHA_SIZE,
                                   EGL_DEPTH_SIZE, EGL_STENCIL_SIZE, EGL_SAMPLES};
    char *wanted = getenv("BITS");
    wanted = wanted ? wanted : "8 8 8 8 24 8";
    bool fits = true;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        EGLint bits = -1;
        eglGetConfigAttrib(display, config, names[i], &bits);
        fits &= bits == strtol(wanted, &wanted, 10);
    }
    return fits;
}

static EGLConfig find_config(EGLDisplay display) {
    EGLConfig configs[256];
    EGLint count = 0;
    eglGetConfigs(display, configs, 256, &count);
    for (EGLint i = 0; i < count; i++) {
        if (has_wanted_bits(display, configs[i])) {
            return configs[i];
        }
    }
    return NULL;
}

bool spangl_driver_open(int width, int height) {
    static EGLContext context;
    static EGLSurface surface;
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    eglInitialize(display, NULL, NULL);
    eglBindAPI(is_set_to("API", "es1") ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
    eglDestroyContext(display, context);
    eglDestroySurface(display, surface);
    EGLConfig config = find_config(display);
    const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    context = eglCreateContext(display, config, EGL_NO_CONTEXT, NULL);
    surface = eglCreatePbufferSurface(display, config, size);
    return context && surface && eglMakeCurrent(display, surface, surface, context);
}

static void blend_func(GLenum source, GLenum destination) {
    MESA(glBlendFunc)(source, destination == GL_ONE_MINUS_SRC_ALPHA ? GL_ONE : destination);
}

static void tex_parameter(GLenum target, GLenum name, GLint value) {
    MESA(glTexParameteri)(target, name, value == GL_LINEAR ? GL_NEAREST : value);
}

static void depth_func(GLenum function) {
    MESA(glDepthFunc)(function == GL_LEQUAL ? GL_LESS : function);
}

void *spangl_driver_function(const char *name) {
    const struct {
        const char *bug, *name;
        void *function;
    } bugs[] = {
        {"blend", "glBlendFunc", (void *)blend_func},
        {"filter", "glTexParameteri", (void *)tex_parameter},
        {"depth", "glDepthFunc", (void *)depth_func},
    };
    for (size_t i = 0; i < sizeof bugs / sizeof *bugs; i++) {
        if (is_set_to("BUG", bugs[i].bug) && strcmp(name, bugs[i].name) == 0) {
            return bugs[i].function;
        }
    }
    char word[128];
    snprintf(word, sizeof word, " %s ", name);
    const char *calls = getenv("CALLS");
    return !calls || strstr(calls, word) ? (void *)eglGetProcAddress(name) : NULL;
}
