#include "oracle/judge/range/levels.h"

/* In 255ths: how far a level may lie from its nearest byte, when its bits are repeated to fill one.
 */
#define REPETITION_ERROR 1.0f

ColorLevels color_levels(int32_t digits) {
    ColorLevels levels = {.lacks_alpha = digits % 10 == 0};
    for (int c = ALPHA; c >= RED; c--, digits /= 10) {
        const int32_t bits = digits % 10 == 0 || digits % 10 > 8 ? 8 : digits % 10;
        levels.top[c] = (float)((1 << bits) - 1);
        levels.is_coarse |= bits < 8;
    }
    return levels;
}

static Vec4 where_coarse(const ColorLevels *levels, float value) {
    return vec_select(levels->top < 255, splat(value), splat(0));
}

static Vec4 top_bits(const ColorLevels *levels, Vec4 byte) {
    return vec_floor(byte * (levels->top + 1.0f) * (1.0f / 256));
}

/* A coarse component may have been a byte on its way. */
static ColorRange unclamped_levels(const ColorLevels *levels, ColorRange color, Rounding rounding) {
    const Vec4 scale = levels->top / 255.0f, half = where_coarse(levels, 0.5f);
    const ColorRange scaled = {(color.low - half) * scale, (color.high + half) * scale};
    if (rounding == ROUND_NEAREST) {
        return color_round(scaled, 0);
    }
    const ColorRange down = {vec_floor(scaled.low - half * scale), vec_floor(scaled.high)};
    const ColorRange cut = {top_bits(levels, vec_round(color.low - half)),
                            top_bits(levels, vec_round(color.high))};
    if (rounding == ROUND_EITHER_WAY) {
        return (ColorRange){vec_min(down.low, cut.low), vec_max(down.high, cut.high) + 1.0f};
    }
    return rounding == ROUND_DOWN ? down : cut;
}

ColorRange levels_of(const ColorLevels *levels, ColorRange color, Rounding rounding, float slack) {
    const ColorRange range = unclamped_levels(levels, color_widen(color, slack), rounding);
    return color_min(color_clamp(range), color_exactly(levels->top));
}

ColorRange bytes_of_levels(const ColorLevels *levels, ColorRange range) {
    if (levels->is_coarse) {
        const Vec4 step = 255.0f / levels->top;
        range = color_round((ColorRange){range.low * step, range.high * step}, 0);
    }
    return levels->lacks_alpha ? color_join(range, color_exactly(splat(255))) : range;
}

ColorRange levels_of_bytes(const ColorLevels *levels, ColorRange bytes) {
    return (ColorRange){top_bits(levels, bytes.low), top_bits(levels, bytes.high)};
}

ColorRange values_of_bytes(const ColorLevels *levels, ColorRange bytes) {
    const Vec4 error = where_coarse(levels, REPETITION_ERROR);
    const IntChannels is_0 = bytes.high == 0, is_1 = bytes.low == 255;
    return color_clamp((ColorRange){vec_select(is_1, bytes.low, bytes.low - error),
                                    vec_select(is_0, bytes.high, bytes.high + error)});
}

uint32_t pixel_in_levels(const ColorLevels *levels, uint32_t pixel) {
    if (!levels->is_coarse && !levels->lacks_alpha) {
        return pixel;
    }
    const ColorRange bytes = color_exactly(vec_from_pixel(pixel));
    return vec_to_pixel(bytes_of_levels(levels, levels_of_bytes(levels, bytes)).low);
}
