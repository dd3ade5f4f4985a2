/* What the evaluators can map (table 5.1). */
#ifndef GL_SUBSET_API_MAP_TARGETS_H
#define GL_SUBSET_API_MAP_TARGETS_H

#include <stdint.h>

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

enum { MAP_TARGETS = EVAL_VERTEX4 + 1 };

static const int32_t map_components[MAP_TARGETS] = {4, 1, 3, 1, 2, 3, 4, 3, 4};

#endif
