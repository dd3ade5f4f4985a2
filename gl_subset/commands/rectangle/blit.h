/* A copy from the read framebuffer to the draw framebuffer, with no fragment operations. */
#ifndef GL_SUBSET_COMMANDS_RECTANGLE_BLIT_H
#define GL_SUBSET_COMMANDS_RECTANGLE_BLIT_H

#include "gl_subset/context/context.h"
#include "gl_subset/pixel/stretch.h"

typedef struct Blit {
    const Buffers *from, *to;
    Box source; /* in the read framebuffer, which it may leave */
    Stretch stretch;
    Filter filter;
    uint32_t color_mask;
} Blit;

/* Copies those of the buffers in `mask` that both framebuffers have, within the scissor box. */
void blit_buffers(Context *context, const Blit *blit, GLbitfield mask);

#endif
