/* A context's latest Draw, of which the next one keeps all that is not dirty. */
#ifndef GL_SUBSET_CONTEXT_DRAW_CACHE_H
#define GL_SUBSET_CONTEXT_DRAW_CACHE_H

#include "gl_subset/pipeline/draw.h"
#include "gl_subset/state/framebuffers.h"

/* What is being drawn. Each has its own bounds, culling, stipple and antialiasing. */
typedef enum { STYLE_UNSET, STYLE_POLYGONS, STYLE_LINES, STYLE_POINTS, STYLE_PIXELS } Style;

typedef struct DrawCache {
    unsigned image_changes; /* ShareGroup's count, when the Draw was last described */
    const Buffers *buffers;
    Style style;
    uint64_t last_version; /* of any DrawState that the context has made */
    Draw draw;
} DrawCache;

#endif
