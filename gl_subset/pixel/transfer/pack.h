/* Texels become client pixels (section 4.3.2). */
#ifndef GL_SUBSET_PIXEL_TRANSFER_PACK_H
#define GL_SUBSET_PIXEL_TRANSFER_PACK_H

#include "gl_subset/pixel/modes.h"
#include "gl_subset/pixel/rectangle.h"
#include "gl_subset/pixel/rows/kernels.h"

/* As glReadPixels: applies the transfer operations of `state`, which may be NULL, and makes
 * luminance the sum of red, green and blue. The caller has claimed the image. */
void pack_buffer_pixels(const RowKernels *kernels, const PixelState *state, TexelPlace from,
                        const ClientPixels *to);

/* As glGetTexImage: no transfer operations, and luminance is red. */
void pack_texture_pixels(const RowKernels *kernels, TexelPlace from, BaseFormat format,
                         const ClientPixels *to);

#endif
