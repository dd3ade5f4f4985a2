/* The contract between the state machine and whatever turns primitives into pixels.
 *
 * A back end is a struct that begins with a Backend. It receives window-space primitives
 * (primitive.h), a plain description of what happens to their fragments (draw_state.h), and the
 * images that they read and write (image.h). It may rely on all that these headers say of its
 * arguments, and checks none of it.
 *
 * Exactness. An exact back end stores the bytes that docs/reference/arithmetic.md defines. It wants
 * no figures, and ignores the fields marked "advisory". Those, like a Figure, keep what the program
 * asked for before a choice that GL leaves open was made. They serve a back end that makes such
 * choices otherwise, or weighs them all. The caller fills them in for every back end.
 *
 * Order. Draws, figures and clears come in any order, with no call to begin or end a frame. The
 * result is as if each were done at once, one primitive after another. So a draw samples what
 * earlier work left in a texture.
 *
 * Queued work. A back end may put work off until finish(), or do it on threads of its own. Its
 * arguments, and the arrays that they point to, last only for the call, so it copies what it needs;
 * only the counter DrawState.samples_passed lasts until finish(). For each image of such work,
 * whether read or written, it calls image_retain() and image_begin_work() before it returns, and
 * image_end_work() and image_release() once it is done with the texels. A back end that works at
 * once needs none of this, and its finish() is empty.
 *
 * Changes. A back end calls image_changed() on an image that it draws to, when it accepts the work
 * and, if that was queued, again when it ends. It need not if nothing will show the image, or
 * sample it through an apron (apron.h).
 *
 * Threads. One thread at a time calls a back end, though not always the same one. Different back
 * ends run at the same time, and may share images. Nothing orders their work: as in GL, the program
 * finishes one before the other depends on it. The child of a fork() may go on using a back end.
 *
 * Floating point. The draws and clear() are called in the mode of float_mode.h.
 * finish() and destroy() may be called in any mode, so they and a back end's own threads enter it
 * for themselves. */
#ifndef BACKEND_BACKEND_H
#define BACKEND_BACKEND_H

#include "backend/derivation.h"
#include "backend/draw_state.h"
#include "backend/figure.h"
#include "backend/primitive.h"

typedef struct Backend Backend;
typedef struct RawBatch RawBatch; /* raw_batch.h */

struct Backend {
    /* Returns false, having drawn nothing, when memory runs out. The back end stays usable. */
    bool (*draw)(Backend *backend, const DrawState *state, const Geometry *geometry);
    /* It cannot fail. */
    void (*clear)(Backend *backend, const Clear *clear);
    /* Returns when all earlier work is in its images and counters, and has been ended. */
    void (*finish)(Backend *backend);
    /* The last call. Finishes, then frees what the back end owns. */
    void (*destroy)(Backend *backend);
    /* Takes the place of draw() for the kinds below, and fails as it does. NULL if there are none.
     */
    bool (*draw_figure)(Backend *backend, const DrawState *state, const Figure *figure);
    uint32_t figure_kinds; /* 1 << kind for each FigureKind that is wanted; it never changes */
    /* NULL, or it gets every point, line and polygon before the vertex stage, and fails as draw()
     * does. Bitmaps and pixel rectangles go their usual way. */
    bool (*draw_raw)(Backend *backend, const RawBatch *batch);
    ImageWatcher *watcher; /* NULL, or who is told how texels come to be; it never changes */
};

typedef enum { ACCESS_READ, ACCESS_WRITE } Access;

/* For the caller: makes an image's texels its own, until the next draw or clear that uses the
 * image. Work that another back end has queued is for the program to finish. */
static inline void backend_claim(Backend *backend, Image *image, Access access) {
    if (image_has_work(image)) {
        backend->finish(backend);
    }
    if (access == ACCESS_WRITE) {
        image_changed(image);
    }
}

#endif
