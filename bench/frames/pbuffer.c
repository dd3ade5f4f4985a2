#include "bench/frames/pbuffer.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <err.h>
#include <stddef.h>

static EGLDisplay display;
static EGLConfig config;
static EGLint size[] = {EGL_WIDTH, 0, EGL_HEIGHT, 0, EGL_NONE};

static EGLint attribute(EGLConfig candidate, EGLint name) {
    EGLint value = 0;
    eglGetConfigAttrib(display, candidate, name, &value);
    return value;
}

static void choose_config(bool depth) {
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                             EGL_NONE};
    EGLConfig configs[256];
    EGLint count = 0;
    eglChooseConfig(display, wanted, configs, 256, &count);
    for (EGLint i = 0; i < count; i++) {
        config = configs[i];
        if (attribute(config, EGL_RED_SIZE) == 8 && attribute(config, EGL_ALPHA_SIZE) == 8 &&
            attribute(config, EGL_DEPTH_SIZE) == (depth ? 24 : 0) &&
            attribute(config, EGL_STENCIL_SIZE) == (depth ? 8 : 0) &&
            !attribute(config, EGL_SAMPLES)) {
            return;
        }
    }
    errx(2, "the driver has no RGBA8 pbuffer");
}

static void make_current(void) {
    EGLSurface surface = eglCreatePbufferSurface(display, config, size);
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, NULL);
    if (!surface || !context || !eglMakeCurrent(display, surface, surface, context)) {
        errx(2, "no context: EGL error %#x", eglGetError());
    }
}

void pbuffer_open(int width, int height, bool depth) {
    display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API)) {
        errx(2, "no surfaceless EGL display");
    }
    size[1] = width;
    size[3] = height;
    choose_config(depth);
    make_current();
}

void pbuffer_renew(void) {
    EGLSurface surface = eglGetCurrentSurface(EGL_DRAW);
    EGLContext context = eglGetCurrentContext();
    make_current();
    eglDestroyContext(display, context);
    eglDestroySurface(display, surface);
}
