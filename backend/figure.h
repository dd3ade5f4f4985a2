/* A whole point, line segment or polygon, for a back end that weighs how other implementations
 * may rasterise it. Its vertices are clipped, and laid out as primitive.h says. */
#ifndef BACKEND_FIGURE_H
#define BACKEND_FIGURE_H

#include "backend/primitive.h"
#include "backend/target.h"

/* Points and lines are aliased; a point is not a sprite, and a line is not stippled. */
typedef enum { FIGURE_POINT, FIGURE_LINE, FIGURE_POLYGON } FigureKind;

typedef struct Figure {
    FigureKind kind;
    const Vec4 *const *vertices; /* in order around a polygon */
    int32_t vertex_count;
    int32_t provoking; /* the vertex that would give a polygon a flat colour; 0 when clipped */
    bool clipped;      /* some of the vertices come from clipping */
    bool lit;
    Box viewport;
    float size;                        /* a point's size or a line's width, before rounding */
    float size_by_depth;               /* a point's, if |z| stood for its distance from the eye */
    float offset_factor, offset_units; /* of a polygon offset that z already includes, or 0 */
} Figure;

#endif
