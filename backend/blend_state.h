/* Blend factors and equations. */
#ifndef BACKEND_BLEND_STATE_H
#define BACKEND_BLEND_STATE_H

#include <stdbool.h>

/* Each odd factor is one minus the even factor before it. */
typedef enum {
    FACTOR_ZERO,
    FACTOR_ONE,
    FACTOR_SRC_COLOR,
    FACTOR_ONE_MINUS_SRC_COLOR,
    FACTOR_SRC_ALPHA,
    FACTOR_ONE_MINUS_SRC_ALPHA,
    FACTOR_DST_COLOR,
    FACTOR_ONE_MINUS_DST_COLOR,
    FACTOR_DST_ALPHA,
    FACTOR_ONE_MINUS_DST_ALPHA,
    FACTOR_CONSTANT_COLOR,
    FACTOR_ONE_MINUS_CONSTANT_COLOR,
    FACTOR_CONSTANT_ALPHA,
    FACTOR_ONE_MINUS_CONSTANT_ALPHA,
    FACTOR_SRC_ALPHA_SATURATE, /* a source factor only */
} BlendFactor;

typedef enum {
    EQUATION_ADD,
    EQUATION_SUBTRACT,
    EQUATION_REVERSE_SUBTRACT,
    EQUATION_MIN,
    EQUATION_MAX,
} BlendEquation;

typedef struct BlendRule {
    BlendFactor source, destination;
    BlendEquation equation;
} BlendRule;

static inline bool same_rule(BlendRule a, BlendRule b) {
    return a.source == b.source && a.destination == b.destination && a.equation == b.equation;
}

typedef struct Blend {
    BlendRule rgb, alpha;
    float constant[4]; /* in [0, 1] */
} Blend;

#define BLEND_OFF ((Blend){.rgb.source = FACTOR_ONE, .alpha.source = FACTOR_ONE})

#endif
