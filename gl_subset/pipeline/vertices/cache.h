/* Takes a portion's vertices from their source to window coordinates, and holds them. */
#ifndef GL_SUBSET_PIPELINE_VERTICES_CACHE_H
#define GL_SUBSET_PIPELINE_VERTICES_CACHE_H

#include "gl_subset/pipeline/vertices/stages.h"
#include "gl_subset/state/arrays.h"
#include "gl_subset/vertex/mesh.h"

enum { CACHE_ROOM = PORTION_VERTICES + 2 * MAX_STAGE_LANES };

/* Attributes that vary come from the mesh, or without one from the open arrays. */
typedef struct VertexSource {
    AttributeSet varying;
    AttributeSet extras; /* empty, or the edge flag or the point size, which no stage needs */
    const Mesh *mesh;
    const VertexArray *arrays;
    const Vec4 *current;
} VertexSource;

typedef struct VertexCache {
    int32_t count;
    Stages *wide_stages;
    Stages *narrow_stages;         /* four lanes, which are quicker for four vertices or fewer */
    uint32_t counting[CACHE_ROOM]; /* 0, 1, 2 and so on: the offsets of consecutive elements */
    Outcode codes[CACHE_ROOM];
    Vec4 clip[CACHE_ROOM];
    Vec4 eye[CACHE_ROOM];    /* if the plan keeps them */
    Vec4 extras[CACHE_ROOM]; /* if the source has them */
    Vec4 fetched[ATTRIB_COUNT][STAGE_RUN];
    /* The processed vertices, then room for those that are made from them. */
    Vec4 vertices[(CACHE_ROOM + MAX_BATCH_VERTICES) * MAX_STRIDE];
} VertexCache;

void cache_init(VertexCache *cache, Isa isa);

/* For at most PORTION_VERTICES + 1 elements. */
void cache_process(VertexCache *cache, const VertexPlan *plan, const VertexSource *source,
                   Selection selection);

/* In place of that: says where each attribute's values are, one for each element if it varies. */
void cache_fetch(VertexCache *cache, const VertexSource *source, Selection selection,
                 const Vec4 *values[ATTRIB_COUNT]);

#endif
