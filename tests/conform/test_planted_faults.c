/* Each fault is a test: the test driver is measured with it, and its scene then fails. The fault
 * stays in the model meanwhile, so a judge that leaned on the model would miss it. */
#include <stdlib.h>
#include <string.h>

#include "oracle/judge/leeway/habits_text.h"
#include "tests/conform/faulty_driver.h"
#include "tests/support/check.h"
#include "tools/conform/measure/measure.h"
#include "tools/conform/verdict/scene_drawing.h"
#include "tools/scenes/suite/suite.h"

enum { MAX_FAULTS = 128 };

/* The specification allows these, so they must pass, and be measured as what they are. */
static const struct {
    const char *fault, *habit;
} LEGAL[] = {
    {"the store truncates", "store=truncated"},
};

static Scene *gauges[GAUGE_COUNT];

static Picture picture_with(const Scene *scene, const Fault *fault) {
    Problem problem;
    Picture picture;
    if (!faulty_driver_draw(scene, fault, &picture, &problem)) {
        fail_msg("%s", problem.text);
    }
    plant_in_model(fault);
    return picture;
}

static bool read_gauge(void *fault, Gauge gauge, Reading *reading) {
    Problem problem;
    gauges[gauge] = gauges[gauge] ? gauges[gauge] : gauge_record(gauge, &problem);
    assert_non_null(gauges[gauge]);
    reading->picture = picture_with(gauges[gauge], fault);
    return true;
}

/* It says of itself what spangl does. */
static DriverHabits habits_with(const Fault *fault) {
    DriverHabits habits = own_habits();
    memset(&habits.value[HABIT_CLEAR], 0, (HABIT_COUNT - HABIT_CLEAR) * sizeof *habits.value);
    Problem problem;
    assert_true(measure_habits(read_gauge, (void *)fault, 0, &habits, &problem));
    return habits;
}

static bool fails(const Scene *scene, const Fault *fault, const DriverHabits *habits) {
    Picture picture = picture_with(scene, fault);
    Judge *judge = judge_create(scene_drawing(scene), habits, NULL);
    Verdict verdict = {0};
    Problem problem;
    assert_true(judge &&
                judge_scene_picture(judge, &picture, (Plea){.fits = true}, &verdict, &problem));
    plant_in_model(NULL);
    assert_int_equal(verdict.counts[PIXEL_UNJUDGED], 0);
    bool has_failed = verdict.counts[PIXEL_WRONG] > 0 || verdict.habits.misstated;
    for (PrecisionStage stage = 0; stage < PRECISION_COUNT; stage++) {
        has_failed |= verdict.stages >> stage & 1 && imprecision_fails(&verdict.habits, stage);
    }
    verdict_free(&verdict);
    judge_destroy(judge);
    picture_free(&picture);
    return has_failed;
}

static void the_suite_catches_the_fault(void **state) {
    const Fault *fault = *state;
    Problem problem;
    const size_t index = suite_find(fault->scene);
    assert_true(index < suite_count());
    Scene *scene = suite_record(index, &problem);
    assert_non_null(scene);
    const DriverHabits sound = own_habits(), measured = habits_with(fault);
    const bool without = fails(scene, &(Fault){0}, &sound), with = fails(scene, fault, &measured);
    scene_destroy(scene);
    const char *habit = NULL;
    for (size_t i = 0; i < COUNT_OF(LEGAL); i++) {
        habit = strcmp(LEGAL[i].fault, fault->name) == 0 ? LEGAL[i].habit : habit;
    }
    assert_false(without);
    assert_int_equal(with, !habit);
    assert_true(!habit || strstr(habits_to_text(&measured).text, habit));
}

static int free_gauges(void **state) {
    (void)state;
    for (Gauge gauge = 0; gauge < GAUGE_COUNT; gauge++) {
        scene_destroy(gauges[gauge]);
    }
    return 0;
}

int main(void) {
    const Fault *const tables[] = {geometry_faults, texturing_faults, fragment_faults, NULL};
    static struct CMUnitTest tests[MAX_FAULTS];
    size_t count = 0;
    for (size_t i = 0; tables[i]; i++) {
        for (const Fault *fault = tables[i]; fault->scene; fault++) {
            if (count == MAX_FAULTS) {
                return EXIT_FAILURE;
            }
            tests[count++] = (struct CMUnitTest){fault->name, the_suite_catches_the_fault,
                                                 .initial_state = (void *)fault};
        }
    }
    return _cmocka_run_group_tests("planted faults", tests, count, NULL, free_gauges);
}
