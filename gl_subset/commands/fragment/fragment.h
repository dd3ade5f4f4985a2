/* Turns the per-fragment operations and write masks into a back end's (sections 4.1 and 4.2.2). */
#ifndef GL_SUBSET_COMMANDS_FRAGMENT_FRAGMENT_H
#define GL_SUBSET_COMMANDS_FRAGMENT_FRAGMENT_H

#include "gl_subset/context/context.h"

/* 0xff in each byte of a pixel that glColorMask lets through. */
uint32_t fragment_color_mask(const Context *context);

/* The pixels of a buffer of this size that pass the scissor test. */
Box fragment_scissor(const Context *context, int32_t width, int32_t height);

/* Sets the state's tests, blending and logic operation. Its target is already set. */
void fragment_describe(const Context *context, DrawState *state);

#endif
