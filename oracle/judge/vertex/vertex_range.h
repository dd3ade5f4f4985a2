/* All that a driver may make of one vertex. Its values are worked out when they are first needed.
 */
#ifndef ORACLE_JUDGE_VERTEX_VERTEX_RANGE_H
#define ORACLE_JUDGE_VERTEX_VERTEX_RANGE_H

#include "oracle/judge/leeway/leeway.h"
#include "oracle/judge/vertex/generation_range.h"
#include "oracle/judge/vertex/lighting_range.h"
#include "oracle/judge/vertex/normal_range.h"

/* Each is linear along an edge, in clip coordinates (section 2.14.8). */
typedef enum {
    DATUM_CLIP,
    DATUM_EYE,
    DATUM_FOG,    /* what is interpolated, and then the fog coordinate as it was given */
    DATUM_COLORS, /* plus 2 * face, and plus 1 for the secondary one */
    DATUM_COORDINATES = DATUM_COLORS + 2 * FACE_COUNT, /* plus the unit */
    DATUM_COUNT = DATUM_COORDINATES + MAX_TEXTURE_UNITS,
} VertexDatum;

typedef uint32_t DatumSet;    /* a bit for each VertexDatum */
typedef uint32_t BoundarySet; /* a bit for each Boundary of clipping_range.h */

typedef struct RangedVertex {
    DatumSet known;
    BoundarySet beyond, near; /* those that it is surely outside, and not surely inside */
    uint32_t index;           /* in the batch */
    /* NULL for a vertex of the batch. Clipping made the others, at t of the way between two. */
    const struct RangedVertex *from, *to;
    Inexact t;
    InexactVector data[DATUM_COUNT];
} RangedVertex;

/* What a batch's state is to every vertex. */
typedef struct VertexRules {
    const RawBatch *batch;
    const Leeway *leeway;
    InexactMatrix modelview, to_clip;
    DatumSet of_face[FACE_COUNT]; /* what a figure needs */
    bool fogs_vertices;           /* DATUM_FOG is the factor */
    bool fogs_radially;           /* by each fragment's true distance */
    /* The rest waits for the first vertex that needs it. */
    bool is_ready, coordinates_use_normal, coordinates_use_eye;
    NormalRule normals;
    Lamp lamps[MAX_LIGHTS];
    CoordinateSource sources[MAX_TEXTURE_UNITS];
} VertexRules;

void vertex_rules_init(VertexRules *rules, const RawBatch *batch, const Leeway *leeway);

/* Starts a vertex of the batch, with its clip coordinates. */
void vertex_place(const VertexRules *rules, uint32_t index, RangedVertex *vertex);

/* For one that clipping made, its two parents have those data already. */
void vertex_complete(VertexRules *rules, RangedVertex *vertex, DatumSet wanted);

/* The face whose colours a polygon of this face takes. */
static inline Face colored_face(const VertexRules *rules, Face face) {
    const RawLighting *lighting = &rules->batch->state->lighting;
    return lighting->enabled && lighting->two_side ? face : FACE_FRONT;
}

/* For a vertex of the batch that has DATUM_EYE. */
LitSurface vertex_surface(VertexRules *rules, const RangedVertex *vertex, Face face);

/* What to interpolate for fog, from a vertex that has DATUM_FOG and DATUM_EYE. */
Inexact vertex_fog(const VertexRules *rules, const RangedVertex *vertex);

#endif
