/* Which buffers a context draws to and reads from, and what clears them. */
#ifndef GL_SUBSET_FRAMEBUFFER_STATE_H
#define GL_SUBSET_FRAMEBUFFER_STATE_H

#include "backend/target.h"
#include "gl_subset/state/names.h"
#include "gl_subset/state/topic.h"
#include "gl_subset/surface.h"

typedef struct Framebuffer Framebuffer;
typedef struct Renderbuffer Renderbuffer;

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

/* The arguments of glDrawBuffer and glReadBuffer, or INITIAL_BUFFER. */
typedef struct BufferSelection {
    GLenum draw, read;
} BufferSelection;

typedef struct FramebufferState {
    Framebuffer *draw, *read; /* NULL for the window system's */
    /* The objects that glBindFramebuffer made. Their names stay reserved in the share group, which
     * holds those that the EXT and OES binds made. */
    NameTable unshared;
    Renderbuffer *renderbuffer;
    BufferSelection window;
    ClearValues clear;
    Buffers prepared_draw, prepared_read; /* each holds references to its images */
} FramebufferState;

extern const Topic framebuffer_topic, buffer_selection_topic, clear_topic;

/* Returns where fragments go, valid until the next call. NULL, with
 * GL_INVALID_FRAMEBUFFER_OPERATION recorded, when the draw framebuffer is not complete. */
const Buffers *framebuffer_prepare(Context *context);

/* The same, for a call that may leave the colours alone or set every one whatever it was. */
const Buffers *framebuffer_prepare_for(Context *context, FrontUse use);

/* The same for the read framebuffer, whose one colour buffer is the read buffer. */
const Buffers *framebuffer_prepare_read(Context *context);

/* Of the draw framebuffer: one of GL_RED_BITS to GL_STENCIL_BITS. */
int32_t framebuffer_bits(const Context *context, GLenum name);

#endif
