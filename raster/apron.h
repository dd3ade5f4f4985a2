/* The apron is one texel on each side of an image. It holds what a filter finds there: the far
 * side's texel under REPEAT, and otherwise the border. So the kernels wrap one index, not four. */
#ifndef RASTER_APRON_H
#define RASTER_APRON_H

#include "backend/texture_state.h"

/* Whether the sampler can read the image as it is. */
bool apron_is_ready(const Image *image, const Sampler *sampler);

/* Makes it so; an image with a border also gets its interior. No queued draw of the caller's may
 * use the image. False when memory runs out. */
bool apron_prepare(Image *image, const Sampler *sampler);

#endif
