/* What turns primitives into pixels: raster/ itself, or a model of it.
 *
 * One thread at a time uses a back end, and calls draw() between float_mode_enter() and
 * float_mode_leave(). A back end may queue work. It copies what it needs of its arguments and
 * retains their images, so the caller is free to change or release them. */
#ifndef BACKEND_BACKEND_H
#define BACKEND_BACKEND_H

#include "backend/draw_state.h"
#include "backend/figure.h"
#include "backend/primitive.h"

typedef struct Backend Backend;

struct Backend {
    /* Returns false, having drawn nothing, when memory runs out. */
    bool (*draw)(Backend *backend, const DrawState *state, const Geometry *geometry);
    void (*clear)(Backend *backend, const Clear *clear);
    /* Returns when all earlier work is in its images. */
    void (*finish)(Backend *backend);
    /* Finishes, then frees the back end. */
    void (*destroy)(Backend *backend);
    /* Figures of the kinds whose bits are set, usually none, come here instead of to draw(), in
     * order. DrawState.cull still applies. Returns false when memory runs out. */
    bool (*draw_figure)(Backend *backend, const DrawState *state, const Figure *figure);
    uint32_t figure_kinds;
};

typedef enum { ACCESS_READ, ACCESS_WRITE } Access;

/* Makes an image's texels the caller's until its next draw or clear. As in GL, work that another
 * back end has queued is for the program to finish. */
static inline void backend_claim(Backend *backend, Image *image, Access access) {
    if (image_has_work(image)) {
        backend->finish(backend);
    }
    if (access == ACCESS_WRITE) {
        image_changed(image);
    }
}

#endif
