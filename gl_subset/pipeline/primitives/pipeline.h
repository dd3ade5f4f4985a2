/* The room in which one thread takes a Draw's vertices to its destination:
 *
 *   assemble.c  has cache.c process a portion's vertices, and makes primitives of them
 *   polygon.c, line.c, point.c  clip those (clip.c) and turn them into triangles and rectangles
 *   output.c    hands them to the back end
 *
 * Only the line stipple carries over from one portion to the next. */
#ifndef GL_SUBSET_PIPELINE_PRIMITIVES_PIPELINE_H
#define GL_SUBSET_PIPELINE_PRIMITIVES_PIPELINE_H

#include "gl_subset/pipeline/draw.h"
#include "gl_subset/pipeline/vertices/cache.h"
#include "gl_subset/pipeline/vertices/elements.h"

enum { MAX_OUTPUT_PRIMITIVES = MAX_PORTION_ELEMENTS };

/* What the back end has not been given yet. */
typedef struct Output {
    const DrawState *state; /* one of the Draw's */
    Vec4 *vertices;
    int32_t slot_count; /* the state's, at hand */
    int32_t vertex_count, primitive_count;
    int32_t kept; /* vertices that are the cache's own, and stay after a flush */
    bool failed;  /* the back end ran out of memory */
    Primitive primitives[MAX_OUTPUT_PRIMITIVES];
} Output;

typedef struct Pipeline {
    /* Of the portion in progress. */
    const Draw *draw;
    bool flat;               /* colours vary, and each primitive takes one vertex's */
    bool has_extras;         /* VertexCache.extras holds edge flags or point sizes */
    bool line_begins;        /* the next segment starts the stipple again */
    int32_t stipple_counter; /* modulo the pattern's length */

    Output output; /* from its primitives on, nothing starts as zeros */
    Primitive triangles[MAX_PORTION_ELEMENTS];
    Cutter cutter;
    VertexCache cache;
} Pipeline;

/* For an instruction set that is available. free() releases it. NULL when memory runs out. */
Pipeline *pipeline_create(Isa isa);

static inline const Vec4 *cached_vertex(const Pipeline *pipeline, uint32_t vertex) {
    return pipeline->cache.vertices + (ptrdiff_t)vertex * pipeline->draw->plan.stride;
}

#endif
