/* The polynomial maps and grids of the evaluators (section 5.1). */
#ifndef GL_SUBSET_STATE_EVALUATOR_H
#define GL_SUBSET_STATE_EVALUATOR_H

#include "backend/primitive.h"
#include "gl_subset/api/map_targets.h"

typedef struct MapAxis {
    int32_t order;
    float low, high;
} MapAxis;

/* A one-dimensional map has order 1 in v. */
typedef struct Map {
    MapAxis u, v;
    Vec4 *points; /* v varies fastest; NULL for the initial map */
} Map;

typedef struct Grids {
    int32_t segments1, segments2[2];
    float domain1[2], domain2[2][2];
} Grids;

typedef struct EvaluatorState {
    Map maps[2][MAP_TARGETS]; /* by dimensions - 1, then EvalTarget */
    Grids grids;
    bool is_filling; /* glEvalMesh2 is making the present strip */
} EvaluatorState;

#endif
