/* What a driver's habits let it do to a colour between two stages, and when it stores one. */
#ifndef ORACLE_JUDGE_LEEWAY_ROUNDING_H
#define ORACLE_JUDGE_LEEWAY_ROUNDING_H

#include "oracle/judge/leeway/leeway.h"

/* It may keep a value as it is, or round it. */
static inline ColorRange carried(const Leeway *leeway, ColorRange color) {
    ColorRange result = color_may_round(color);
    const ColorLevels *buffer = &leeway->buffer;
    if (buffer->is_coarse && habit_of(leeway, HABIT_COLOR_PATH) == PATH_OF_BUFFER_BITS) {
        const Rounding store = (Rounding)habit_of(leeway, HABIT_STORE);
        const ColorRange levels =
            color_hull(levels_of(buffer, color, ROUND_NEAREST, ROUNDING_SLACK),
                       levels_of(buffer, color, store, ROUNDING_SLACK));
        const ColorRange coarse = values_of_bytes(buffer, bytes_of_levels(buffer, levels));
        result = color_hull(result, buffer->lacks_alpha ? color_join(coarse, result) : coarse);
    }
    return result;
}

/* Whether the habit truncates to whole bytes, which shows that what it gets was not bytes. */
static inline bool truncates_to_bytes(const Leeway *leeway, Habit habit) {
    const int32_t rounding = habit_of(leeway, habit);
    return !leeway->buffer.is_coarse && (rounding == ROUND_DOWN || rounding == ROUND_DOWN_TOP_BITS);
}

/* A colour of the GL state, whose components lie in [0, 1]. */
static inline ColorRange color_of_state(const Leeway *leeway, const float c[CHANNELS]) {
    return carried(leeway, color_exactly(vec_from_state(c)));
}

/* What is legal for a stage, and what lies within its granted imprecision of the ideal. */
static inline ColorRange or_imprecise(const Leeway *leeway, PrecisionStage stage, ColorRange legal,
                                      ColorRange ideal) {
    const float size = imprecision_of(leeway, stage);
    return size == 0 ? legal : color_hull(legal, color_may_round(color_widen(ideal, size - 0.5f)));
}

/* The bytes that stand for what the colour buffer may get. `habit` says how the driver rounds. */
static inline ColorRange buffered(const Leeway *leeway, Habit habit, bool dithers, ColorRange color,
                                  float slack) {
    const Rounding rounding = dithers && habit_of(leeway, HABIT_DITHER) == DITHERS_WHEN_ENABLED
                                  ? ROUND_EITHER_WAY
                                  : (Rounding)habit_of(leeway, habit);
    const ColorLevels *buffer = &leeway->buffer;
    color = or_imprecise(leeway, PRECISION_STORE, color, color);
    if (leeway->has_open_bits) {
        return bytes_of_levels(buffer, in_levels_or_finer(&leeway->fewest_bits, color));
    }
    if (rounding == ROUND_NEAREST && !buffer->is_coarse && !buffer->lacks_alpha) {
        return color_clamp(color_round(color, slack));
    }
    return bytes_of_levels(buffer, levels_of(buffer, color, rounding, slack));
}

#endif
