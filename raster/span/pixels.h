/* A colour in each lane, and its conversion from and to pixels. */
#ifndef RASTER_SPAN_PIXELS_H
#define RASTER_SPAN_PIXELS_H

#include "simd/lanes.h"

/* Components run from 0 to 255. */
typedef struct Color {
    F r, g, b, a;
} Color;

INLINE F unit(F component) {
    return component * (1.0f / 255.0f);
}

INLINE Color splat_color(const float components[4]) {
    return (Color){splat(components[0]), splat(components[1]), splat(components[2]),
                   splat(components[3])};
}

INLINE Color lerp_color(Color a, Color b, F weight) {
    return (Color){lerp(a.r, b.r, weight), lerp(a.g, b.g, weight), lerp(a.b, b.b, weight),
                   lerp(a.a, b.a, weight)};
}

INLINE Color select_color(Mask mask, Color set, Color clear) {
    return (Color){select_f(mask, set.r, clear.r), select_f(mask, set.g, clear.g),
                   select_f(mask, set.b, clear.b), select_f(mask, set.a, clear.a)};
}

INLINE F component(U pixels, int32_t byte) {
    return to_float(byte_of(pixels, byte));
}

INLINE Color unpack(U pixels) {
    return (Color){component(pixels, 0), component(pixels, 1), component(pixels, 2),
                   component(pixels, 3)};
}

/* No colour is NaN or huge, so saturating after the rounding equals clamping before it. */
INLINE U pack(Color color) {
    return pack_saturated(round_f(color.r), round_f(color.g), round_f(color.b), round_f(color.a));
}

#endif
