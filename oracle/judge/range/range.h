/* Ranges of values, and arithmetic that gives every result its operands can. */
#ifndef ORACLE_JUDGE_RANGE_RANGE_H
#define ORACLE_JUDGE_RANGE_RANGE_H

#include "backend/primitive.h"
#include "oracle/model/notation.h"

/* In 255ths. A value this near a tie may round either way when a driver rounds between stages... */
#define ROUNDING_SLACK (1.0f / 128)
/* ...and this near when it stores a fragment. */
#define STORE_SLACK 0.1f

typedef struct Range {
    double low, high;
} Range;

/* A range for each component, from 0 to 255. */
typedef struct ColorRange {
    Vec4 low, high;
} ColorRange;

typedef int32_t IntChannels __attribute__((vector_size(16)));

static inline double min_double(double a, double b) {
    return a < b ? a : b;
}

static inline double max_double(double a, double b) {
    return a > b ? a : b;
}

static inline Range range_around(double value, double radius) {
    return (Range){value - radius, value + radius};
}

static inline Range range_hull(Range a, Range b) {
    return (Range){min_double(a.low, b.low), max_double(a.high, b.high)};
}

/* A NaN bound becomes the limit on its own side. */
static inline Range range_clamp(Range a, double low, double high) {
    return (Range){min_double(max_double(a.low, low), high),
                   max_double(min_double(a.high, high), low)};
}

static inline Range range_abs(Range a) {
    return (Range){max_double(max_double(a.low, -a.high), 0), max_double(-a.low, a.high)};
}

static inline Vec4 splat(float x) {
    return (Vec4){x, x, x, x};
}

static inline Vec4 vec_select(IntChannels mask, Vec4 a, Vec4 b) {
    return (Vec4)((mask & (IntChannels)a) | (~mask & (IntChannels)b));
}

static inline Vec4 vec_min(Vec4 a, Vec4 b) {
    return vec_select(a < b, a, b);
}

static inline Vec4 vec_max(Vec4 a, Vec4 b) {
    return vec_select(a > b, a, b);
}

/* The sum has no bits left for a fraction. */
static inline Vec4 vec_round(Vec4 x) {
    return (x + 0x1.8p23f) - 0x1.8p23f;
}

static inline Vec4 vec_from_pixel(uint32_t pixel) {
    const IntChannels bytes = {byte_of(pixel, 0), byte_of(pixel, 1), byte_of(pixel, 2),
                               byte_of(pixel, 3)};
    return __builtin_convertvector(bytes, Vec4);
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

/* A colour of the GL state, whose components lie in [0, 1]. */
static inline ColorRange color_of_state(const float c[CHANNELS]) {
    return color_may_round(color_exactly((Vec4){c[RED], c[GREEN], c[BLUE], c[ALPHA]} * 255.0f));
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

enum { MAX_CHOICES = 12 };

/* Ranges of which any one may hold, but not what lies between them. */
typedef struct ColorChoices {
    ColorRange color[MAX_CHOICES];
    int32_t count;
} ColorChoices;

static inline bool color_contains(ColorRange outer, ColorRange inner) {
    const IntChannels outside = (inner.low < outer.low) | (inner.high > outer.high);
    return !(outside[RED] | outside[GREEN] | outside[BLUE] | outside[ALPHA]);
}

/* When there is no room, the last choice grows to hold the new one. */
static inline void choices_add(ColorChoices *choices, ColorRange color) {
    for (int32_t i = 0; i < choices->count; i++) {
        if (color_contains(choices->color[i], color)) {
            return;
        }
    }
    if (choices->count == MAX_CHOICES) {
        color = color_hull(color, choices->color[--choices->count]);
    }
    choices->color[choices->count++] = color;
}

/* There is at least one choice. */
static inline ColorRange choices_hull(const ColorChoices *choices) {
    ColorRange hull = choices->color[0];
    for (int32_t i = 1; i < choices->count; i++) {
        hull = color_hull(hull, choices->color[i]);
    }
    return hull;
}

#endif
