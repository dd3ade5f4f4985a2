/* Each fault is a test: its scene passes on the test driver without it, and fails with it.
 * The fault stays in the model meanwhile, so a judge that leaned on the model would miss it. */
#include <stdlib.h>

#include "tests/conform/faulty_driver.h"
#include "tests/support/check.h"
#include "tools/conform/verdict/examine.h"
#include "tools/scenes/suite/suite.h"

enum { MAX_FAULTS = 128 };

static Outcome outcome_with(const Scene *scene, const Fault *fault) {
    Problem problem;
    Picture picture;
    if (!faulty_driver_draw(scene, fault, &picture, &problem)) {
        fail_msg("%s", problem.text);
    }
    const Standard standard = {.limits = {SUBPIXEL_BITS, 24}};
    plant_in_model(fault);
    Finding finding = examine(scene, &picture, &standard, DETAIL_SUMMARY);
    plant_in_model(NULL);
    const Outcome outcome = finding.result.outcome;
    result_free(&finding.result);
    picture_free(&picture);
    return outcome;
}

static void the_suite_catches_the_fault(void **state) {
    const Fault *fault = *state;
    Problem problem;
    const size_t index = suite_find(fault->scene);
    assert_true(index < suite_count());
    Scene *scene = suite_record(index, &problem);
    assert_non_null(scene);
    const Outcome without = outcome_with(scene, &(Fault){0});
    const Outcome with = outcome_with(scene, fault);
    scene_destroy(scene);
    assert_int_equal(without, OUTCOME_PASSED);
    assert_int_equal(with, OUTCOME_FAILED);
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
    return _cmocka_run_group_tests("planted faults", tests, count, NULL, NULL);
}
