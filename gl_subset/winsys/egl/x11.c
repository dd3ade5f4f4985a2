/* EGL_EXT_platform_x11. */
#include "gl_subset/winsys/egl/display.h"
#include "gl_subset/winsys/x11/presenter.h"

const char egl_platform_extensions[] = "EGL_EXT_platform_device EGL_EXT_platform_x11 "
                                       "EGL_KHR_platform_x11 EGL_MESA_platform_surfaceless";

/* NULL once the program has closed it. */
static Display *x_display(const EglDisplay *display) {
    const Connection *connection = display->connection;
    return connection ? connection->display : NULL;
}

static int screen_of(const EglDisplay *display) {
    return display->screen < 0 ? DefaultScreen(x_display(display)) : display->screen;
}

static Visual *visual_of(const EglDisplay *display) {
    return x_display(display) ? connection_visual(x_display(display), screen_of(display)) : NULL;
}

static void disconnect(EglDisplay *display) {
    if (!display->native && x_display(display)) {
        xlib.XCloseDisplay(x_display(display));
    }
    handle_release(display->connection);
    display->connection = NULL;
}

/* A program may close its display and open another at the same address. */
static bool connect(EglDisplay *display) {
    if (!x_display(display) && xlib_load()) {
        disconnect(display);
        Display *opened = display->native ? display->native : xlib.XOpenDisplay(NULL);
        display->connection = opened ? handle_retain(connection_of(opened)) : NULL;
    }
    if (!visual_of(display)) {
        disconnect(display);
    }
    return display->connection != NULL;
}

static EGLint visual_id(EglDisplay *display) {
    const Visual *visual = connect(display) ? visual_of(display) : NULL;
    return visual ? (EGLint)visual->visualid : 0;
}

static Presenter *create_presenter(EglDisplay *display, uintptr_t drawable, Extent *size) {
    if (!connect(display)) {
        return NULL;
    }
    return x11_presenter_create(display->connection, screen_of(display), drawable, size);
}

static void wait_for_server(EglDisplay *display) {
    if (x_display(display)) {
        xlib.XSync(x_display(display), False);
    }
}

const EglWindowSystem *const egl_x11 = &(const EglWindowSystem){
    connect, disconnect, visual_id, create_presenter, wait_for_server, TrueColor,
};
