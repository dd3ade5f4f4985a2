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
    /* Brings what others have drawn in the place into a front buffer. Unless the program has asked,
     * it may pass over changes that it has no sign of. */
    void (*fetch)(Presenter *presenter, Image *front, bool is_asked);
    /* Brings `size` up to date. False when the place is gone. NULL for a program's memory. */
    bool (*measure)(Presenter *presenter, Extent *size);
    /* For a window: whether the program may have resized it, or heard that it was resized, since
     * the last measurement. It costs no round trip. */
    bool (*has_news)(Presenter *presenter);
    void (*destroy)(Presenter *presenter);
};

typedef enum { CANVAS_PBUFFER, CANVAS_WINDOW, CANVAS_PIXMAP } CanvasType;

typedef struct Canvas {
    Handle handle;
    CanvasType type;
    Config config;
    bool back_only;       /* a single buffer answers to GL_BACK */
    Extent size;          /* as the program knows it: a surface is never empty or over the limit */
    Surface *surface;     /* replaced, under the handle lock, when the size changes */
    Presenter *presenter; /* NULL for a pbuffer */
    int32_t bindings;     /* as the draw or read canvas of a current client */
    atomic_bool presenting, was_swapped;
    _Atomic FrontUse fetched_for; /* the fullest use since the program last had its turn */
    atomic_bool fetch_is_asked;
    int32_t screen;        /* GLX */
    bool is_bare_window;   /* GLX: the program never destroys it */
    bool suits_any_config; /* GLX: its visual names none, so it has all its contexts' buffers */
    uintptr_t native;      /* EGL: a window or pixmap has one surface at most */

    /* What a program may set and read back, to no other effect. */
    bool largest_pbuffer, may_lose_contents, mipmap_texture;
    int32_t mipmap_level, texture_format;
    uint32_t event_mask;
} Canvas;

/* Why either of the next two fails, as a format for the width and height. */
#define CANVAS_TOO_LARGE "%d by %d pixels is more than memory holds, or has a side over 16384"

/* Takes over the presenter, even on failure. NULL when memory runs out. */
Canvas *canvas_create(CanvasType type, Config config, Extent size, Presenter *presenter);

/* NULL when memory runs out or the size is over the limit, unless `largest` allows a smaller one.
 * `back_only` is for EGL, which calls a pbuffer's one colour buffer the back buffer. */
Canvas *canvas_create_pbuffer(Config config, Extent size, bool largest, bool back_only);

/* Gives the canvas a new, blank surface if the config or size differs. Contexts keep the old one
 * until they are bound again. False, with nothing changed, when memory runs out. */
bool canvas_reshape(Canvas *canvas, Config config, Extent size);

/* These call the presenter. They do nothing without one, or while another thread is using it. */
void canvas_show(Canvas *canvas, const Image *image);
void canvas_fetch(Canvas *canvas, Image *front);
bool canvas_measure(Canvas *canvas, Extent *size);
bool canvas_has_news(Canvas *canvas);

static inline bool extent_fits_surface(Extent size) {
    return size.width >= 1 && size.width <= IMAGE_MAX_SIZE && size.height >= 1 &&
           size.height <= IMAGE_MAX_SIZE;
}

static inline bool extent_equals(Extent a, Extent b) {
    return a.width == b.width && a.height == b.height;
}

#endif
