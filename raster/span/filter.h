/* Reads the texels of a fetch and filters them (sections 3.8.8 and 3.8.14). */
#ifndef RASTER_SPAN_FILTER_H
#define RASTER_SPAN_FILTER_H

#include "raster/span/depth_stencil.h"

/* This is lerp(), with its exact difference taken where the CPU has units to spare. */
INLINE F filter_pair(Pairs pairs, int32_t byte, F weight) {
    const I left = byte_of(pairs.left, byte);
    return to_float(left) + to_float(byte_of(pairs.right, byte) - left) * weight;
}

INLINE F filter_square(TexelSquare square, int32_t byte, const Fetch *fetch) {
    return lerp(filter_pair(square.bottom, byte, fetch->weight[0]),
                filter_pair(square.top, byte, fetch->weight[0]), fetch->weight[1]);
}

/* Spends nothing on the components that the format lacks or repeats. */
INLINE Color filter_bilinear(const SampledUnit *unit, TexelSquare square, const Fetch *fetch) {
    Color color = {splat(0.0f), splat(0.0f), splat(0.0f), splat(255.0f)};
    if (unit->sets_color) {
        color.r = color.g = color.b = filter_square(square, 0, fetch);
    }
    if (unit->sampler.format >= BASE_RGB) {
        color.g = filter_square(square, 1, fetch);
        color.b = filter_square(square, 2, fetch);
    }
    if (unit->sets_alpha) {
        color.a = filter_square(square, 3, fetch);
    }
    return color;
}

INLINE Color filter_planar(const SampledUnit *unit, const SampledLevel *level, const Fetch *fetch,
                           bool nearest) {
    return nearest ? unpack(gather(level->texels, fetch->index))
                   : filter_bilinear(unit, gather_square(level->texels, fetch->index), fetch);
}

/* No slice lies past the apron, but where one would be read its weight is 0. */
OUT_OF_LINE void filter_volume(const SampledUnit *unit, const Fetch *fetch, Color *out) {
    const SampledLevel *level = fetch->level;
    const Mask alone = equal_f(fetch->weight[2], splat(0.0f));
    const I step = (I)select_u(alone, splat_u(0), splat_u((uint32_t)level->slice_stride));
    const Indices far[] = {{fetch->index[0].vector + step}, {fetch->index[1].vector + step}};
    Color colors[2];
    for (int32_t i = 0; i < 2; i++) {
        colors[i] =
            filter_bilinear(unit, gather_square(level->texels, i ? far : fetch->index), fetch);
    }
    *out = lerp_color(colors[0], colors[1], fetch->weight[2]);
}

INLINE F depth_texel(const SampledUnit *unit, U texel, I reference) {
    if (unit->sampler.compares) {
        return select_f(passes_depth(unit->shadow, reference, texel), splat(255.0f), splat(0.0f));
    }
    return to_float((I)(texel >> DEPTH_SHIFT)) * (255.0f / (float)DEPTH_MAX);
}

INLINE F filter_depth_pair(const SampledUnit *unit, Pairs pairs, I reference, F weight) {
    return lerp(depth_texel(unit, pairs.left, reference), depth_texel(unit, pairs.right, reference),
                weight);
}

/* The third weight is the r coordinate. */
OUT_OF_LINE void filter_depth(const SampledUnit *unit, const Fetch *fetch, Color *out) {
    const SampledLevel *level = fetch->level;
    const TexelSquare square = gather_square(level->texels, fetch->index);
    const I reference = round_f(clamp(fetch->weight[2], 0.0f, 1.0f) * (float)DEPTH_MAX);
    const F value =
        lerp(filter_depth_pair(unit, square.bottom, reference, fetch->weight[0]),
             filter_depth_pair(unit, square.top, reference, fetch->weight[0]), fetch->weight[1]);
    const F color = unit->sets_color ? value : splat(0.0f);
    *out = (Color){color, color, color, unit->sets_alpha ? value : splat(255.0f)};
}

#endif
