/* What sets one correct driver apart from another: its buffers, and the choices that the
 * specification leaves to it. docs/reference/judge.md reads each against the text. */
#ifndef ORACLE_JUDGE_LEEWAY_HABITS_H
#define ORACLE_JUDGE_LEEWAY_HABITS_H

#include "backend/texture_state.h"
#include "oracle/judge/leeway/precision.h"

typedef enum {
    /* Numbers, which a driver can be asked for. */
    HABIT_COLOR_BITS, /* a decimal digit for each of red, green, blue and alpha: 5650 */
    HABIT_DEPTH_BITS,
    HABIT_SUBPIXEL_BITS,
    HABIT_WIDEST_LINE,
    HABIT_WIDEST_POINT,
    /* Each of these is a Rounding. */
    HABIT_CLEAR,
    HABIT_STORE,
    HABIT_BLEND_STORE,
    /* Each of these has one of the values below. */
    HABIT_DITHER,
    HABIT_COLOR_PATH,
    HABIT_ALPHA_TEST,
    HABIT_MAGNIFICATION,
    HABIT_POLYGONS,
    HABIT_FOG,
    HABIT_DEPTHS,
    HABIT_ANGLES,
    HABIT_OUTER_POINTS,
    HABIT_FOG_DISTANCE,
    HABIT_RESCALE,
    HABIT_NORMALS,
    HABIT_MIPMAP_FILTER,
    HABIT_SPRITE_DETAIL,
    HABIT_HALF_WIDTHS,
    HABIT_ACCUM_BITS, /* a number */
    /* See texel_habit(). A value is the digits of the bits, and then one for the Rounding. */
    HABIT_TEXELS,
    HABIT_COUNT = HABIT_TEXELS + 2 * (BASE_RGBA + 1),
} Habit;

enum { DITHERS_NEVER = 1, DITHERS_WHEN_ENABLED };
enum { PATH_OF_BYTES = 1, PATH_OF_BUFFER_BITS };
enum { TESTS_BYTES = 1, TESTS_FINER, TESTS_BUFFER_BITS };
enum { MAGNIFIES_TO_C = 1, MAGNIFIES_TO_ZERO };
enum { SPREADS_BY_TRIANGLES = 1, SPREADS_BY_SCAN_LINES };
enum { FOGS_FRAGMENTS = 1, FOGS_VERTICES };
/* |z|; the true distance of each fragment; or that of each vertex, interpolated. */
enum { DISTANCE_BY_DEPTH = 1, DISTANCE_RADIAL, DISTANCE_RADIAL_AT_VERTICES };
enum { RESCALES_BY_MATRIX = 1, RESCALES_EACH_NORMAL };
enum { NORMALS_BY_UPPER_LEFT = 1, NORMALS_AS_PLANES };
enum { DEPTHS_INVARIANT = 1, DEPTHS_VARY };
/* How a huge angle becomes radians: exactly; with one rounding to binary32; as its product with
 * pi / 180 in binary32; or as its product with pi, over 180, in binary32. */
enum { TURNS_EXACTLY = 1, TURNS_ROUNDED, TURNS_BY_PRODUCT, TURNS_BY_QUOTIENT };
/* Of a point whose centre lies beyond the view volume's sides. */
enum { DISCARDS_OUTER_POINTS = 1, KEEPS_OUTER_POINTS };
/* A generated texel is the mean of its box; any mixture of it; or of it and the texels around. */
enum { HALVES_BY_MEAN = 1, HALVES_WITHIN_BOX, HALVES_AROUND_BOX };
enum { SCALES_SPRITES_AS_QUADS = 1, SCALES_SPRITES_AS_POINTS };
/* Of a line whose width lies halfway between two whole numbers. */
enum { WIDTHS_ROUND_UP = 1, WIDTHS_ROUND_TO_EVEN, WIDTHS_ROUND_DOWN };
enum { LEAST_SUBPIXEL_BITS = 4, LEAST_DEPTH_BITS = 16 };
enum { TEXELS_OF_BYTES = 88881, ANY_WIDTH = IMAGE_MAX_SIZE };
/* The second is a habit's value for a driver that draws the first, and may have a limit above it.
 */
enum { GAUGED_WIDTH = 9, GAUGED_WIDTH_OR_MORE = ANY_WIDTH + 1 };

/* Bit n stands for Habit n. */
typedef uint64_t HabitSet;

/* Plain data. All zeros is a driver of which nothing is known. */
typedef struct DriverHabits {
    int32_t value[HABIT_COUNT];         /* 0 for one that is not known */
    float imprecision[PRECISION_COUNT]; /* each stage's size, or 0 */
    PrecisionSet loses_one;             /* the stages in which 1 times x is not x */
    HabitSet misstated; /* the numbers that it was measured to have, and says otherwise */
    bool hides_alpha;   /* its pictures say nothing of alpha */
} DriverHabits;

/* For a format that asks for 8 bits a component, or for none in particular. */
static inline Habit texel_habit(BaseFormat format, Resolution resolution) {
    return (Habit)(HABIT_TEXELS + 2 * (int)format + (resolution == RESOLUTION_BYTE));
}

/* The values that are tried for a habit that is not known. The first is spangl's own. */
typedef struct HabitOption {
    int32_t value;    /* 0 ends the list */
    const char *word; /* NULL for a number */
} HabitOption;

const HabitOption *habit_options(Habit habit);

/* Lower-case words joined by hyphens. */
const char *habit_name(Habit habit);

static inline bool habit_is_known(const DriverHabits *habits, Habit habit) {
    const bool is_width = habit == HABIT_WIDEST_LINE || habit == HABIT_WIDEST_POINT;
    return habits->value[habit] > 0 && !(is_width && habits->value[habit] == GAUGED_WIDTH_OR_MORE);
}

/* Its value, or else the first option; but for sub-pixel and depth bits, the fewest. */
int32_t habit_or_default(const DriverHabits *habits, Habit habit);

/* spangl's own, all known. */
DriverHabits own_habits(void);

/* Whether the stage's imprecision fails a run that is not strict. */
bool imprecision_fails(const DriverHabits *habits, PrecisionStage stage);

#endif
