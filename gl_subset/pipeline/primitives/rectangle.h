/* Finds the pairs of triangles that are one rectangle. Every comparison is exact, and both back
 * ends get the same answer. */
#ifndef GL_SUBSET_PIPELINE_PRIMITIVES_RECTANGLE_H
#define GL_SUBSET_PIPELINE_PRIMITIVES_RECTANGLE_H

#include "backend/primitive.h"

bool rectangle_merge_level(const Vec4 *vertices, ptrdiff_t slots, Primitive pair[2]);

/* If the two triangles are a rectangle's halves, makes the first that rectangle. */
static inline bool rectangle_merge(const Vec4 *vertices, ptrdiff_t slots, Primitive pair[2]) {
    const uint16_t *first = pair[0].vertex;
    return vertices[first[0] * slots][2] == vertices[first[1] * slots][2] &&
           rectangle_merge_level(vertices, slots, pair);
}

#endif
