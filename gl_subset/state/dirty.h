/* What has changed since the last draw. Whoever changes state sets bits in Context.dirty, and the
 * next draw works out again only what depends on them. */
#ifndef GL_SUBSET_STATE_DIRTY_H
#define GL_SUBSET_STATE_DIRTY_H

#include <stdint.h>

typedef uint32_t Dirty;

enum {
    DIRTY_FRAMEBUFFER = 1 << 0, /* the binding, its attachments or the draw buffer */
    DIRTY_TEXTURE = 1 << 1,     /* what any unit samples, or its environment */
    DIRTY_FRAGMENT = 1 << 2,    /* the tests, blending, masks, fog parameters and sample counting */
    DIRTY_BOUNDS = 1 << 3,      /* the viewport, depth range or scissor box */
    DIRTY_RASTER = 1 << 4,      /* how points, lines and polygons are drawn */
    DIRTY_STAGES = 1 << 5,      /* which steps a vertex goes through */
    DIRTY_MATRICES = 1 << 6,    /* the modelview or projection matrix */
    DIRTY_VECTORS = 1 << 7,    /* a light, the ambient colour, or a plane that clips or generates */
    DIRTY_PRIMITIVES = 1 << 8, /* the shade model, a size, the line stipple or the polygon offset */
    DIRTY_ALL = (1 << 9) - 1,
};

#endif
