/* Shows frames in an X window or pixmap, through shared memory where the server allows. */
#ifndef GL_SUBSET_WINSYS_X11_PRESENTER_H
#define GL_SUBSET_WINSYS_X11_PRESENTER_H

#include "gl_subset/winsys/x11/connection.h"

/* Whether its pixels have a layout that we can write. */
bool x11_can_present(const DrawableFacts *drawable);
#define X11_CANNOT_PRESENT "the drawable's depth or visual does not suit its screen's configs"

/* For such a drawable. NULL when memory runs out. Needs the handle lock. */
Presenter *x11_presenter_create(Connection *connection, const DrawableFacts *drawable,
                                Config config);

#endif
