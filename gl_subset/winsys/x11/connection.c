#include "gl_subset/winsys/x11/connection.h"

#include <stdlib.h>

static _Thread_local bool is_measuring;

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

/* Xlib asks this first about an error that it meets while it waits for a reply. */
static int hide_error(Display *display, xError *error, XExtCodes *codes, int *status) {
    (void)display;
    (void)codes;
    *status = 0;
    const int request = error->majorCode;
    return is_measuring && (request == X_GetGeometry || request == X_TranslateCoords ||
                            request == X_GetWindowAttributes);
}

/* SDL and others unload GL before they close the display. */
__attribute__((destructor)) static void remove_hooks(void) {
    HOLD_HANDLE_LOCK();
    for (Connection *connection; (connection = handle_next(HANDLE_CONNECTION, NULL));) {
        xlib.XESetCloseDisplay(connection->display, connection->extension, NULL);
        xlib.XESetError(connection->display, connection->extension, NULL);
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
        *connection = (Connection){handle, display, .extension = codes->extension};
        handle_publish(&connection->handle, NULL, (uintptr_t)display);
        xlib.XESetCloseDisplay(display, codes->extension, on_close);
        xlib.XESetError(display, codes->extension, hide_error);
    }
    return connection;
}

static bool get_geometry(Display *display, Drawable drawable, DrawableFacts *facts) {
    Window root;
    int x, y;
    unsigned width, height, border, depth;
    is_measuring = true;
    const bool exists =
        xlib.XGetGeometry(display, drawable, &root, &x, &y, &width, &height, &border, &depth);
    is_measuring = false;
    if (exists) {
        *facts = (DrawableFacts){drawable, .size = {(int32_t)width, (int32_t)height}, depth};
        while (RootWindow(display, facts->screen) != root) {
            facts->screen++;
        }
    }
    return exists;
}

bool connection_measure(const Connection *connection, Drawable drawable, Extent *size) {
    DrawableFacts facts;
    const bool exists = get_geometry(connection->display, drawable, &facts);
    if (exists) {
        *size = facts.size;
    }
    return exists;
}

bool connection_describe(const Connection *connection, Drawable drawable, DrawableFacts *facts) {
    Display *display = connection->display;
    if (!get_geometry(display, drawable, facts)) {
        return false;
    }
    /* XGetWindowAttributes alone claims success for a pixmap. */
    XWindowAttributes attributes;
    is_measuring = true;
    facts->is_window = xlib.XTranslateCoordinates(display, drawable, drawable, 0, 0, &(int){0},
                                                  &(int){0}, &(Window){0}) &&
                       xlib.XGetWindowAttributes(display, drawable, &attributes);
    is_measuring = false;
    facts->visual = facts->is_window ? attributes.visual : DefaultVisual(display, facts->screen);
    return true;
}

Traffic connection_traffic(const Connection *connection) {
    Display *display = connection->display;
    Traffic traffic = {.requests = xlib.XNextRequest(display)};
    LockDisplay(display);
    traffic.events = display->next_event_serial_num;
    UnlockDisplay(display);
    return traffic;
}

Visual *connection_visual(Display *display, int screen) {
    if (screen < 0 || screen >= ScreenCount(display)) {
        return NULL;
    }
    Visual *visual = DefaultVisual(display, screen);
    return visual->class == TrueColor && DefaultDepth(display, screen) >= 15 ? visual : NULL;
}
