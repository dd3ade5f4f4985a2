#include <GL/gl.h>
#include <stdlib.h>

#include "tests/clients/egl_setup.h"
#include "tests/clients/route.h"

static GLsizei size[2];
static void *pixels;

bool route_open(int width, int height) {
    size[0] = width;
    size[1] = height;
    pixels = calloc((size_t)width * (size_t)height, 4);
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    EGLConfig config = egl_setup_config(display, EGL_PBUFFER_BIT);
    return egl_setup_context(display, config, egl_setup_pbuffer(display, config, width, height));
}

void route_present(void) {
    glFlush();
    glReadPixels(0, 0, size[0], size[1], GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    eglSwapBuffers(eglGetCurrentDisplay(), eglGetCurrentSurface(EGL_DRAW));
}

void route_close(void) {
    egl_teardown(eglGetCurrentDisplay());
    free(pixels);
}
