#include "tests/clients/egl_setup.h"
#include "tests/clients/route.h"
#include "tests/clients/x11_setup.h"

static Display *server;

bool route_open(int width, int height) {
    server = XOpenDisplay(NULL);
    EGLDisplay display = eglGetDisplay(server);
    EGLConfig config = egl_setup_config(display, EGL_WINDOW_BIT);
    EGLint visual;
    if (!server || !eglGetConfigAttrib(display, config, EGL_NATIVE_VISUAL_ID, &visual)) {
        return false;
    }
    const Window window = x11_setup_window(server, (VisualID)visual, width, height);
    return egl_setup_context(display, config,
                             eglCreateWindowSurface(display, config, window, NULL));
}

void route_present(void) {
    eglSwapBuffers(eglGetCurrentDisplay(), eglGetCurrentSurface(EGL_DRAW));
}

void route_close(void) {
    egl_teardown(eglGetCurrentDisplay());
    XCloseDisplay(server);
}
