/* Clips lines and polygons in homogeneous coordinates (section 2.12). */
#ifndef GL_SUBSET_PIPELINE_PRIMITIVES_CLIP_H
#define GL_SUBSET_PIPELINE_PRIMITIVES_CLIP_H

#include "gl_subset/pipeline/primitives/pipeline.h"

/* A plane adds at most one vertex to a convex polygon, and makes two. */
enum {
    MAX_CONTOUR_VERTICES = 32,
    MAX_CLIPPED_VERTICES = MAX_CONTOUR_VERTICES + PLANE_COUNT,
    MAX_MADE_VERTICES = 2 * PLANE_COUNT + 4,
};

typedef struct Corner {
    const Vec4 *slots, *clip, *eye;
    bool edge; /* the edge that starts here is a boundary */
    bool seam; /* it lies inside the polygon that this is a wedge of */
} Corner;

/* The vertices of a clipped line or polygon. Some may point into `made`. */
typedef struct Clipped {
    int32_t count, made_count;
    Corner corners[MAX_CLIPPED_VERTICES];
    struct {
        Vec4 clip, eye, slots[MAX_STRIDE];
    } made[MAX_MADE_VERTICES];
} Clipped;

static inline Corner cached_corner(const Pipeline *pipeline, uint32_t vertex, bool edge) {
    const VertexCache *cache = &pipeline->cache;
    return (Corner){cached_vertex(pipeline, vertex), &cache->clip[vertex], &cache->eye[vertex],
                    .edge = edge};
}

/* Takes a line or polygon with `made_count` 0. False when nothing is left of it, or when a
 * coordinate is not finite. `to_guard_band` moves the side planes out to GUARD_CUT. */
bool clip_shape(const VertexPlan *plan, Clipped *shape, bool to_guard_band);

#endif
