/* The steps that every EGL program takes. */
#ifndef TESTS_CLIENTS_EGL_SETUP_H
#define TESTS_CLIENTS_EGL_SETUP_H

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdbool.h>
#include <stddef.h>

/* Initialises the display. Returns an RGBA8 config with depth, or NULL. */
static inline EGLConfig egl_setup_config(EGLDisplay display, EGLint surface_type) {
    const EGLint request[] = {
        EGL_SURFACE_TYPE,
        surface_type,
        EGL_RENDERABLE_TYPE,
        EGL_OPENGL_BIT,
        EGL_ALPHA_SIZE,
        8,
        EGL_DEPTH_SIZE,
        24,
        EGL_NONE,
    };
    EGLConfig config = NULL;
    EGLint count;
    eglInitialize(display, NULL, NULL);
    eglChooseConfig(display, request, &config, 1, &count);
    return config;
}

static inline EGLSurface egl_setup_pbuffer(EGLDisplay display, EGLConfig config, int width,
                                           int height) {
    const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    return eglCreatePbufferSurface(display, config, size);
}

/* Makes a new OpenGL context current. */
static inline bool egl_setup_context(EGLDisplay display, EGLConfig config, EGLSurface surface) {
    eglBindAPI(EGL_OPENGL_API);
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, NULL);
    return context && surface && eglMakeCurrent(display, surface, surface, context);
}

static inline void egl_teardown(EGLDisplay display) {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(display);
}

#endif
