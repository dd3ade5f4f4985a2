#include "oracle/judge/fit.h"

#include <stdlib.h>

enum {
    /* Each candidate is tried first on some of the squares that have wrong pixels. */
    SAMPLE_SQUARES = 16,
    SQUARE_SIDE = 16,
    MAX_FITTED_HABITS = 8,
    MENDED_PER_SPOILT = 4,
};

/* A hearing, and room for its answers. */
typedef struct Fitting {
    Hearing hearing;
    Rejection rejection;
    bool has_failed;
} Fitting;

/* A lone pixel of a sample would pass for a crack. */
static Fitting fitting_start(const Hearing *hearing) {
    Fitting fitting = {*hearing, {.pixels = malloc(hearing_size(hearing))}};
    fitting.hearing.granted &= ~(UINT64_C(1) << DEVIATION_CRACKED_SEAMS);
    fitting.has_failed = !fitting.rejection.pixels;
    return fitting;
}

static bool fitting_end(Fitting *fitting) {
    free(fitting->rejection.pixels);
    return !fitting->has_failed;
}

static int64_t count_under(Fitting *fitting, const Hearing *hearing) {
    fitting->has_failed = fitting->has_failed || !hear(hearing, &fitting->rejection);
    return fitting->has_failed ? 0 : fitting->rejection.count;
}

static int64_t count_with_value(Fitting *fitting, Habit habit, int32_t value) {
    Hearing hearing = fitting->hearing;
    hearing.habits.value[habit] = value;
    return count_under(fitting, &hearing);
}

static int64_t count_with_size(Fitting *fitting, PrecisionStage stage, float size) {
    Hearing hearing = fitting->hearing;
    hearing.habits.imprecision[stage] = size;
    hearing.granted |= stage_cause(stage);
    return count_under(fitting, &hearing);
}

/* Lowers `fewest` if some option does. */
static int32_t best_option(Fitting *fitting, Habit habit, int64_t *fewest) {
    const int32_t least =
        fitting->hearing.habits.value[habit] == GAUGED_WIDTH_OR_MORE ? GAUGED_WIDTH : 0;
    int32_t best = 0;
    for (const HabitOption *option = habit_options(habit); option->value && *fewest > 0; option++) {
        if (option->value < least) {
            continue;
        }
        const int64_t count = count_with_value(fitting, habit, option->value);
        best = count < *fewest ? option->value : best;
        *fewest = count < *fewest ? count : *fewest;
    }
    return best;
}

bool fit_habit(const Hearing *hearing, Habit habit, int32_t *value, int64_t *rejected) {
    Fitting fitting = fitting_start(hearing);
    *rejected = INT64_MAX;
    *value = best_option(&fitting, habit, rejected);
    return fitting_end(&fitting);
}

static float least_size(Fitting *fitting, PrecisionStage stage, float greatest, int64_t fewest) {
    const PrecisionScale scale = precision_scale(stage);
    int32_t low = (int32_t)(scale.least / scale.step), high = (int32_t)(greatest / scale.step);
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (count_with_size(fitting, stage, (float)middle * scale.step) <= fewest) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return (float)high * scale.step;
}

bool fit_imprecision(const Hearing *hearing, PrecisionStage stage, float greatest, float *size,
                     int64_t *rejected) {
    Fitting fitting = fitting_start(hearing);
    const int64_t before = count_under(&fitting, &fitting.hearing);
    *rejected = before > 0 ? count_with_size(&fitting, stage, greatest) : 0;
    *size = *rejected < before ? least_size(&fitting, stage, greatest, *rejected) : 0;
    return fitting_end(&fitting);
}

static size_t square_of(size_t pixel, size_t width) {
    return pixel / width / SQUARE_SIDE * (width / SQUARE_SIDE + 1) + pixel % width / SQUARE_SIDE;
}

/* Those of `among`, or for NULL all, that lie in such squares. NULL when memory runs out. */
static bool *take_sample(const Hearing *hearing, const bool *wrong, const bool *among) {
    const size_t width = (size_t)hearing->drawing->width, size = hearing_size(hearing);
    const size_t square_count = square_of(size - 1, width) + 1;
    bool *is_taken = calloc(square_count, 1), *sample = is_taken ? malloc(size) : NULL;
    size_t candidates = 0;
    for (size_t i = 0; sample && i < size; i++) {
        if (wrong[i] && !is_taken[square_of(i, width)]) {
            is_taken[square_of(i, width)] = true;
            candidates++;
        }
    }
    for (size_t i = 0, seen = 0; sample && i < square_count; i++) {
        is_taken[i] = is_taken[i] && seen++ * SAMPLE_SQUARES % candidates < SAMPLE_SQUARES;
    }
    for (size_t i = 0; sample && i < size; i++) {
        sample[i] = (!among || among[i]) && is_taken[square_of(i, width)];
    }
    free(is_taken);
    return sample;
}

/* Colour bits are a matter of the device, unless its alpha cannot be seen; and the defaults of the
 * other bits allow the most already. */
static bool may_assume(const DriverHabits *habits, Habit habit) {
    return !habit_is_known(habits, habit) &&
           (habit == HABIT_COLOR_BITS ? habits->hides_alpha : habit > HABIT_SUBPIXEL_BITS);
}

/* The value that mends most of the fitting's pixels, or 0. */
static int32_t best_assumption(Fitting *fitting, HabitSet tried, Habit *best) {
    int64_t fewest = count_under(fitting, &fitting->hearing);
    const HabitSet open = fitting->rejection.consulted.habits & ~tried;
    int32_t value = 0;
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
        if (open >> habit & 1 && may_assume(&fitting->hearing.habits, habit)) {
            const int32_t better = best_option(fitting, habit, &fewest);
            *best = better ? habit : *best;
            value = better ? better : value;
        }
    }
    return value;
}

static bool mends_enough(Fitting *whole, const bool *wrong, Habit habit, int32_t value) {
    count_with_value(whole, habit, value);
    int64_t mended = 0, spoilt = 0;
    for (size_t i = 0; !whole->has_failed && i < hearing_size(&whole->hearing); i++) {
        mended += wrong[i] && !whole->rejection.pixels[i];
        spoilt += !wrong[i] && whole->rejection.pixels[i];
    }
    return mended > MENDED_PER_SPOILT * spoilt;
}

bool fit_unknown_habits(Hearing *hearing, const bool *wrong) {
    Fitting whole = fitting_start(hearing), part = fitting_start(hearing);
    bool *sample = take_sample(hearing, wrong, hearing->wanted);
    part.has_failed |= !sample;
    part.hearing.wanted = sample;
    HabitSet tried = 0;
    for (int round = 0; round < MAX_FITTED_HABITS; round++) {
        Habit habit = 0;
        const int32_t value = best_assumption(&part, tried, &habit);
        if (!value) {
            break;
        }
        tried |= UINT64_C(1) << habit;
        if (mends_enough(&whole, wrong, habit, value)) {
            hearing->habits.value[habit] = value;
            whole.hearing.habits = part.hearing.habits = hearing->habits;
        }
    }
    free(sample);
    const bool fine = fitting_end(&part);
    return fitting_end(&whole) && fine;
}

bool fit_one_stage(const Hearing *hearing, const bool *wrong, PrecisionStage *stage, float *size) {
    Fitting fitting = fitting_start(hearing);
    bool *sample = take_sample(hearing, wrong, wrong);
    fitting.has_failed |= !sample;
    fitting.hearing.wanted = sample;
    int64_t fewest = count_under(&fitting, &fitting.hearing);
    const PrecisionSet consulted = stages_among(fitting.rejection.consulted.causes);
    *stage = PRECISION_COUNT;
    const bool is_measured = hearing->habits.value[HABIT_STORE] != 0;
    const PrecisionStage end = is_measured ? PRECISION_VERTEX_COLORS : COLOR_PRECISION_COUNT;
    for (PrecisionStage each = 0; each < end && fewest > 0; each++) {
        if (consulted >> each & 1 && hearing->habits.imprecision[each] < TOLERABLE_SIZE) {
            const int64_t count = count_with_size(&fitting, each, TOLERABLE_SIZE);
            *stage = count < fewest ? each : *stage;
            fewest = count < fewest ? count : fewest;
        }
    }
    *size = 0;
    if (*stage != PRECISION_COUNT) {
        fitting.hearing.wanted = wrong;
        *size = least_size(&fitting, *stage, TOLERABLE_SIZE,
                           count_with_size(&fitting, *stage, TOLERABLE_SIZE));
    }
    free(sample);
    return fitting_end(&fitting);
}
