/* The steps that every Xlib program takes. */
#ifndef TESTS_CLIENTS_X11_SETUP_H
#define TESTS_CLIENTS_X11_SETUP_H

#include <X11/Xlib.h>
#include <X11/Xutil.h>

/* Returns once the window is on the screen. */
static inline Window x11_setup_window(Display *display, VisualID id, int width, int height) {
    int count;
    XVisualInfo *info =
        XGetVisualInfo(display, VisualIDMask, &(XVisualInfo){.visualid = id}, &count);
    const Window root = RootWindow(display, info->screen);
    XSetWindowAttributes attributes = {
        .colormap = XCreateColormap(display, root, info->visual, AllocNone),
        .override_redirect = True,
    };
    const Window window = XCreateWindow(
        display, root, 0, 0, (unsigned)width, (unsigned)height, 0, info->depth, InputOutput,
        info->visual, CWColormap | CWBorderPixel | CWOverrideRedirect, &attributes);
    XFree(info);
    XMapRaised(display, window);
    XSync(display, False);
    return window;
}

#endif
