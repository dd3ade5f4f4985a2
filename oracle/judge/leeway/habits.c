#include "oracle/judge/leeway/habits.h"

#include "oracle/judge/range/levels.h"

#define OPTIONS(...) ((const HabitOption[]){__VA_ARGS__, {0}})

static const HabitOption WIDTHS[] = {{ANY_WIDTH, "any"},
                                     {1},
                                     {2},
                                     {3},
                                     {4},
                                     {5},
                                     {6},
                                     {7},
                                     {8},
                                     {10},
                                     {16},
                                     {32},
                                     {63},
                                     {64},
                                     {GAUGED_WIDTH_OR_MORE, "9-or-more"},
                                     {0}};

static const HabitOption ROUNDINGS[] = {{ROUND_NEAREST, "nearest"},
                                        {ROUND_DOWN, "truncated"},
                                        {ROUND_TOP_BITS, "top-bits"},
                                        {ROUND_DOWN_TOP_BITS, "truncated-top-bits"},
                                        {0}};

static const HabitOption TEXELS[] = {
    {TEXELS_OF_BYTES, "8888"},
    {44441, "4444"},
    {44442, "4444-truncated"},
    {44443, "4444-top-bits"},
    {56501, "565"},
    {56502, "565-truncated"},
    {56503, "565-top-bits"},
    {55511, "5551"},
    {55512, "5551-truncated"},
    {55513, "5551-top-bits"},
    {0},
};

static const struct {
    const char *name;
    const HabitOption *options;
} HABITS[HABIT_TEXELS] = {
    [HABIT_COLOR_BITS] = {"color-bits", OPTIONS({8888}, {8880})},
    [HABIT_DEPTH_BITS] = {"depth-bits", OPTIONS({24}, {LEAST_DEPTH_BITS})},
    [HABIT_SUBPIXEL_BITS] = {"subpixel-bits", OPTIONS({8}, {7}, {6}, {5}, {LEAST_SUBPIXEL_BITS})},
    [HABIT_WIDEST_LINE] = {"widest-line", WIDTHS},
    [HABIT_WIDEST_POINT] = {"widest-point", WIDTHS},
    [HABIT_CLEAR] = {"clear", ROUNDINGS},
    [HABIT_STORE] = {"store", ROUNDINGS},
    [HABIT_BLEND_STORE] = {"blend-store", ROUNDINGS},
    [HABIT_DITHER] = {"dither",
                      OPTIONS({DITHERS_NEVER, "never"}, {DITHERS_WHEN_ENABLED, "when-enabled"})},
    [HABIT_COLOR_PATH] = {"color-path", OPTIONS({PATH_OF_BYTES, "bytes-or-finer"},
                                                {PATH_OF_BUFFER_BITS, "buffer-bits"})},
    [HABIT_ALPHA_TEST] = {"alpha-test", OPTIONS({TESTS_BYTES, "bytes"}, {TESTS_FINER, "finer"},
                                                {TESTS_BUFFER_BITS, "buffer-bits"})},
    [HABIT_MAGNIFICATION] = {"magnification", OPTIONS({MAGNIFIES_TO_C, "by-filters"},
                                                      {MAGNIFIES_TO_ZERO, "to-zero"})},
    [HABIT_POLYGONS] = {"polygons", OPTIONS({SPREADS_BY_TRIANGLES, "triangles"},
                                            {SPREADS_BY_SCAN_LINES, "scan-lines"})},
    [HABIT_FOG] = {"fog", OPTIONS({FOGS_FRAGMENTS, "fragments"}, {FOGS_VERTICES, "vertices"})},
    [HABIT_DEPTHS] = {"depths",
                      OPTIONS({DEPTHS_INVARIANT, "invariant"}, {DEPTHS_VARY, "vary-with-enables"})},
    [HABIT_ANGLES] = {"huge-angles",
                      OPTIONS({TURNS_EXACTLY, "exact"}, {TURNS_ROUNDED, "rounded"},
                              {TURNS_BY_PRODUCT, "product"}, {TURNS_BY_QUOTIENT, "quotient"})},
    [HABIT_OUTER_POINTS] = {"outer-points", OPTIONS({DISCARDS_OUTER_POINTS, "discarded"},
                                                    {KEEPS_OUTER_POINTS, "kept"})},
    [HABIT_FOG_DISTANCE] = {"fog-distance",
                            OPTIONS({DISTANCE_BY_DEPTH, "depth"}, {DISTANCE_RADIAL, "radial"},
                                    {DISTANCE_RADIAL_AT_VERTICES, "radial-at-vertices"})},
    [HABIT_RESCALE] = {"rescale", OPTIONS({RESCALES_BY_MATRIX, "by-matrix"},
                                          {RESCALES_EACH_NORMAL, "normalizes"})},
    [HABIT_NORMALS] = {"normals", OPTIONS({NORMALS_BY_UPPER_LEFT, "upper-left"},
                                          {NORMALS_AS_PLANES, "planes"})},
    [HABIT_MIPMAP_FILTER] = {"mipmap-filter",
                             OPTIONS({HALVES_BY_MEAN, "box"}, {HALVES_WITHIN_BOX, "within-box"},
                                     {HALVES_AROUND_BOX, "around-box"})},
    [HABIT_SPRITE_DETAIL] = {"sprite-detail", OPTIONS({SCALES_SPRITES_AS_QUADS, "quad"},
                                                      {SCALES_SPRITES_AS_POINTS, "point"})},
    [HABIT_HALF_WIDTHS] = {"half-widths",
                           OPTIONS({WIDTHS_ROUND_UP, "up"}, {WIDTHS_ROUND_TO_EVEN, "to-even"},
                                   {WIDTHS_ROUND_DOWN, "down"})},
    [HABIT_ACCUM_BITS] = {"accumulation-bits", OPTIONS({16}, {12}, {8})},
};

static const char *const TEXEL_NAMES[HABIT_COUNT - HABIT_TEXELS] = {
    "alpha-texels",
    "alpha8-texels",
    "luminance-texels",
    "luminance8-texels",
    "luminance-alpha-texels",
    "luminance8-alpha8-texels",
    "intensity-texels",
    "intensity8-texels",
    "rgb-texels",
    "rgb8-texels",
    "rgba-texels",
    "rgba8-texels",
};

const HabitOption *habit_options(Habit habit) {
    return habit < HABIT_TEXELS ? HABITS[habit].options : TEXELS;
}

const char *habit_name(Habit habit) {
    return habit < HABIT_TEXELS ? HABITS[habit].name : TEXEL_NAMES[habit - HABIT_TEXELS];
}

int32_t habit_or_default(const DriverHabits *habits, Habit habit) {
    if (habit_is_known(habits, habit)) {
        return habits->value[habit];
    }
    return habit == HABIT_SUBPIXEL_BITS ? LEAST_SUBPIXEL_BITS
           : habit == HABIT_DEPTH_BITS  ? LEAST_DEPTH_BITS
                                        : habit_options(habit)->value;
}

DriverHabits own_habits(void) {
    DriverHabits habits = {0};
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
        habits.value[habit] = habit_options(habit)->value;
    }
    return habits;
}

bool imprecision_fails(const DriverHabits *habits, PrecisionStage stage) {
    return habits->loses_one >> stage & 1 ||
           habits->imprecision[stage] > (stage < COLOR_PRECISION_COUNT ? TOLERABLE_SIZE : 0);
}
