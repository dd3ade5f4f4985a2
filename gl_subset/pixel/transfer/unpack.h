/* Client pixels become texels (section 3.6.4). */
#ifndef GL_SUBSET_PIXEL_TRANSFER_UNPACK_H
#define GL_SUBSET_PIXEL_TRANSFER_UNPACK_H

#include "backend/texture_state.h"
#include "gl_subset/pixel/modes.h"
#include "gl_subset/pixel/rectangle.h"
#include "gl_subset/pixel/rows/kernels.h"

/* Applies the transfer operations of `state`, which may be NULL for all but colour indices. Colours
 * are stored as `format`. Depths alone leave the stencil bits undefined, and stencil indices alone
 * the depth bits. The caller has claimed the image, which does not overlap the source. */
void unpack_pixels(const RowKernels *kernels, const PixelState *state, const ClientPixels *from,
                   TexelPlace to, BaseFormat format);

/* Copies texels as they are. */
void copy_texels(const RowKernels *kernels, TexelPlace from, TexelPlace to, int32_t width,
                 int32_t height);

#endif
