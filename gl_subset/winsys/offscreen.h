/* A client with a canvas of its own, as <spangl.h> and OSMesa have. The client's address is the
 * name of both. */
#ifndef GL_SUBSET_WINSYS_OFFSCREEN_H
#define GL_SUBSET_WINSYS_OFFSCREEN_H

#include "gl_subset/winsys/client.h"

/* Takes over both, and returns the name. With no canvas, frees the client and returns NULL. The
 * first four functions need the handle lock. */
void *offscreen_publish(Client *client, Canvas *canvas);

/* NULL when there is no such context. */
Client *offscreen_client(const void *name);

/* NULL also when the context is current in another thread. */
Canvas *offscreen_canvas(const void *name);

/* Why offscreen_canvas() gave NULL. */
const char *offscreen_absence(const void *name);

/* The calling thread stops using it at once; another thread, when it is ready. */
void offscreen_destroy(const void *name);

#endif
