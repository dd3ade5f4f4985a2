/* The pixel transfer operations (section 3.6.5), on arrays of values. Where `state` is NULL they
 * are those of the initial state. */
#ifndef GL_SUBSET_PIXEL_TRANSFER_H
#define GL_SUBSET_PIXEL_TRANSFER_H

#include "gl_subset/pixel/elements.h"
#include "gl_subset/pixel/state.h"

/* Whether they do more than clamp. */
bool transfer_changes(const PixelState *state, PixelContent content);

/* Colours come as R, G, B, A. Colours and depths end in [0, 1], a colour index as a colour, and a
 * stencil index as an integer. Depth and stencil go through separately. */
void transfer_apply(const PixelState *state, PixelContent content, PixelValues *values,
                    int32_t count);

#endif
