/* A GL context as a window system sees it: which thread has it, and what it draws to. EGL, GLX,
 * OSMesa and <spangl.h> are skins over this and canvas.h. */
#ifndef GL_SUBSET_WINSYS_CLIENT_H
#define GL_SUBSET_WINSYS_CLIENT_H

#include "gl_subset/context/context.h"
#include "gl_subset/winsys/canvas.h"

typedef enum { CLIENT_GL, CLIENT_ES } ClientApi;

typedef struct ClientRequest {
    ClientApi api;
    int32_t major, minor; /* the least version that will do */
    Config config;
    int32_t screen;
    struct Client *share; /* may be NULL */
} ClientRequest;

typedef struct Client {
    Handle handle;
    Context *context;
    ClientApi api;
    Config config;
    int32_t screen;
    bool is_current;

    /* These belong to the thread where it is current. Both canvases may be NULL. */
    Canvas *draw, *read;
    bool may_be_resized; /* their windows are to be looked at before the next use */
    int32_t guesses;     /* measurements in this frame, as far as they are rationed */
} Client;

typedef enum {
    CLIENT_OK,
    CLIENT_BAD_VERSION,
    CLIENT_BAD_ENVIRONMENT, /* SPANGL_ISA or SPANGL_THREADS; the cause goes to stderr */
    CLIENT_NO_MEMORY,
} ClientStatus;

typedef struct ClientCause {
    char text[96];
} ClientCause;

/* Why client_create() gave this status. */
ClientCause client_cause(const ClientRequest *request, ClientStatus status);

/* The handle has one reference and no name. */
ClientStatus client_create(const ClientRequest *request, Client **client);

/* The calling thread's, or NULL. Only client_make_current() sets it. */
Client *client_current(void);
void client_set_current(Client *client);

/* The current client's. A thread with no client may still swap, with the portable ones. */
const RowKernels *client_row_kernels(void);

/* Whether a thread other than the caller is using it. These need the handle lock. */
bool client_is_busy(const Client *client);
bool client_canvas_is_busy(const Canvas *canvas);

/* glXCopyContext: `groups` are glPushAttrib's. False when memory runs out. */
bool client_copy_state(Client *from, Client *to, uint32_t groups);

/* Completes the current client's drawing, if there is one. */
void client_finish(void);

#endif
