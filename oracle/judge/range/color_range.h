/* Ranges of colours, and arithmetic that gives every result its operands can. */
#ifndef ORACLE_JUDGE_RANGE_COLOR_RANGE_H
#define ORACLE_JUDGE_RANGE_COLOR_RANGE_H

#ifdef __SSE__
#include <xmmintrin.h>
#endif

#include "backend/primitive.h"
#include "oracle/judge/range/range.h"

/* In 255ths. A value this near a tie may round either way when a driver rounds between stages... */
#define ROUNDING_SLACK (1.0f / 128)
/* ...and this near when it stores a fragment. */
#define STORE_SLACK 0.1f

enum { RED, GREEN, BLUE, ALPHA, CHANNELS };

/* A range for each component, from 0 to 255. */
typedef struct ColorRange {
    Vec4 low, high;
} ColorRange;

typedef int32_t IntChannels __attribute__((vector_size(16)));

static inline Vec4 splat(float x) {
    return (Vec4){x, x, x, x};
}

static inline Vec4 vec_select(IntChannels mask, Vec4 a, Vec4 b) {
    return (Vec4)((mask & (IntChannels)a) | (~mask & (IntChannels)b));
}

#ifdef __SSE__ /* gcc makes four instructions of each selection */
#define vec_min _mm_min_ps
#define vec_max _mm_max_ps
#else
static inline Vec4 vec_min(Vec4 a, Vec4 b) {
    return vec_select(a < b, a, b);
}

static inline Vec4 vec_max(Vec4 a, Vec4 b) {
    return vec_select(a > b, a, b);
}
#endif

/* To nearest, for magnitudes under 2^22: the sum has no bits left for a fraction. */
static inline Vec4 vec_round(Vec4 x) {
    return (x + 0x1.8p23f) - 0x1.8p23f;
}

static inline Vec4 vec_floor(Vec4 x) {
    const Vec4 nearest = vec_round(x);
    return vec_select(nearest > x, nearest - 1.0f, nearest);
}

static inline Vec4 vec_from_pixel(uint32_t pixel) {
    const int32_t bits = (int32_t)pixel, high = (int32_t)(pixel >> 16);
    const IntChannels placed =
        (IntChannels){bits, bits, high, high} & (IntChannels){0xff, 0xff00, 0xff, 0xff00};
    return __builtin_convertvector(placed, Vec4) * (Vec4){1, 0x1p-8f, 1, 0x1p-8f};
}

/* A colour of the GL state, whose components lie in [0, 1]. */
static inline Vec4 vec_from_state(const float c[CHANNELS]) {
    return (Vec4){c[RED], c[GREEN], c[BLUE], c[ALPHA]} * 255.0f;
}

/* Each component is a whole number from 0 to 255. */
static inline uint32_t vec_to_pixel(Vec4 color) {
    const IntChannels c = __builtin_convertvector(color, IntChannels);
    return pack_rgba((uint8_t)c[RED], (uint8_t)c[GREEN], (uint8_t)c[BLUE], (uint8_t)c[ALPHA]);
}

static inline ColorRange color_exactly(Vec4 color) {
    return (ColorRange){color, color};
}

static inline ColorRange color_anything(void) {
    return (ColorRange){splat(0), splat(255)};
}

static inline ColorRange color_widen(ColorRange a, float slack) {
    return (ColorRange){a.low - slack, a.high + slack};
}

static inline ColorRange color_hull(ColorRange a, ColorRange b) {
    return (ColorRange){vec_min(a.low, b.low), vec_max(a.high, b.high)};
}

static inline ColorRange color_clamp(ColorRange a) {
    return (ColorRange){vec_min(vec_max(a.low, splat(0)), splat(255)),
                        vec_max(vec_min(a.high, splat(255)), splat(0))};
}

static inline ColorRange color_round(ColorRange a, float slack) {
    return (ColorRange){vec_round(a.low - slack), vec_round(a.high + slack)};
}

/* A driver may keep a value as it is, or round it to 8 bits. */
static inline ColorRange color_may_round(ColorRange a) {
    return color_hull(a, color_round(a, ROUNDING_SLACK));
}

static inline ColorRange color_alpha(ColorRange a) {
    return (ColorRange){splat(a.low[ALPHA]), splat(a.high[ALPHA])};
}

/* The colour of one with the alpha of the other. */
static inline ColorRange color_join(ColorRange rgb, ColorRange alpha) {
    const IntChannels is_rgb = {-1, -1, -1, 0};
    return (ColorRange){vec_select(is_rgb, rgb.low, alpha.low),
                        vec_select(is_rgb, rgb.high, alpha.high)};
}

static inline ColorRange color_complement(ColorRange a) {
    return (ColorRange){255.0f - a.high, 255.0f - a.low};
}

static inline ColorRange color_add(ColorRange a, ColorRange b) {
    return (ColorRange){a.low + b.low, a.high + b.high};
}

static inline ColorRange color_subtract(ColorRange a, ColorRange b) {
    return (ColorRange){a.low - b.high, a.high - b.low};
}

static inline ColorRange color_min(ColorRange a, ColorRange b) {
    return (ColorRange){vec_min(a.low, b.low), vec_min(a.high, b.high)};
}

static inline ColorRange color_max(ColorRange a, ColorRange b) {
    return (ColorRange){vec_max(a.low, b.low), vec_max(a.high, b.high)};
}

/* a * b / 255. */
static inline ColorRange color_multiply(ColorRange a, ColorRange b) {
    const Vec4 low_low = a.low * b.low, low_high = a.low * b.high;
    const Vec4 high_low = a.high * b.low, high_high = a.high * b.high;
    return (ColorRange){
        vec_min(vec_min(low_low, low_high), vec_min(high_low, high_high)) * (1.0f / 255),
        vec_max(vec_max(low_low, low_high), vec_max(high_low, high_high)) * (1.0f / 255),
    };
}

/* For one weight in [0, 1] in each component. */
static inline ColorRange color_mix(ColorRange a, ColorRange b, Vec4 weight) {
    return (ColorRange){a.low + (b.low - a.low) * weight, a.high + (b.high - a.high) * weight};
}

/* The weight runs to 255. It has one value at a time, so w and 1 - w do not vary apart. */
static inline ColorRange color_lerp(ColorRange a, ColorRange b, ColorRange weight) {
    return color_hull(color_mix(a, b, weight.low * (1.0f / 255)),
                      color_mix(a, b, weight.high * (1.0f / 255)));
}

static inline bool color_contains(ColorRange outer, ColorRange inner) {
    const IntChannels outside = (inner.low < outer.low) | (inner.high > outer.high);
    return !(outside[RED] | outside[GREEN] | outside[BLUE] | outside[ALPHA]);
}

/* How far past 0 or 255 it reaches. */
static inline float overshoot_of(ColorRange color) {
    const Vec4 past = vec_max(vec_max(-color.low, color.high - 255.0f), splat(0));
    return (float)max_double(max_double(past[RED], past[GREEN]),
                             max_double(past[BLUE], past[ALPHA]));
}

static inline bool color_is_wider(ColorRange color, float width) {
    return !color_contains((ColorRange){color.low, color.low + width}, color);
}

#endif
