/* Takes a batch of vertices from their source to window coordinates. */
#ifndef GL_SUBSET_PIPELINE_VERTICES_BATCH_H
#define GL_SUBSET_PIPELINE_VERTICES_BATCH_H

#include "gl_subset/pipeline/vertices/stages.h"
#include "gl_subset/state/arrays.h"
#include "gl_subset/vertex/mesh.h"

enum { BATCH_ROOM = BATCH_VERTICES + 2 * MAX_STAGE_LANES };

/* Attributes that vary come from the mesh, or without one from the open arrays. */
typedef struct Source {
    AttributeSet varying;
    AttributeSet extras; /* empty, or the edge flag or the point size, which no stage needs */
    const Mesh *mesh;
    const VertexArray *arrays;
    const Vec4 *current;
} Source;

typedef struct Batch {
    int32_t count;
    Stages *wide_stages;
    Stages *narrow_stages;         /* four lanes, which are quicker for four vertices or fewer */
    uint32_t counting[BATCH_ROOM]; /* 0, 1, 2 and so on: the offsets of consecutive elements */
    Outcode codes[BATCH_ROOM];
    Vec4 clip[BATCH_ROOM];
    Vec4 eye[BATCH_ROOM];    /* if the plan keeps them */
    Vec4 extras[BATCH_ROOM]; /* if the source has them */
    Vec4 fetched[ATTRIB_COUNT][STAGE_RUN];
    /* The processed vertices, then room for those that are made from them. */
    Vec4 vertices[(BATCH_ROOM + MAX_BATCH_VERTICES) * MAX_STRIDE];
} Batch;

void batch_init(Batch *batch, Isa isa);

/* For at most BATCH_VERTICES + 1 elements. */
void batch_process(Batch *batch, const VertexPlan *plan, const Source *source, Selection selection);

#endif
