/* An X display, which the program may close while we still hold things that were made on it. */
#ifndef GL_SUBSET_WINSYS_X11_CONNECTION_H
#define GL_SUBSET_WINSYS_X11_CONNECTION_H

#include "gl_subset/winsys/canvas.h"
#include "gl_subset/winsys/x11/xlib.h"

typedef struct Connection {
    Handle handle;
    Display *display; /* NULL once it is closed */
    int extension;    /* Xlib's number for our hooks */
} Connection;

/* Returns the display's one connection, or NULL when Xlib is missing or memory runs out. Retain it
 * to keep it past XCloseDisplay, which also withdraws every handle that was published under the
 * display. Needs the handle lock. */
Connection *connection_of(Display *display);

/* The display must be open. False, with no X error, when there is no such drawable. */
bool connection_measure(const Connection *connection, Drawable drawable, Extent *size,
                        unsigned *depth);

/* The screen's default visual, or NULL unless that is TrueColor of 15 bits or more. */
Visual *connection_visual(Display *display, int screen);

#endif
