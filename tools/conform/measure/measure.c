#include "tools/conform/measure/measure.h"

#include <stdlib.h>

#include "oracle/judge/fit.h"
#include "oracle/judge/range/levels.h"
#include "tools/conform/verdict/scene_drawing.h"
#include "tools/scenes/scene/cases.h"

/* In place of a case's index. */
#define ALL_CASES SIZE_MAX

/* One gauge's picture, and the habits as far as they are known. */
typedef struct Measuring {
    Gauge gauge;
    const Scene *scene;
    const Reading *reading;
    const uint16_t *owners; /* of each pixel */
    bool *wanted;
    Drawing drawing;
    const uint32_t *pixels;
    DeviationSet excuses;
    DriverHabits *habits;
} Measuring;

/* Returns whether there is any such pixel. */
static bool want_case(const Measuring *m, size_t index) {
    bool any = false;
    for (int32_t y = 0, i = 0; y < m->drawing.height; y++) {
        for (int32_t x = 0; x < m->drawing.width; x++, i++) {
            const size_t owner = m->owners[i];
            m->wanted[i] = (index == ALL_CASES || owner == index) &&
                           !m->reading->is_unsupported[owner] && gauge_counts_pixel(m->gauge, x, y);
            any |= m->wanted[i];
        }
    }
    return any;
}

static Hearing hearing_of(const Measuring *m) {
    return hearing_with_allowances((Hearing){&m->drawing, m->pixels, m->wanted, *m->habits},
                                   m->excuses);
}

static bool count_rejected(const Hearing *hearing, int64_t *count) {
    Rejection rejection = {.pixels = malloc(hearing_size(hearing))};
    const bool fine = rejection.pixels && hear(hearing, &rejection);
    *count = rejection.count;
    free(rejection.pixels);
    return fine;
}

static void adopt(DriverHabits *habits, Habit habit, int32_t value) {
    habits->misstated |= (HabitSet)(habits->value[habit] && habits->value[habit] != value) << habit;
    habits->value[habit] = value;
}

/* From how many values it takes. More than 6 bits' worth are taken for a byte. */
static int32_t bits_of_component(const Measuring *m, int c) {
    bool is_seen[256] = {0};
    int32_t values = 0, bits = 0;
    for (int32_t i = 0; i < m->drawing.width * m->drawing.height; i++) {
        const uint8_t value = (uint8_t)(m->pixels[i] >> 8 * c);
        values += m->wanted[i] && !is_seen[value];
        is_seen[value] |= m->wanted[i];
    }
    while (1 << bits < values) {
        bits++;
    }
    return bits > 6 ? 8 : bits;
}

static bool measure_color_bits(const Measuring *m, int unused) {
    (void)unused;
    want_case(m, ALL_CASES);
    const int32_t red = bits_of_component(m, RED), green = bits_of_component(m, GREEN),
                  blue = bits_of_component(m, BLUE);
    /* Anything else is a fault in drawing, and no buffer. */
    const bool is_a_layout = blue >= 2 && abs(red - blue) <= 1 && abs(green - blue) <= 1;
    /* Where alpha is hidden, only a coarse layout is news. */
    if (is_a_layout &&
        (!m->habits->hides_alpha || (blue < 8 && !m->habits->value[HABIT_COLOR_BITS]))) {
        adopt(m->habits, HABIT_COLOR_BITS,
              red * 1000 + green * 100 + blue * 10 + bits_of_component(m, ALPHA));
    }
    return true;
}

/* A gauge cannot show that these hold everywhere, so each picture may still show otherwise. */
static bool may_differ_elsewhere(const DriverHabits *habits, Habit habit) {
    if (habit >= HABIT_TEXELS) {
        return habits->hides_alpha || habit_or_default(habits, HABIT_COLOR_BITS) != 8888;
    }
    return habit == HABIT_DEPTHS || habit == HABIT_WIDEST_LINE || habit == HABIT_WIDEST_POINT;
}

/* On the wanted pixels. A number that the driver gave stands, unless only another is right. */
static bool settle_habit(const Measuring *m, Habit habit) {
    const Hearing hearing = hearing_of(m);
    const bool is_stated = m->habits->value[habit] != 0;
    int64_t rejected = 1;
    int32_t value;
    if (is_stated && !count_rejected(&hearing, &rejected)) {
        return false;
    }
    if (rejected == 0 || (is_stated && habit > HABIT_WIDEST_POINT)) {
        return true;
    }
    if (!fit_habit(&hearing, habit, &value, &rejected)) {
        return false;
    }
    const int32_t usual = habit_options(habit)->value;
    const bool rounds_to_few_bits =
        habit >= HABIT_CLEAR && habit <= HABIT_BLEND_STORE &&
        color_levels(habit_or_default(m->habits, HABIT_COLOR_BITS)).is_coarse;
    /* Otherwise a truncation that does not fit would hide a part of the error. */
    value = rejected == 0 || rounds_to_few_bits ? value : habit > HABIT_WIDEST_POINT ? usual : 0;
    if (value && (value != usual || !may_differ_elsewhere(m->habits, habit))) {
        adopt(m->habits, habit, value);
    }
    return true;
}

static bool measure_habit(const Measuring *m, int habit) {
    return !want_case(m, ALL_CASES) || settle_habit(m, (Habit)habit);
}

static bool measure_width(const Measuring *m, int habit) {
    if (!want_case(m, ALL_CASES)) {
        return true;
    }
    const Hearing hearing = hearing_of(m);
    int64_t rejected = 1;
    if (!m->habits->value[habit] && !count_rejected(&hearing, &rejected)) {
        return false;
    }
    if (rejected > 0) {
        return settle_habit(m, (Habit)habit);
    }
    m->habits->value[habit] = GAUGED_WIDTH_OR_MORE;
    return true;
}

static bool measure_texel_habits(const Measuring *m, int first) {
    bool fine = true;
    for (size_t i = CASE_REMAINDER + 1; fine && i < m->scene->case_count; i++) {
        fine = !want_case(m, i) || settle_habit(m, (Habit)(first + (int)i - 1));
    }
    return fine;
}

/* A case that no size explains in full has a bug, and says nothing of precision. */
static bool measure_stage(const Measuring *m, int stage) {
    float *greatest = &m->habits->imprecision[stage];
    Hearing hearing = hearing_of(m);
    hearing.granted &= ~stage_cause((PrecisionStage)stage);
    for (size_t i = 0; i < m->scene->case_count; i++) {
        float size = 0;
        int64_t rejected = 0;
        if (want_case(m, i) &&
            !fit_imprecision(&hearing, (PrecisionStage)stage,
                             precision_scale((PrecisionStage)stage).greatest, &size, &rejected)) {
            return false;
        }
        *greatest = rejected == 0 && size > *greatest ? size : *greatest;
    }
    return true;
}

static bool extend_stage(const Measuring *m, int stage) {
    return m->habits->imprecision[stage] == 0 || measure_stage(m, stage);
}

/* The gauge multiplies by 1, and so must need none of the stage's imprecision, even where
 * an earlier stage's loss of 1 would do as well. */
static bool check_ones(const Measuring *m, int stage) {
    if (m->habits->imprecision[stage] == 0 || !want_case(m, ALL_CASES)) {
        return true;
    }
    Hearing hearing = hearing_of(m);
    int64_t with, without;
    if (!count_rejected(&hearing, &with)) {
        return false;
    }
    hearing.granted &=
        ~(stage_cause((PrecisionStage)stage) | (CauseSet)m->habits->loses_one << FIRST_STAGE_CAUSE);
    const bool fine = count_rejected(&hearing, &without);
    m->habits->loses_one |= (PrecisionSet)(without > with) << stage;
    return fine;
}

/* In the gauges' order, in which each depends only on what comes before it. */
static const struct {
    Gauge gauge;
    int subject;
    bool (*measure)(const Measuring *m, int subject);
} STEPS[] = {
    {GAUGE_BYTES, HABIT_COLOR_BITS, measure_color_bits},
    {GAUGE_CLEAR, HABIT_CLEAR, measure_habit},
    {GAUGE_CLEAR, PRECISION_STORE, measure_stage},
    {GAUGE_FRACTIONS, HABIT_STORE, measure_habit},
    {GAUGE_FRACTIONS, PRECISION_STORE, extend_stage},
    {GAUGE_FRACTIONS, PRECISION_VERTEX_COLORS, measure_stage},
    {GAUGE_WHITE, PRECISION_VERTEX_COLORS, check_ones},
    {GAUGE_EDGES, HABIT_SUBPIXEL_BITS, measure_habit},
    {GAUGE_EDGES, PRECISION_POSITIONS, measure_stage},
    {GAUGE_DITHER, HABIT_DITHER, measure_habit},
    {GAUGE_RAMPS, PRECISION_INTERPOLATION, measure_stage},
    {GAUGE_TEXELS, HABIT_TEXELS, measure_texel_habits},
    {GAUGE_TEXELS, PRECISION_TEXELS, measure_stage},
    {GAUGE_WHITE_TEXELS, PRECISION_TEXELS, check_ones},
    {GAUGE_TEXEL_EDGES, PRECISION_TEXTURE_COORDINATES, measure_stage},
    {GAUGE_FILTER, PRECISION_FILTERING, measure_stage},
    {GAUGE_FUNCTIONS, PRECISION_TEXTURE_FUNCTION, measure_stage},
    {GAUGE_WHITE_TINT, PRECISION_TEXTURE_FUNCTION, check_ones},
    {GAUGE_BLENDS, HABIT_BLEND_STORE, measure_habit},
    {GAUGE_BLENDS, HABIT_COLOR_PATH, measure_habit},
    {GAUGE_BLENDS, PRECISION_BLENDING, measure_stage},
    {GAUGE_OPAQUE_BLEND, PRECISION_BLENDING, check_ones},
    {GAUGE_ALPHA_TEST, HABIT_ALPHA_TEST, measure_habit},
    {GAUGE_LIGHTING, PRECISION_LIGHTING, measure_stage},
    {GAUGE_FOG_LEVELS, PRECISION_FOG, measure_stage},
    {GAUGE_FOG_SLOPE, HABIT_FOG, measure_habit},
    {GAUGE_FOG_DISTANCE, HABIT_FOG_DISTANCE, measure_habit},
    {GAUGE_RESCALE, HABIT_RESCALE, measure_habit},
    {GAUGE_MAGNIFICATION, HABIT_MAGNIFICATION, measure_habit},
    {GAUGE_MIPMAP_FILTER, HABIT_MIPMAP_FILTER, measure_habit},
    {GAUGE_BENT_QUAD, HABIT_POLYGONS, measure_habit},
    {GAUGE_DEPTH_STEPS, HABIT_DEPTH_BITS, measure_habit},
    {GAUGE_SECOND_PASS, HABIT_DEPTHS, measure_habit},
    {GAUGE_LINES, HABIT_WIDEST_LINE, measure_width},
    {GAUGE_POINTS, HABIT_WIDEST_POINT, measure_width},
    {GAUGE_OUTER_POINTS, HABIT_OUTER_POINTS, measure_habit},
    {GAUGE_SPRITE_DETAIL, HABIT_SPRITE_DETAIL, measure_habit},
};

static bool take_steps(Measuring m, Problem *problem) {
    const SceneTarget target = m.scene->target;
    if (m.reading->picture.width != target.width || m.reading->picture.height != target.height) {
        return true;
    }
    uint16_t *owners = scene_case_map(m.scene, problem);
    uint32_t *pixels = pixels_from_bottom(&m.reading->picture);
    m.wanted = malloc((size_t)target.width * (size_t)target.height);
    m.owners = owners;
    m.pixels = pixels;
    m.drawing = scene_drawing(m.scene);
    bool fine = owners && pixels && m.wanted;
    for (size_t i = 0; fine && i < sizeof STEPS / sizeof *STEPS; i++) {
        fine = STEPS[i].gauge != m.gauge || STEPS[i].measure(&m, STEPS[i].subject);
    }
    free(owners);
    free(pixels);
    free(m.wanted);
    return fine || fail_out_of_memory(problem);
}

/* The first two deviations would each hide a habit, and the last would keep every size from
 * fitting. */
bool measure_habits(GaugeReader *read, void *user, DeviationSet excuses, DriverHabits *habits,
                    Problem *problem) {
    excuses &=
        ~(DEVIATION_BIT(DEVIATION_EARLY_MINIFICATION) | DEVIATION_BIT(DEVIATION_UNCLIPPED_POINTS));
    excuses |= DEVIATION_BIT(DEVIATION_DOUBLED_EDGES);
    bool fine = true;
    for (Gauge gauge = 0; fine && gauge < GAUGE_COUNT; gauge++) {
        Reading reading = {0};
        if (read(user, gauge, &reading)) {
            Scene *scene = gauge_record(gauge, problem);
            fine = scene && take_steps((Measuring){gauge, scene, &reading, .excuses = excuses,
                                                   .habits = habits},
                                       problem);
            scene_destroy(scene);
            picture_free(&reading.picture);
        }
    }
    return fine;
}
