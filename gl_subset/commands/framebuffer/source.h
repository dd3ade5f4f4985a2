/* The read framebuffer as the source of a read or a copy. */
#ifndef GL_SUBSET_COMMANDS_FRAMEBUFFER_SOURCE_H
#define GL_SUBSET_COMMANDS_FRAMEBUFFER_SOURCE_H

#include "gl_subset/context/context.h"
#include "gl_subset/pixel/rectangle.h"

/* The buffer that holds this content; for depth and stencil together, the depth buffer. */
Attachment buffers_find(const Buffers *buffers, PixelContent content);

/* The pixels of the buffers that hold this content, which exist. Unlike a draw, a read or a blit is
 * not confined to the smallest attachment. */
Box buffers_extent(const Buffers *buffers, PixelContent content);

/* Records GL_INVALID_OPERATION when a buffer for this content is missing. */
bool buffers_check(Context *context, const Buffers *buffers, PixelContent content);

/* Returns the first texel of a box that is not empty, finished and ready to read. Its image is
 * never `destination`, has no border for a sampler to skip, and has a reference for the caller. The
 * image is NULL, with the error recorded, when memory runs out. */
TexelPlace source_acquire(Context *context, const Buffers *buffers, Box box, PixelContent content,
                          const Image *destination);

#endif
