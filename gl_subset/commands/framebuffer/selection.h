/* Selecting the buffers to draw to and to read from (sections 4.2.1 and 4.3.2). */
#ifndef GL_SUBSET_COMMANDS_FRAMEBUFFER_SELECTION_H
#define GL_SUBSET_COMMANDS_FRAMEBUFFER_SELECTION_H

#include "gl_subset/context/context.h"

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
