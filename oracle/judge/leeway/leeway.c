#include "oracle/judge/leeway/leeway.h"

#include <math.h>

#include "oracle/judge/range/range.h"

enum { OUR_DEPTH_BITS = 24 };

/* A driver is never held to more bits than spangl has. */
Leeway leeway_for(const DriverHabits *habits, CauseSet granted) {
    Leeway leeway = {.habits = *habits, .granted = granted};
    int32_t *value = leeway.habits.value;
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
        value[habit] = habit_or_default(habits, habit);
    }
    const double subpixel_bits =
        min_double(max_double(value[HABIT_SUBPIXEL_BITS], LEAST_SUBPIXEL_BITS), SUBPIXEL_BITS);
    leeway.grid = ldexp(1, -(int)subpixel_bits);
    leeway.depth_step = max_double(ldexp(1, OUR_DEPTH_BITS - value[HABIT_DEPTH_BITS]), 1);
    leeway.buffer = color_levels(value[HABIT_COLOR_BITS]);
    return leeway;
}
