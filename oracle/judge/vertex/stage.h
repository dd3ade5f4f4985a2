/* The judge's own vertex stage: from a batch of raw vertices to the figures that a driver may
 * rasterize, with their errors. It is written from chapter 2, and shares no arithmetic with
 * gl_subset/. Where a driver may go either way, it gives both figures, each under its condition. */
#ifndef ORACLE_JUDGE_VERTEX_STAGE_H
#define ORACLE_JUDGE_VERTEX_STAGE_H

#include "oracle/judge/figure/silhouette.h"
#include "oracle/judge/vertex/clipping_range.h"

/* A point, a line or a polygon of the batch. */
typedef struct SourcePrimitive {
    uint32_t serial; /* counts those that the stage has met */
    const uint32_t *vertices;
    int32_t count;
    int32_t provoking; /* which of them gives a flat colour */
} SourcePrimitive;

typedef struct VertexStage VertexStage;

/* Start it with zeros, but for the first group. */
struct VertexStage {
    const Leeway *leeway;
    /* Takes each figure. Its values may be huge or NaN. */
    void (*take)(VertexStage *stage, const DrawState *state, const Figure *figure);
    void *user;
    BoundarySet lifted; /* to see what would be drawn without them, */
    bool spares_culled; /* and without culling */

    /* For take() to read. */
    SourcePrimitive primitive;
    Face face;
    VertexRules rules;
    RangedVertex *vertices; /* the batch's */

    const char *unjudged; /* NULL, or why some primitive of the last batch gave no figure */

    /* The stage's own. */
    ClipVolume volume;
    DrawState states[FACE_COUNT];
    StippleStart stipple_start;
    RangedShape shape;
    Vec4 (*slots)[MAX_SLOTS];
    const Vec4 **figure_vertices;
    SilhouetteEdge *edges;
    size_t vertex_capacity;
    int32_t most_corners; /* that the shape and the figure have room for, before clipping */
};

#endif
