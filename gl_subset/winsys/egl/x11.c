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

/* A default display that cannot be opened is for eglInitialize to report. */
static bool find_screen(void *native, EGLint *screen) {
    Display *display = native || !xlib_load() ? native : xlib.XOpenDisplay(NULL);
    if (!display) {
        return true;
    }
    const bool exists = *screen < ScreenCount(display);
    *screen = *screen == DefaultScreen(display) ? -1 : *screen;
    if (!native) {
        xlib.XCloseDisplay(display);
    }
    return exists;
}

/* A program may close its display and open another at the same address. */
static const char *connect(EglDisplay *display) {
    if (!xlib_load()) {
        return "libX11.so.6 cannot be loaded";
    }
    if (!x_display(display)) {
        disconnect(display);
        Display *opened = display->native ? display->native : xlib.XOpenDisplay(NULL);
        Connection *connection = opened ? handle_retain(connection_of(opened)) : NULL;
        if (!connection) {
            return "the X display cannot be opened";
        }
        connection->is_private = !display->native;
        display->connection = connection;
    }
    if (!visual_of(display)) {
        disconnect(display);
        return CONNECTION_NO_VISUAL;
    }
    return NULL;
}

static EGLint visual_id(EglDisplay *display) {
    return connect(display) ? 0 : (EGLint)visual_of(display)->visualid;
}

/* Section 3.5.1 lets any config serve any window, so only the layout of its pixels matters. */
static EglNative open_drawable(EglDisplay *display, CanvasType type, uintptr_t drawable,
                               Config config) {
    const bool is_window = type == CANVAS_WINDOW;
    const char *cause = connect(display);
    DrawableFacts facts;
    if (cause || !connection_describe(display->connection, drawable, &facts) ||
        facts.is_window != is_window) {
        const char *missing = is_window ? "there is no such window" : "there is no such pixmap";
        return (EglNative){.error = is_window ? EGL_BAD_NATIVE_WINDOW : EGL_BAD_NATIVE_PIXMAP,
                           .cause = cause ? cause : missing};
    }
    if (!x11_can_present(&facts)) {
        return (EglNative){.error = EGL_BAD_MATCH, .cause = X11_CANNOT_PRESENT};
    }
    Presenter *presenter = x11_presenter_create(display->connection, &facts, config);
    return (EglNative){presenter, facts.size, presenter ? EGL_SUCCESS : EGL_BAD_ALLOC,
                       REFUSAL_NO_MEMORY};
}

const EglWindowSystem *const egl_x11 = &(const EglWindowSystem){
    find_screen, connect, disconnect, visual_id, open_drawable, TrueColor,
};
