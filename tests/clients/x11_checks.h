/* What the tests that need an X server share. Each test has a connection of its own. */
#ifndef TESTS_CLIENTS_X11_CHECKS_H
#define TESTS_CLIENTS_X11_CHECKS_H

#define GLX_GLXEXT_PROTOTYPES
#include <GL/glx.h>

#include "tests/clients/egl_setup.h"
#include "tests/clients/x11_setup.h"
#include "tests/winsys/checks.h"

static Display *display;
static int last_error;

static inline int note_error(Display *source, XErrorEvent *error) {
    (void)source;
    last_error = error->error_code;
    return 0;
}

static inline int take_error(void) {
    XSync(display, False);
    const int error = last_error;
    last_error = Success;
    return error;
}

static inline int open_display(void **state) {
    (void)state;
    XSetErrorHandler(note_error);
    display = XOpenDisplay(NULL);
    return display == NULL;
}

static inline int close_display(void **state) {
    (void)state;
    GLXContext context = glXGetCurrentContext();
    if (context) {
        glXMakeCurrent(display, None, NULL);
        glXDestroyContext(display, context);
    }
    const int error = take_error();
    XCloseDisplay(display);
    return error;
}

/* As 0xRRGGBB, with y from the top. */
static inline unsigned long shown(Drawable drawable, int x, int y) {
    XImage *image = XGetImage(display, drawable, x, y, 1, 1, AllPlanes, ZPixmap);
    const unsigned long pixel = XGetPixel(image, 0, 0) & 0xffffff;
    XDestroyImage(image);
    return pixel;
}

static inline GLXFBConfig best_config(int name, int value) {
    int count;
    GLXFBConfig *configs = glXChooseFBConfig(display, 0, (int[]){name, value, None}, &count);
    GLXFBConfig best = count > 0 ? configs[0] : NULL;
    XFree(configs);
    return best;
}

static inline void make_current_on(GLXDrawable drawable, GLXFBConfig config) {
    GLXContext context = glXCreateNewContext(display, config, GLX_RGBA_TYPE, NULL, True);
    assert_true(glXMakeContextCurrent(display, drawable, drawable, context));
}

#define x11_test(test) cmocka_unit_test_setup_teardown(test, open_display, close_display)

#endif
