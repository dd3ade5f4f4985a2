/* The polynomial maps and grids of the evaluators (section 5.1). */
#ifndef GL_SUBSET_VERTEX_EVALUATOR_H
#define GL_SUBSET_VERTEX_EVALUATOR_H

#include "backend/primitive.h"
#include "gl_subset/state/enables.h"

enum { MAX_EVAL_ORDER = 30 };

/* In the order of GL's names. */
typedef enum {
    EVAL_COLOR,
    EVAL_INDEX,
    EVAL_NORMAL,
    EVAL_TEXCOORD1,
    EVAL_TEXCOORD4 = EVAL_TEXCOORD1 + 3,
    EVAL_VERTEX3,
    EVAL_VERTEX4,
} EvalTarget;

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
} EvaluatorState;

extern const int32_t map_components[MAP_TARGETS]; /* by EvalTarget */
extern const Topic evaluator_topic;

/* The map's control points, with the components that the target lacks as 0, 0, 0, 1. */
const Vec4 *map_points(const Map *map, EvalTarget target);

#endif
