/* The way from a draw call to the back end:
 *
 *   draw.c      cuts the elements into pieces (elements.c) and processes their vertices (batch.c)
 *   assemble.c  makes primitives of them
 *   polygon.c, line.c, point.c  clip those (clip.c) and turn them into triangles and rectangles
 *   pixels.c    makes the rectangles of the pixel calls
 *   output.c    hands them to the back end, under the DrawState that pipeline.c keeps up to date
 *
 * Nothing waits in the pipeline between two GL calls. */
#ifndef GL_SUBSET_PIPELINE_PIPELINE_H
#define GL_SUBSET_PIPELINE_PIPELINE_H

#include "gl_subset/context.h"
#include "gl_subset/pipeline/elements.h"

/* What is being drawn. Each has its own bounds, culling, stipple and antialiasing. */
typedef enum { STYLE_UNSET, STYLE_POLYGONS, STYLE_LINES, STYLE_POINTS, STYLE_PIXELS } Style;

enum { MAX_OUTPUT_PRIMITIVES = MAX_PIECE_ELEMENTS };

/* What the back end has not been given yet. */
typedef struct Output {
    Vec4 *vertices;
    int32_t vertex_count, primitive_count;
    int32_t kept; /* vertices that are the batch's own, and stay after a flush */
    Primitive primitives[MAX_OUTPUT_PRIMITIVES];
} Output;

/* How much of the general way through polygon.c the state lets filled polygons skip. */
typedef struct PolygonPlan {
    Cull cull;
    bool culls_all;
    bool by_triangles; /* a polygon may be drawn as its triangles */
    bool in_place;     /* and they may use the batch's vertices, unless those are flat shaded */
    bool outlined;     /* some face is drawn as lines or points */
} PolygonPlan;

struct Pipeline {
    Context *context;
    unsigned image_changes; /* ShareGroup's count, when the state was last described */
    const Buffers *buffers;
    Style style;
    PlanRequest request;
    PolygonPlan polygons;
    VertexPlan plan;
    DrawState state;

    /* Of the draw in progress. */
    bool flat;               /* colours vary, and each primitive takes one vertex's */
    bool has_extras;         /* Batch.extras holds edge flags or point sizes */
    bool line_begins;        /* the next segment starts the stipple again */
    int32_t stipple_counter; /* modulo the pattern's length */

    Output output; /* from its primitives on, nothing starts as zeros */
    Primitive triangles[MAX_PIECE_ELEMENTS];
    Cutter cutter;
    Batch batch;
};

bool pipeline_update(Pipeline *pipeline);

/* Brings the plan and the DrawState up to date. False, with an error recorded, when nothing can be
 * drawn. */
static inline bool pipeline_prepare(Pipeline *pipeline) {
    const Context *context = pipeline->context;
    const unsigned changes =
        atomic_load_explicit(&context->shared->image_changes, memory_order_acquire);
    return (!context->dirty && changes == pipeline->image_changes) || pipeline_update(pipeline);
}

/* For a call that draws later or not at all. False, with an error recorded, when the framebuffer is
 * not complete. */
static inline bool pipeline_has_framebuffer(const Pipeline *pipeline) {
    Context *context = pipeline->context;
    const unsigned changes =
        atomic_load_explicit(&context->shared->image_changes, memory_order_acquire);
    return (!(context->dirty & DIRTY_FRAMEBUFFER) && changes == pipeline->image_changes) ||
           framebuffer_prepare(context);
}

/* Sets the part of the DrawState that depends on the style. The output is empty. */
void pipeline_set_style(Pipeline *pipeline, Style style);

/* A version for another DrawState that goes to the same back end. */
static inline uint64_t pipeline_spare_version(Pipeline *pipeline) {
    pipeline->state.version += 2;
    return pipeline->state.version - 1;
}

static inline const Vec4 *batch_vertex(const Pipeline *pipeline, uint32_t vertex) {
    return pipeline->batch.vertices + (ptrdiff_t)vertex * pipeline->plan.stride;
}

static inline bool pipeline_renders(const Pipeline *pipeline) {
    return pipeline->context->render_mode.mode == GL_RENDER;
}

static inline bool pipeline_wants_figure(const Pipeline *pipeline, FigureKind kind) {
    return pipeline->context->backend->figure_kinds >> kind & 1;
}

#endif
