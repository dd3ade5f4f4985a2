/* An adapter for Mesa, through EGL. Yours calls your own library in the same two functions.
 *
 *     cc -shared -fPIC adapter.c -o adapter.so -lEGL
 *     spangl conform --driver adapter.so */
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <spangl_driver.h>
#include <stddef.h>

bool spangl_driver_open(int width, int height) {
    static EGLContext context;
    static EGLSurface surface;
    const EGLint wanted[] = {EGL_SURFACE_TYPE,
                             EGL_PBUFFER_BIT,
                             EGL_RENDERABLE_TYPE,
                             EGL_OPENGL_BIT,
                             EGL_ALPHA_SIZE,
                             8,
                             EGL_DEPTH_SIZE,
                             24,
                             EGL_STENCIL_SIZE,
                             8,
                             EGL_NONE};
    const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    EGLConfig config;
    EGLint count = 0;
    if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API) ||
        !eglChooseConfig(display, wanted, &config, 1, &count) || count == 0) {
        return false;
    }
    eglDestroyContext(display, context); /* the last scene's; the first time, these do nothing */
    eglDestroySurface(display, surface);
    context = eglCreateContext(display, config, EGL_NO_CONTEXT, NULL);
    surface = eglCreatePbufferSurface(display, config, size);
    return context && surface && eglMakeCurrent(display, surface, surface, context);
}

void *spangl_driver_function(const char *name) {
    return (void *)eglGetProcAddress(name);
}
