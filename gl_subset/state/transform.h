/* The matrix stacks, the viewport and the clip planes (sections 2.11 and 2.12). */
#ifndef GL_SUBSET_STATE_TRANSFORM_H
#define GL_SUBSET_STATE_TRANSFORM_H

#include "gl_subset/algebra/matrix.h"
#include "gl_subset/api/opengl.h"
#include "gl_subset/state/enables.h"

enum { MATRIX_STACK_DEPTH = 32, MAX_VIEWPORT_SIZE = IMAGE_MAX_SIZE };

enum {
    STACK_MODELVIEW,
    STACK_PROJECTION,
    STACK_TEXTURE0,
    STACK_COUNT = STACK_TEXTURE0 + MAX_TEXTURE_UNITS
};

typedef struct Viewport {
    GLint box[4]; /* x, y, width, height */
    float depth_range[2];
} Viewport;

typedef struct TransformState {
    GLenum matrix_mode;
    Vec4 clip_planes[MAX_CLIP_PLANES]; /* in eye coordinates */
    Viewport viewport;
    Matrix matrices[STACK_COUNT]; /* the top of each stack */
    int32_t pushed[STACK_COUNT];
    Matrix below[STACK_COUNT][MATRIX_STACK_DEPTH - 1];
} TransformState;

#endif
