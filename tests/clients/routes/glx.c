#include <GL/glx.h>

#include "tests/clients/route.h"
#include "tests/clients/x11_setup.h"

static Display *display;

bool route_open(int width, int height) {
    int request[] = {GLX_RGBA, GLX_DOUBLEBUFFER, GLX_ALPHA_SIZE, 8, GLX_DEPTH_SIZE, 24, None};
    display = XOpenDisplay(NULL);
    XVisualInfo *visual =
        display ? glXChooseVisual(display, DefaultScreen(display), request) : NULL;
    if (!visual) {
        return false;
    }
    const Window window = x11_setup_window(display, visual->visualid, width, height);
    GLXContext context = glXCreateContext(display, visual, NULL, True);
    XFree(visual);
    return context && glXMakeCurrent(display, window, context);
}

void route_present(void) {
    glXSwapBuffers(display, glXGetCurrentDrawable());
}

void route_close(void) {
    glXDestroyContext(display, glXGetCurrentContext());
    glXMakeCurrent(display, None, NULL);
    XCloseDisplay(display);
}
