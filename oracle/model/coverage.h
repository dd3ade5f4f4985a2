/* Which pixels a primitive covers: section 3.5.1, and "Coverage" in docs/reference/arithmetic.md.
 */
#ifndef ORACLE_MODEL_COVERAGE_H
#define ORACLE_MODEL_COVERAGE_H

#include "backend/draw_state.h"
#include "backend/primitive.h"

enum { SUBPIXELS = 1 << SUBPIXEL_BITS };

/* In units of 1 / SUBPIXELS. */
typedef struct GridPoint {
    int64_t x, y;
} GridPoint;

typedef struct Outline {
    Shape shape;
    GridPoint vertex[3];
    int64_t area; /* twice the triangle's; positive when counterclockwise */
} Outline;

static inline GridPoint pixel_centre(int32_t x, int32_t y) {
    return (GridPoint){(int64_t)x * SUBPIXELS + SUBPIXELS / 2,
                       (int64_t)y * SUBPIXELS + SUBPIXELS / 2};
}

static inline void model_find_vertices(const DrawState *state, const Geometry *geometry,
                                       Primitive primitive, const Vec4 *vertices[3]) {
    for (int i = 0; i < 3; i++) {
        vertices[i] = geometry->vertices + (ptrdiff_t)primitive.vertex[i] * state->slot_count;
    }
}

Outline model_snap(const Vec4 *const vertices[3], Shape shape);

/* Also true of a primitive with no area. */
bool model_is_culled(const Outline *outline, Cull cull);

Box model_bounding_box(const Outline *outline);

/* For a pixel within the bounding box. */
bool model_covers(const Outline *outline, int32_t x, int32_t y);

#endif
