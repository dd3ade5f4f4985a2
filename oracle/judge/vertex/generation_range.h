/* The texture coordinates that a vertex may get (sections 2.11.2 and 2.11.4). */
#ifndef ORACLE_JUDGE_VERTEX_GENERATION_RANGE_H
#define ORACLE_JUDGE_VERTEX_GENERATION_RANGE_H

#include "oracle/judge/vertex/transformation.h"

/* What a texture unit is to every vertex. */
typedef struct CoordinateSource {
    const RawUnit *unit;
    InexactVector planes[4];
    bool has_matrix; /* that is not the identity */
    InexactMatrix matrix;
} CoordinateSource;

void coordinate_source_init(CoordinateSource *source, const RawUnit *unit);

static inline bool generation_uses_normal(RawGeneration mode) {
    return mode >= GENERATES_SPHERE_MAP;
}

/* `strq` is what the vertex was given. `eye` and `normal` are read only by the modes that need
 * them. */
InexactVector texture_coordinates(const CoordinateSource *source, InexactVector strq,
                                  const InexactVector *object, const InexactVector *eye,
                                  const InexactVector *normal);

#endif
