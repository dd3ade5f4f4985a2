#include "oracle/judge/images/texel_range.h"

static uint32_t texel_bits(const Image *image, TexelIndex at) {
    return image_row(image, at.y, at.z)[at.x];
}

ColorRange texel_color_range(const Image *image, TexelIndex at, const Leeway *leeway) {
    const ColorRange color = color_exactly(vec_from_pixel(texel_bits(image, at)));
    return leeway->inexact_texels ? color_may_round(color_clamp(color_widen(color, 0.5f))) : color;
}

DepthRange texel_depth_range(const Image *image, TexelIndex at, const Leeway *leeway) {
    const Range depth = range_around(texel_bits(image, at) >> DEPTH_SHIFT, leeway->depth_step);
    const Range kept = range_clamp(depth, 0, DEPTH_MAX);
    return (DepthRange){(uint32_t)kept.low, (uint32_t)kept.high, FINGERPRINT_NONE};
}

StencilChoices texel_stencil_choices(const Image *image, TexelIndex at) {
    const uint8_t value = (uint8_t)texel_bits(image, at);
    return (StencilChoices){{value, value}};
}
