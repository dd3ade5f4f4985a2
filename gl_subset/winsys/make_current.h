/* Gives a client to a thread, until it takes another or exits. */
#ifndef GL_SUBSET_WINSYS_MAKE_CURRENT_H
#define GL_SUBSET_WINSYS_MAKE_CURRENT_H

#include "gl_subset/winsys/client.h"

/* Finishes the previous client's drawing and gives it up. The client, which must not be busy, and
 * the canvases live until that next happens. Any of the three may be NULL. */
void client_make_current(Client *client, Canvas *draw, Canvas *read);

#endif
