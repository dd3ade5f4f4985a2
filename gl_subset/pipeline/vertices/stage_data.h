/* What the vertex stages read and write. */
#ifndef GL_SUBSET_PIPELINE_VERTICES_STAGE_DATA_H
#define GL_SUBSET_PIPELINE_VERTICES_STAGE_DATA_H

#include "gl_subset/pipeline/plan.h"

/* The half-spaces that a vertex is not in. NaN is in none. */
typedef uint32_t Outcode;

enum {
    PLANE_NEAR,
    PLANE_FAR,
    PLANE_LEFT,
    PLANE_RIGHT,
    PLANE_BOTTOM,
    PLANE_TOP,
    PLANE_USER0,
    PLANE_COUNT = PLANE_USER0 + MAX_CLIP_PLANES,

    OUTSIDE_SIDES = 0xf << PLANE_LEFT,
    OUTSIDE_PLANES = (1 << PLANE_COUNT) - 1,
    OUTSIDE_GUARD = 1 << PLANE_COUNT, /* window x or y is further than GUARD_ALARM from 0 */
};

/* Polygons that set off the alarm are cut further out, so that rounding cannot make the clipper
 * cut an edge which a neighbour keeps whole. */
enum { GUARD_ALARM = 32000, GUARD_CUT = 32512 };

/* A call takes at most STAGE_RUN vertices, so that their data stays in the nearest cache. */
enum { MAX_STAGE_LANES = 16, STAGE_RUN = 64 };

/* The stages read and write whole vectors: up to MAX_STAGE_LANES - 1 vertices past the count. */
typedef struct StageData {
    int32_t count;
    AttributeSet varying; /* the attributes that have a column */
    const Vec4 *columns[ATTRIB_COUNT];
    const Vec4 *current; /* the values of the rest */

    Vec4 *vertices; /* VertexPlan.stride slots each; those that the plan copies are left alone */
    Vec4 *clip, *eye;
    Outcode *codes;
} StageData;

#endif
