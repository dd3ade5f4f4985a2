/* The pixel transfer operations (section 3.6.5). Where `state` is NULL they are those of the
 * initial state. */
#ifndef GL_SUBSET_PIXEL_TRANSFER_H
#define GL_SUBSET_PIXEL_TRANSFER_H

#include "gl_subset/pixel/elements.h"
#include "gl_subset/pixel/state.h"
#include "raster/primitive.h"

/* Whether they do more than clamp. */
bool transfer_changes(const PixelState *state, PixelContent content);

/* These two give colours in [0, 1]. */
void transfer_colors(const PixelState *state, Vec4 *colors, int32_t count);
void transfer_color_indices(const PixelState *state, PixelValues *indices, Vec4 *colors,
                            int32_t count);

/* Depths end in [0, 1], and stencil indices as integers of 32 bits. */
void transfer_depths_or_stencil(const PixelState *state, PixelContent content, PixelValues *values,
                                int32_t count);

#endif
