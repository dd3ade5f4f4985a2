/* The per-fragment operations and write masks (sections 4.1 and 4.2.2). */
#ifndef GL_SUBSET_STATE_FRAGMENT_H
#define GL_SUBSET_STATE_FRAGMENT_H

#include "backend/draw_state.h"
#include "gl_subset/state/topic.h"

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

extern const Topic fragment_topic;

/* 0xff in each byte of a pixel that glColorMask lets through. */
uint32_t fragment_color_mask(const Context *context);

/* The pixels of a buffer of this size that pass the scissor test. */
Box fragment_scissor(const Context *context, int32_t width, int32_t height);

/* Sets the state's tests, blending and logic operation. Its target is already set. */
void fragment_describe(const Context *context, DrawState *state);

/* GL's x, y, width and height, where the far edges stop at INT32_MAX. */
static inline Box box_from_rectangle(const GLint rectangle[4]) {
    const int64_t x1 = (int64_t)rectangle[0] + rectangle[2];
    const int64_t y1 = (int64_t)rectangle[1] + rectangle[3];
    return (Box){rectangle[0], rectangle[1], x1 < INT32_MAX ? (int32_t)x1 : INT32_MAX,
                 y1 < INT32_MAX ? (int32_t)y1 : INT32_MAX};
}

#endif
