/* What a program draws to, which EGL calls a surface and GLX a drawable: a Surface, and the place
 * where it is shown. */
#ifndef GL_SUBSET_WINSYS_CANVAS_H
#define GL_SUBSET_WINSYS_CANVAS_H

#include "gl_subset/winsys/config.h"
#include "gl_subset/winsys/handle.h"

typedef struct Extent {
    int32_t width, height;
} Extent;

typedef struct Presenter Presenter;

/* A window, a pixmap or a program's own memory. One thread at a time uses it. */
struct Presenter {
    void (*show)(Presenter *presenter, const Image *image);
    /* Brings `size` up to date. False when the place is gone. NULL when it never changes. */
    bool (*measure)(Presenter *presenter, Extent *size);
    /* NULL when something else owns the presenter. */
    void (*destroy)(Presenter *presenter);
};

typedef enum { CANVAS_PBUFFER, CANVAS_WINDOW, CANVAS_PIXMAP } CanvasType;

typedef struct Canvas {
    Handle handle;
    CanvasType type;
    Config config;
    Extent size;          /* as the program knows it: a surface is never empty or over the limit */
    Surface *surface;     /* replaced, under the handle lock, when the size changes */
    Presenter *presenter; /* NULL for a pbuffer */
    int32_t bindings;     /* as the draw or read canvas of a current client */
    atomic_bool presenting, was_swapped;
    bool is_bare_window; /* GLX: the program never destroys it */
    uintptr_t native;    /* EGL: a window or pixmap has one surface at most */

    /* What a program may set and read back, to no other effect. */
    bool largest_pbuffer, swap_may_destroy;
    int32_t mipmap_level;
    uint32_t event_mask;
} Canvas;

/* Takes over the presenter, even on failure. NULL when memory runs out. */
Canvas *canvas_create(CanvasType type, Config config, Extent size, Presenter *presenter);

/* NULL when memory runs out or the size is over the limit, unless `largest` allows a smaller one.
 */
Canvas *canvas_create_pbuffer(Config config, Extent size, bool largest);

/* Gives the canvas a new, blank surface if the size differs. Contexts keep the old one until they
 * are bound again. False, with nothing changed, when memory runs out. */
bool canvas_resize(Canvas *canvas, Extent size);

/* The first resizes the canvas to its window, and returns false if that has been destroyed. Both do
 * nothing without a presenter, or while another thread is using it. */
bool canvas_follow_window(Canvas *canvas);
void canvas_show(Canvas *canvas, const Image *image);

static inline bool extent_fits_surface(Extent size) {
    return size.width >= 1 && size.width <= IMAGE_MAX_SIZE && size.height >= 1 &&
           size.height <= IMAGE_MAX_SIZE;
}

static inline bool extent_equals(Extent a, Extent b) {
    return a.width == b.width && a.height == b.height;
}

#endif
