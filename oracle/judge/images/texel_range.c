#include "oracle/judge/images/texel_range.h"

#include "oracle/judge/images/shadow.h"

static void note_miss(const Image *image, TexelBounds bounds, const Leeway *leeway) {
    leeway->consulted->unknown_texel = bounds_miss(shadow_of(image)->demands, bounds);
}

ColorRange texel_color_range(const Image *image, TexelIndex at, const Leeway *leeway) {
    const ImageShadow *shadow = shadow_of(image);
    const ShadowLayer *layer = shadow ? &shadow->layers[ASPECT_COLOR] : NULL;
    if (!layer || (layer->rest.knowledge == TEXEL_AS_STORED && !layer->texels && !layer->ledger)) {
        return color_exactly(vec_from_pixel(image_row(image, at.y, at.z)[at.x]));
    }
    const TexelBounds bounds = shadow_read(image, ASPECT_COLOR, at);
    if (bounds.knowledge == TEXEL_BOUNDED) {
        return bounds_color(bounds);
    }
    note_miss(image, bounds, leeway);
    return color_anything();
}

DepthRange texel_depth_range(const Image *image, TexelIndex at, const Leeway *leeway) {
    const TexelBounds bounds = shadow_read(image, ASPECT_DEPTH, at);
    if (bounds.knowledge == TEXEL_BOUNDED) {
        return (DepthRange){bounds.low, bounds.high, bounds.source};
    }
    note_miss(image, bounds, leeway);
    return (DepthRange){0, DEPTH_MAX, FINGERPRINT_NONE};
}

StencilChoices texel_stencil_choices(const Image *image, TexelIndex at) {
    const TexelBounds bounds = shadow_read(image, ASPECT_STENCIL, at);
    if (bounds.knowledge == TEXEL_BOUNDED) {
        return (StencilChoices){{(uint8_t)bounds.low, (uint8_t)bounds.high}};
    }
    return (StencilChoices){.unknown = bounds_miss(shadow_of(image)->demands, bounds)};
}
