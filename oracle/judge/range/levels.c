#include "oracle/judge/range/levels.h"

/* In 255ths: how far a level may lie from its nearest byte, when its bits are repeated to fill one.
 */
#define REPETITION_ERROR 1.0f

/* The error of binary32 arithmetic, which takes no whole number to its neighbour. */
#define WHOLE_SLACK 0x1p-10f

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

static ColorRange floor_of(ColorRange a) {
    return (ColorRange){vec_floor(a.low), vec_floor(a.high)};
}

ColorRange levels_of_bytes(const ColorLevels *levels, ColorRange bytes) {
    const Vec4 scale = (levels->top + 1.0f) * (1.0f / 256);
    return floor_of((ColorRange){bytes.low * scale, bytes.high * scale});
}

/* A coarse component may have been a byte on its way. */
static ColorRange unclamped_levels(const ColorLevels *levels, ColorRange color, Rounding rounding) {
    const ColorRange nearest = color_round(color, 0), below = floor_of(color);
    if (rounding == ROUND_TOP_BITS || rounding == ROUND_DOWN_TOP_BITS) {
        return levels_of_bytes(levels, rounding == ROUND_TOP_BITS ? nearest : below);
    }
    ColorRange value = color_hull(color, rounding == ROUND_NEAREST ? nearest : below);
    value.high = vec_select(levels->top < 255, vec_max(value.high, nearest.high), value.high);
    const ColorRange scaled = {value.low * levels->top / 255.0f, value.high * levels->top / 255.0f};
    if (rounding == ROUND_EITHER_WAY) {
        const ColorRange down = color_hull(floor_of(scaled), levels_of_bytes(levels, below));
        return (ColorRange){down.low, down.high + 1.0f};
    }
    return rounding == ROUND_DOWN ? floor_of(scaled) : color_round(scaled, 0);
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

ColorRange values_of_bytes(const ColorLevels *levels, ColorRange bytes) {
    const Vec4 error = where_coarse(levels, REPETITION_ERROR);
    const IntChannels is_0 = bytes.high == 0, is_1 = bytes.low == 255;
    return color_clamp((ColorRange){vec_select(is_1, bytes.low, bytes.low - error),
                                    vec_select(is_0, bytes.high, bytes.high + error)});
}

/* One more bit halves the step. */
ColorRange in_levels_or_finer(const ColorLevels *levels, ColorRange color) {
    color = color_clamp(color);
    const Vec4 step = 255.0f / levels->top;
    const Vec4 finer = vec_select(levels->top < 255, step * 0.5f, splat(0));
    const Vec4 below = vec_min(vec_floor(color.low / step + WHOLE_SLACK) * step, color.low - finer);
    const Vec4 above =
        vec_max(-vec_floor(WHOLE_SLACK - color.high / step) * step, color.high + finer);
    return color_clamp((ColorRange){
        vec_select(color.low > 255 - WHOLE_SLACK, splat(255), vec_floor(below + WHOLE_SLACK)),
        vec_select(color.high < WHOLE_SLACK, splat(0), -vec_floor(WHOLE_SLACK - above)),
    });
}

uint32_t pixel_in_levels(const ColorLevels *levels, uint32_t pixel) {
    if (!levels->is_coarse && !levels->lacks_alpha) {
        return pixel;
    }
    const ColorRange bytes = color_exactly(vec_from_pixel(pixel));
    return vec_to_pixel(bytes_of_levels(levels, levels_of_bytes(levels, bytes)).low);
}
