#include "gl_subset/winsys/x11/connection.h"

#include <stdlib.h>

static void destroy_connection(Handle *handle) {
    free(handle);
}

/* Nothing is sent from here on: libXext may have forgotten the display already, and the server
 * frees what a closed connection held. */
static void disconnect(Connection *connection) {
    const Display *display = connection->display;
    connection->display = NULL;
    handle_withdraw(&connection->handle);
    handle_withdraw_all(display);
}

static int on_close(Display *display, XExtCodes *codes) {
    (void)codes;
    HOLD_HANDLE_LOCK();
    Connection *connection = handle_find(HANDLE_CONNECTION, NULL, (uintptr_t)display);
    if (connection) {
        disconnect(connection);
    }
    return 0;
}

/* SDL and others unload GL before they close the display. */
__attribute__((destructor)) static void remove_hooks(void) {
    HOLD_HANDLE_LOCK();
    for (Connection *connection; (connection = handle_next(HANDLE_CONNECTION, NULL));) {
        xlib.XESetCloseDisplay(connection->display, connection->extension, NULL);
        disconnect(connection);
    }
}

Connection *connection_of(Display *display) {
    Connection *connection = handle_find(HANDLE_CONNECTION, NULL, (uintptr_t)display);
    if (connection || !xlib_load()) {
        return connection;
    }
    const XExtCodes *codes = xlib.XAddExtension(display);
    connection = codes ? malloc(sizeof *connection) : NULL;
    if (connection) {
        const Handle handle = handle_make(HANDLE_CONNECTION, destroy_connection);
        *connection = (Connection){handle, display, codes->extension};
        handle_publish(&connection->handle, NULL, (uintptr_t)display);
        xlib.XESetCloseDisplay(display, codes->extension, on_close);
    }
    return connection;
}

Visual *connection_visual(Display *display, int screen) {
    if (screen < 0 || screen >= ScreenCount(display)) {
        return NULL;
    }
    Visual *visual = DefaultVisual(display, screen);
    return visual->class == TrueColor && DefaultDepth(display, screen) >= 15 ? visual : NULL;
}
