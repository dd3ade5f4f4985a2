/* An X display, which the program may close while we still hold things that were made on it. */
#ifndef GL_SUBSET_WINSYS_X11_CONNECTION_H
#define GL_SUBSET_WINSYS_X11_CONNECTION_H

#include "gl_subset/winsys/canvas.h"
#include "gl_subset/winsys/x11/xlib.h"

typedef struct Connection {
    Handle handle;
    Display *display; /* NULL once it is closed */
    int extension;    /* Xlib's number for our hooks */
    bool is_private;  /* we opened it, so the program's own traffic goes another way */
} Connection;

typedef struct DrawableFacts {
    Drawable id;
    bool is_window;
    Extent size;
    unsigned depth;
    int screen;
    Visual *visual; /* for a pixmap, the screen's default */
} DrawableFacts;

/* Counts that change whenever a request is sent or an event arrives. */
typedef struct Traffic {
    unsigned long requests, events;
} Traffic;

/* Returns the display's one connection, or NULL when Xlib is missing or memory runs out. Retain it
 * to keep it past XCloseDisplay, which also withdraws every handle that was published under the
 * display. Needs the handle lock. */
Connection *connection_of(Display *display);

/* For the next three the display must be open. The first two give false, with no X error, when
 * there is no such drawable. */
bool connection_measure(const Connection *connection, Drawable drawable, Extent *size);
bool connection_describe(const Connection *connection, Drawable drawable, DrawableFacts *facts);
Traffic connection_traffic(const Connection *connection);

/* The screen's default visual, or NULL unless that is TrueColor of 15 bits or more. */
Visual *connection_visual(Display *display, int screen);
#define CONNECTION_NO_VISUAL "there is no such screen, or it is not TrueColor of 15 bits or more"

#endif
