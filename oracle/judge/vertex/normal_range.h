/* The normals that a vertex may have in eye coordinates (section 2.11.3). */
#ifndef ORACLE_JUDGE_VERTEX_NORMAL_RANGE_H
#define ORACLE_JUDGE_VERTEX_NORMAL_RANGE_H

#include "oracle/judge/leeway/leeway.h"
#include "oracle/judge/vertex/transformation.h"

typedef struct NormalRule {
    InexactMatrix matrix;
    bool has_q; /* of equation 2.1 */
    bool normalizes;
} NormalRule;

NormalRule normal_rule(const RawState *state, const InexactMatrix *modelview, const Leeway *leeway);

/* From a normal and its vertex, in object coordinates. */
InexactVector eye_normal(const NormalRule *rule, InexactVector normal,
                         const InexactVector *position);

#endif
