/* Aprons, for a back end that wants them. Nothing else need know of them.
 *
 * The apron is one texel on each side of an image. It holds what a filter finds there: the far
 * side's texel under REPEAT, and otherwise the border. So a sampler wraps one index, not four.
 *
 * An image has one apron, for the wrap modes and border colour that it was last prepared with, and
 * image_changed() makes it stale. Back ends that share an image may prepare it at the same time. */
#ifndef BACKEND_APRON_H
#define BACKEND_APRON_H

#include "backend/texture_state.h"

/* Whether the sampler can read the image as it is. */
bool apron_is_ready(const Image *image, const Sampler *sampler);

/* Makes it so. No queued draw of the caller's may use the image. False when memory runs out. */
bool apron_prepare(Image *image, const Sampler *sampler);

/* What to sample, once that is so. For an image with a border it is a copy without one, whose
 * apron holds the border. It lives as long as the image. */
static inline const Image *apron_interior(const Image *image) {
    return image->shape.border ? image->interior : image;
}

#endif
