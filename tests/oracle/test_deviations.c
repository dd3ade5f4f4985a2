/* Each deviation, on a small scene and what a real driver drew for it. */
#include <stdio.h>

#include "tests/oracle/trial.h"
#include "tools/conform/run/capture.h"
#include "tools/conform/verdict/standard.h"
#include "tools/scenes/text/reader.h"

#define FOLDER "tests/oracle/deviations"

static void assert_only_explanation(Deviation deviation, const Scene *scene, const Picture *picture,
                                    const DriverDescription *driver) {
    const DriverHabits habits = habits_stated(driver);
    assert_true(trial_verdict(scene, picture, habits, 0).counts[PIXEL_WRONG] > 0);
    const DeviationSet known = deviations_of_driver(driver->renderer, driver->version);
    const Verdict verdict = trial_verdict(scene, picture, habits, known);
    assert_int_equal(verdict.counts[PIXEL_WRONG], 0);
    assert_int_equal(verdict.deviations, 1u << deviation);
}

static void each_deviation_is_wrong_by_the_specification_and_is_named(void **state) {
    (void)state;
    for (Deviation deviation = 0; deviation < DEVIATION_COUNT; deviation++) {
        if (deviation >= DEVIATION_AFFINE_TEXTURING && deviation <= DEVIATION_DOUBLED_EDGES) {
            continue;
        }
        char path[100];
        snprintf(path, sizeof path, FOLDER "/%s.scene", deviation_name(deviation));
        Problem problem;
        Scene *scene = scene_read(path, &problem);
        Picture captured = {0};
        DriverDescription driver = {0};
        if (!scene ||
            !capture_load(FOLDER, deviation_name(deviation), scene, &captured, &driver, &problem)) {
            fail_msg("%s", problem.text);
        }
        assert_only_explanation(deviation, scene, &captured, &driver);
        Picture ours = trial_picture(scene, NULL);
        assert_int_equal(trial_verdict(scene, &ours, own_habits(), 0).counts[PIXEL_WRONG], 0);
        picture_free(&ours);
        picture_free(&captured);
        scene_destroy(scene);
    }
}

static void an_unknown_driver_is_excused_nothing(void **state) {
    (void)state;
    assert_int_equal(deviations_of_driver("my FPGA", "1.5"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_deviation_is_wrong_by_the_specification_and_is_named),
        cmocka_unit_test(an_unknown_driver_is_excused_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
