/* Shows frames in an X window or pixmap, through shared memory where the server allows. */
#ifndef GL_SUBSET_WINSYS_X11_PRESENTER_H
#define GL_SUBSET_WINSYS_X11_PRESENTER_H

#include "gl_subset/winsys/x11/connection.h"

/* NULL when there is no such drawable or memory runs out. The screen must have a
 * connection_visual(). Needs the handle lock, and raises no X error. */
Presenter *x11_presenter_create(Connection *connection, int screen, Drawable drawable,
                                Extent *size);

#endif
