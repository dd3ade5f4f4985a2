/* Which buffers a context draws to and reads from, and what clears them. */
#ifndef GL_SUBSET_FRAMEBUFFER_STATE_H
#define GL_SUBSET_FRAMEBUFFER_STATE_H

#include <GL/gl.h>

#include "raster/target.h"

typedef struct Context Context;
typedef struct Framebuffer Framebuffer;
typedef struct Renderbuffer Renderbuffer;

enum { MAX_COLOR_ATTACHMENTS = 8 };

/* The selected buffers of a complete framebuffer. It holds a reference to each image. */
typedef struct Buffers {
    Target target;
    int32_t width, height;
    uint32_t color_mask; /* 0xff in each byte of a pixel that the colour buffers store */
} Buffers;

typedef struct ClearValues {
    float color[4]; /* in [0, 1] */
    float depth;    /* in [0, 1] */
    int32_t stencil;
    float accum[4]; /* in [-1, 1] */
} ClearValues;

typedef struct FramebufferState {
    Framebuffer *draw, *read; /* NULL for the window system's */
    Renderbuffer *renderbuffer;
    GLenum window_draw_buffer, window_read_buffer;
    ClearValues clear;
    Buffers drawn; /* what the last DrawState names */
} FramebufferState;

/* Starts from zeroed state. */
void framebuffer_state_init(Context *context);
void framebuffer_state_destroy(Context *context);

/* Selects the initial draw and read buffers, when a context first has a surface. */
void framebuffer_select_defaults(Context *context, bool double_buffered);

/* Returns where fragments go, valid until the next call. NULL, with
 * GL_INVALID_FRAMEBUFFER_OPERATION recorded, when the draw framebuffer is not complete. */
const Buffers *framebuffer_prepare(Context *context);

/* Whether the window system's front buffer is a draw buffer. */
bool framebuffer_draws_to_front(const Context *context);

/* Answers the one-value queries that depend on the bound framebuffers: GL_DRAW_BUFFER,
 * GL_READ_BUFFER, GL_*_BITS, GL_DOUBLEBUFFER and the framebuffer and renderbuffer bindings. */
GLint framebuffer_query(Context *context, GLenum name);

#endif
