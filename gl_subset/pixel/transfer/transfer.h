/* The pixel transfer operations (section 3.6.5). Where `state` is NULL they are those of the
 * initial state. */
#ifndef GL_SUBSET_PIXEL_TRANSFER_TRANSFER_H
#define GL_SUBSET_PIXEL_TRANSFER_TRANSFER_H

#include "backend/primitive.h"
#include "gl_subset/pixel/elements.h"
#include "gl_subset/pixel/modes.h"

/* Whether they change any value. */
bool transfer_changes(const PixelState *state, PixelContent content);

/* The colours are not clamped, unless they are mapped. */
void transfer_colors(const PixelState *state, Vec4 *colors, int32_t count);

/* `type` is that of the indices in client memory. The colours are in [0, 1]. */
void transfer_color_indices(const PixelState *state, GLenum type, PixelValues *indices,
                            Vec4 *colors, int32_t count);

/* Depths end in [0, 1], and stencil indices as integers, which may be negative. */
void transfer_depths_or_stencil(const PixelState *state, PixelContent content, PixelValues *values,
                                int32_t count);

#endif
