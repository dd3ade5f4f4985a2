/* RawMatrix.rounded and RawVector.rounded, which are kept only for a back end that takes them. */
#ifndef GL_SUBSET_STATE_ROUNDING_H
#define GL_SUBSET_STATE_ROUNDING_H

#include "gl_subset/state/transform.h"

typedef struct LightRounding {
    Vec4 position, spot_direction;
} LightRounding;

typedef struct RoundingState {
    Matrix matrices[STACK_COUNT][MATRIX_STACK_DEPTH];
    LightRounding lights[MAX_LIGHTS];
    Vec4 clip_planes[MAX_CLIP_PLANES];
    Vec4 eye_planes[MAX_TEXTURE_UNITS][4];
} RoundingState;

#endif
