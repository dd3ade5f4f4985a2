/* Which buffers a context draws to and reads from, and what clears them. */
#ifndef GL_SUBSET_STATE_FRAMEBUFFERS_H
#define GL_SUBSET_STATE_FRAMEBUFFERS_H

#include "backend/target.h"
#include "gl_subset/object/framebuffer.h"
#include "gl_subset/object/renderbuffer.h"

/* The selected buffers of a complete framebuffer. */
typedef struct Buffers {
    Target target;
    int32_t width, height; /* of what all the attachments cover */
    uint32_t color_mask;   /* 0xff in each byte of a pixel that the colour buffers store */
    GLenum depth_format, stencil_format; /* an object's internal formats, or GL_NONE */
} Buffers;

typedef struct ClearValues {
    float color[4]; /* in [0, 1] */
    float index;
    float depth; /* in [0, 1] */
    int32_t stencil;
    float accum[4]; /* in [-1, 1] */
} ClearValues;

/* The window system's selection until a call changes it: GL_BACK, or GL_FRONT on a single-buffered
 * surface. In EGL one context may draw to both kinds. No GL name of a buffer has this value. */
enum { INITIAL_BUFFER = 1 };

typedef struct FramebufferState {
    Framebuffer *draw, *read; /* NULL for the window system's */
    /* The objects that glBindFramebuffer made. Their names stay reserved in the share group, which
     * holds those that the EXT and OES binds made. */
    NameTable unshared;
    Renderbuffer *renderbuffer;
    BufferSelection window; /* either may be INITIAL_BUFFER */
    ClearValues clear;
    Buffers prepared_draw, prepared_read; /* each holds references to its images */
} FramebufferState;

#endif
