/* A window-system framebuffer: the images that a context draws to when no framebuffer object is
 * bound.
 *
 * A colour buffer with no alpha holds 255 in its alpha bytes, and whoever draws keeps it so. A
 * surface keeps its size and its images: a window that changes size gets a new one. */
#ifndef GL_SUBSET_OBJECT_SURFACE_H
#define GL_SUBSET_OBJECT_SURFACE_H

#include <stdbool.h>

#include "backend/image.h"

enum { SURFACE_ACCUM_BITS = 16 }; /* what queries report; the storage is binary32 */

typedef struct SurfaceFormat {
    bool alpha, double_buffered, depth, stencil, accum;
    bool front_only; /* a single buffer that, unlike an EGL pbuffer's, does not answer to GL_BACK */
} SurfaceFormat;

typedef struct Surface Surface;

/* What a call is about to do with a front buffer. */
typedef enum { FRONT_UNUSED, FRONT_READ, FRONT_DRAWN, FRONT_REPLACED } FrontUse;

/* How a window system keeps up with a context. Any may be NULL. Any may make the context current
 * again on a new surface, and so free this one. */
typedef struct SurfaceHooks {
    /* From glFlush and glFinish. If the front buffer is unseen, it finishes the context's work and
     * shows that buffer. */
    void (*show_front)(Surface *surface);
    /* From glViewport, which is how programs answer a new window size. */
    void (*follow_window)(Surface *surface);
    /* Before a call draws to the surface or reads it. Primitives report only after
     * DIRTY_FRAMEBUFFER. A call's second report never changes the surfaces. */
    void (*before_use)(Surface *surface, FrontUse use);
} SurfaceHooks;

struct Surface {
    SurfaceFormat format;
    int32_t width, height; /* 1 to IMAGE_MAX_SIZE */
    Image *front;
    Image *back;          /* NULL unless double-buffered */
    Image *depth_stencil; /* NULL when the format has neither */
    float *accum;         /* see surface_accum() */
    SurfaceHooks hooks;
    atomic_int references;
};

/* Returns a surface with one reference, or NULL when memory runs out. Colour starts black, and
 * everything else 0. */
Surface *surface_create(SurfaceFormat format, int32_t width, int32_t height);

/* Both accept NULL and any thread. The last release frees the surface. */
Surface *surface_retain(Surface *surface);
void surface_release(Surface *surface);

/* The colour buffer that holds the frame being drawn. */
static inline Image *surface_frame(const Surface *surface) {
    return surface->back ? surface->back : surface->front;
}

/* The accumulation buffer: R, G, B, A for each pixel, in unpadded rows from the bottom. It is
 * allocated on first use. NULL when the format has none or memory runs out. */
float *surface_accum(Surface *surface);

#endif
