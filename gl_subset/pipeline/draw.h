/* All that decides what becomes of a draw's vertices, as plain data. The pipeline only reads it.
 *
 * Its only pointers are the destination and those of the DrawStates: images, stipple and counter.
 */
#ifndef GL_SUBSET_PIPELINE_DRAW_H
#define GL_SUBSET_PIPELINE_DRAW_H

#include "backend/backend.h"
#include "gl_subset/pipeline/plan.h"
#include "gl_subset/state/rasterization.h"
#include "gl_subset/state/render_mode.h"

typedef struct PointPlan {
    PointState state;
    bool attenuated; /* the size depends on eye coordinates, which the VertexPlan then keeps */
    bool sprites;
    uint32_t coord_replace; /* a bit for each GL unit */
} PointPlan;

typedef struct LinePlan {
    LineState state;
    bool stippled;
} LinePlan;

typedef struct PolygonPlan {
    PolygonState state;
    uint32_t offset_modes; /* bit GL_FILL - mode is set for each polygon mode that is offset */
    Cull cull;
    bool culls_all;
    bool outlined; /* some face is drawn as lines or points */

    /* How much of the general way through polygon.c filled polygons may skip. */
    bool by_triangles; /* a polygon may be drawn as its triangles */
    bool in_place;     /* and they may use the cache's vertices, unless those are flat shaded */
} PolygonPlan;

/* Where primitives go. */
typedef struct Destination {
    Backend *backend;
    RenderMode *report; /* NULL, or selection or feedback takes them in place of the back end */
} Destination;

/* It is for one kind of primitive: points, lines, polygons or pixel rectangles. */
typedef struct Draw {
    Destination to;
    bool shades_flat;
    PointPlan points;
    LinePlan lines;
    PolygonPlan polygons;
    Box viewport;
    int32_t units[MAX_TEXTURE_UNITS]; /* the GL unit of each of the DrawState's */
    VertexPlan plan;
    DrawState state;
    bool has_back_state; /* the faces of polygons have different modes */
    DrawState back_state;
} Draw;

static inline bool draw_renders(const Draw *draw) {
    return !draw->to.report;
}

static inline bool draw_is_raw(const Draw *draw) {
    return draw->to.backend->draw_raw && draw_renders(draw);
}

static inline bool draw_wants_figure(const Draw *draw, FigureKind kind) {
    return draw->to.backend->figure_kinds >> kind & 1;
}

/* The attribute, if any, that primitives of this mode read beside their vertices' slots. */
static inline AttributeSet draw_extras(const Draw *draw, GLenum mode, AttributeSet varying) {
    if (mode == GL_POINTS) {
        return varying & 1U << ATTRIB_POINT_SIZE;
    }
    const bool flagged = mode == GL_TRIANGLES || mode == GL_QUADS || mode == GL_POLYGON;
    return flagged && draw->polygons.outlined ? 1U << ATTRIB_EDGE_FLAG : 0;
}

#endif
