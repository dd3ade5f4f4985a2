/* Under the profile that was probed from it, the model against what each llvmpipe drew. */
#include <string.h>

#include "tests/oracle/trial.h"
#include "tools/common/picture/compare.h"
#include "tools/conform/probe/profile_file.h"
#include "tools/conform/run/capture.h"
#include "tools/scenes/suite/suite.h"

/* Only in these does the rounding of the driver's own transformations show. */
static bool may_differ(const char *name) {
    return strncmp(name, "demo/", strlen("demo/")) == 0;
}

static int64_t count_differences(const char *folder, const Profile *profile, size_t index,
                                 int64_t *pixels) {
    Problem problem;
    Scene *scene = suite_record(index, &problem);
    assert_non_null(scene);
    Picture captured = {0};
    if (!capture_load(folder, suite_name(index), scene, &captured, &(DriverDescription){0},
                      &problem)) {
        fail_msg("%s", problem.text);
    }
    Picture modelled = trial_picture(scene, profile);
    const int64_t differing = compare_pictures(&captured, &modelled, (Tolerance){0}).pixels;
    *pixels += (int64_t)captured.width * captured.height;
    picture_free(&captured);
    picture_free(&modelled);
    scene_destroy(scene);
    return differing;
}

static void assert_model_matches(const char *folder) {
    char path[100];
    snprintf(path, sizeof path, "%s/profile", folder);
    Profile profile;
    assert_true(profile_read(path, &profile, &(Problem){0}));
    int64_t pixels = 0, differing = 0;
    for (size_t i = 0; i < suite_first_count(); i++) {
        const int64_t count = count_differences(folder, &profile, i, &pixels);
        if (count > 0 && !may_differ(suite_name(i))) {
            fail_msg("%s: %d pixels differ", suite_name(i), (int)count);
        }
        differing += count;
    }
    assert_true(pixels > 0 && differing * 1000 <= pixels);
}

static void the_model_draws_as_llvmpipe_22_does(void **state) {
    (void)state;
    assert_model_matches("ref_images/llvmpipe-22.3");
}

static void the_model_draws_as_llvmpipe_26_does(void **state) {
    (void)state;
    assert_model_matches("ref_images/llvmpipe-26.2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_model_draws_as_llvmpipe_22_does),
        cmocka_unit_test(the_model_draws_as_llvmpipe_26_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
