/* A whole point, line segment, polygon or pixel rectangle, to be rasterised by rules of one's own.
 *
 * A back end may ask for filled, aliased polygons and for pixel rectangles. Otherwise the caller
 * cuts these into triangles and rectangles, which decides much that GL leaves open. All of the
 * DrawState applies to them, culling too. The judge makes figures of every kind from a RawBatch,
 * and culls them first. Vertices are clipped, and laid out as primitive.h says. */
#ifndef BACKEND_FIGURE_H
#define BACKEND_FIGURE_H

#include "backend/primitive.h"
#include "backend/target.h"

typedef enum {
    FIGURE_POINT,
    FIGURE_LINE,
    FIGURE_POLYGON,
    FIGURE_PIXELS, /* a bitmap or a pixel rectangle, whose one vertex is the raster position */
} FigureKind;

/* Where a line's stipple counter stands at its first fragment (section 3.4.2). */
typedef enum {
    COUNTER_RESTARTS,  /* at 0 */
    COUNTER_CONTINUES, /* where the last line left it */
    COUNTER_LOST,      /* anywhere, because of clipping */
} StippleStart;

/* The groups of a pixel rectangle or the bits of a bitmap, which lie in DrawState.auxiliary.image
 * and mean what its kind says. */
typedef struct PixelField {
    int32_t width, height;
    Box given;                /* the others were copied from outside the window */
    int32_t image_x, image_y; /* where group (0, 0) would lie in the image */
    float zoom[2];
    float origin[2]; /* a bitmap's */
    bool is_copy;
    bool is_lit_by_place;  /* the raster colour depends on where the model-view matrix moved it */
    bool has_later_unit;   /* a texture unit applies that is not GL's first */
    bool is_exact;         /* the raster position was given in window coordinates */
    float distance_excess; /* of the raster distance over |z| in eye coordinates */
} PixelField;

typedef struct Figure {
    FigureKind kind;
    const Vec4 *const *vertices; /* in order around a polygon */
    int32_t vertex_count;        /* 1, 2, or at least 3 */
    int32_t provoking; /* the vertex that would give a polygon a flat colour; 0 when clipped */
    Box viewport;      /* a vertex may lie outside it, within the guard band */
    const PixelField *field;
    bool lit; /* the colours come from lighting */

    /* The rest is zeros, unless the figure comes from the judge's own vertex stage. */
    bool clipped; /* some of the vertices come from clipping; a point may be discarded */
    float size;   /* a point's size or a line's width, before rounding */
    float offset_factor, offset_units;       /* of a polygon offset that z already includes, or 0 */
    int32_t stipple_pattern, stipple_repeat; /* a line's; the repeat is 0 when it has none */
    StippleStart stipple_start;
    bool is_edge; /* of a polygon */
    /* For an outline's closing edge, which is given before the others and again after them: the
     * polygon, and the Decision to draw it at this time. That is odd for the first. */
    const struct Figure *outline;
    uint32_t turn;
    bool is_sprite;
    uint32_t replaced_units; /* bit n: a sprite replaces the coordinates of DrawState.units[n] */
    int32_t eye_slot;        /* 0, or the slot of the eye coordinates whose length fog takes */
    Vec4 error[MAX_SLOTS];   /* how far a driver's value may lie from any vertex's */
    bool optional;           /* any of its fragments may be missing */
    int32_t condition_count;
    uint32_t conditions[2]; /* it is drawn only by a driver that has made these Decisions */
} Figure;

#endif
