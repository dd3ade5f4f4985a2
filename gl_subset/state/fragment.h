/* The per-fragment operations and write masks (sections 4.1 and 4.2.2). */
#ifndef GL_SUBSET_STATE_FRAGMENT_H
#define GL_SUBSET_STATE_FRAGMENT_H

#include "backend/draw_state.h"
#include "gl_subset/api/opengl.h"

typedef struct ColorState {
    GLenum alpha_func;
    float alpha_reference;
    Blend blend;
    GLenum logic_op;
    bool mask[4];
    GLuint index_mask;
} ColorState;

typedef struct DepthState {
    GLenum func;
    bool mask;
} DepthState;

typedef struct StencilState {
    GLenum func;
    GLint reference;
    GLuint value_mask, write_mask;
    StencilOp fail, depth_fail, depth_pass;
} StencilState;

/* It has no effect, as no buffer is multisampled. */
typedef struct SampleCoverage {
    float value;
    bool invert;
} SampleCoverage;

typedef struct FragmentState {
    ColorState color;
    DepthState depth;
    StencilState stencil;
    GLint scissor[4]; /* x, y, width, height */
    SampleCoverage coverage;
} FragmentState;

#endif
