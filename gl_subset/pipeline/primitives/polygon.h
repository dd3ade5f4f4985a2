/* Polygons that need more than their cached vertices: clipping, a face's or a flat colour, an
 * offset, a polygon mode or antialiasing (section 3.5). */
#ifndef GL_SUBSET_PIPELINE_PRIMITIVES_POLYGON_H
#define GL_SUBSET_PIPELINE_PRIMITIVES_POLYGON_H

#include "gl_subset/pipeline/primitives/clip.h"

static const uint32_t ALL_EDGES = UINT32_MAX;

/* Vertices of the cache, in order around a polygon. */
typedef struct Contour {
    int32_t count;
    int32_t provoking; /* the one that gives a flat colour */
    uint32_t edges;    /* a bit for each vertex that starts a boundary edge */
    uint32_t vertices[MAX_CONTOUR_VERTICES];
    uint32_t seams; /* as `edges`, for those that a wedge shares with the rest of its polygon */
    double area;    /* polygon_area() of that polygon, or 0 */
} Contour;

/* Has the sign of the area in the window (equation 2.6). 0 if a vertex is not before the eye. */
double polygon_area(const Pipeline *pipeline, const uint32_t *vertices, int32_t count);

void polygon_draw(Pipeline *pipeline, const Contour *contour);

/* The same for a triangle that is filled, aliased and needs no clipping, when the output has the
 * room for it. False if it is culled. */
bool polygon_fill_triangle(Pipeline *pipeline, const uint16_t vertices[3]);

#endif
