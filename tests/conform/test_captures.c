/* Holds the vector kernels to what real drivers drew, and every picture to the judge. Each scene of
 * the suite is a test. No driver is loaded. test_generated_scenes_command.c has the captures of the
 * generated scenes, which need lowering and case deviations. */
#include <fnmatch.h>
#include <glob.h>
#include <stdlib.h>

#include "backend/primitive.h"
#include "tests/support/check.h"
#include "tools/common/picture/compare.h"
#include "tools/conform/run/capture.h"
#include "tools/conform/verdict/scene_drawing.h"
#include "tools/conform/verdict/standard.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/suite/suite.h"

enum { MAX_DRIVERS = 16, MAX_SCENES = 256, NARROW_PERCENT = 95 };

/* Where spangl's bytes must equal a driver's: patterns for a scene and a folder. */
static const char *const equal_captures[][2] = {
    {"blend/*", "ref_images/softpipe-*"},
    {"env/*", "*"},
    {"nearest/*", "*"},
};

static glob_t folders;
static int64_t covered, narrow;

typedef struct Bench {
    const char *name;
    Scene *scene;
} Bench;

static Verdict assert_allowed(Bench *bench, const char *who, const Picture *picture,
                              DriverHabits habits, DeviationSet excuses) {
    Problem problem;
    Verdict verdict;
    Judge *judge = judge_create(scene_drawing(bench->scene), &habits, NULL);
    assert_non_null(judge);
    assert_true(
        judge_scene_picture(judge, picture, (Plea){excuses, .fits = true}, &verdict, &problem));
    const Verdict counts = verdict;
    judge_destroy(judge);
    verdict_free(&verdict);
    if (counts.counts[PIXEL_WRONG] || counts.counts[PIXEL_IMPRECISE] ||
        counts.counts[PIXEL_UNJUDGED]) {
        fail_msg("%s on %s: %ld pixels are wrong and %ld unjudged", bench->name, who,
                 (long)counts.counts[PIXEL_WRONG], (long)counts.counts[PIXEL_UNJUDGED]);
    }
    return counts;
}

static bool must_be_equal(const char *name, const char *folder) {
    for (size_t i = 0; i < COUNT_OF(equal_captures); i++) {
        if (fnmatch(equal_captures[i][0], name, 0) == 0 &&
            fnmatch(equal_captures[i][1], folder, 0) == 0) {
            return true;
        }
    }
    return false;
}

static void check_capture(Bench *bench, const char *folder, const Picture *ours) {
    Problem problem;
    Picture theirs;
    DriverDescription driver;
    if (!capture_load(folder, bench->name, bench->scene, &theirs, &driver, &problem)) {
        fail_msg("%s", problem.text);
    }
    const Difference difference = compare_pictures(ours, &theirs, (Tolerance){0});
    if (difference.pixels && must_be_equal(bench->name, folder)) {
        fail_msg("%s on %s: %s", bench->name, folder,
                 describe_difference(ours, &theirs, difference).text);
    }
    assert_allowed(bench, folder, &theirs, habits_stated(&driver),
                   deviations_of_driver(driver.renderer, driver.version));
    picture_free(&theirs);
}

static void spangl_and_the_captures_agree_as_far_as_they_must(void **state) {
    Problem problem;
    Picture ours;
    Bench bench = {*state, .scene = suite_record(suite_find(*state), &problem)};
    if (!bench.scene || !own_driver_render(bench.scene, &ours, &problem)) {
        fail_msg("%s", problem.text);
    }
    const Verdict own = assert_allowed(&bench, "spangl", &ours, own_habits(), 0);
    const bool is_first = suite_find(*state) < suite_first_count();
    covered += is_first ? own.covered : 0;
    narrow += is_first ? own.narrow : 0;
    for (size_t i = 0; is_first && i < folders.gl_pathc; i++) {
        check_capture(&bench, folders.gl_pathv[i], &ours);
    }
    picture_free(&ours);
    scene_destroy(bench.scene);
}

static void nearly_all_covered_pixels_allow_at_most_two_values(void **state) {
    (void)state;
    print_message("%ld of %ld covered pixels are narrow\n", (long)narrow, (long)covered);
    assert_true(covered > 0 && 100 * narrow >= NARROW_PERCENT * covered);
}

int main(void) {
    static struct CMUnitTest tests[MAX_SCENES + 1];
    const size_t count = suite_count();
    if (glob("ref_images/*/", 0, NULL, &folders) != 0 || folders.gl_pathc < 3 ||
        folders.gl_pathc >= MAX_DRIVERS || count > MAX_SCENES) {
        print_error("ref_images/ must hold 3 to %d drivers, and the suite at most %d scenes\n",
                    MAX_DRIVERS - 1, MAX_SCENES);
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < count; i++) {
        tests[i] =
            (struct CMUnitTest){suite_name(i), spangl_and_the_captures_agree_as_far_as_they_must,
                                .initial_state = (void *)suite_name(i)};
    }
    tests[count] =
        (struct CMUnitTest)cmocka_unit_test(nearly_all_covered_pixels_allow_at_most_two_values);
    const int failures = _cmocka_run_group_tests("captures", tests, count + 1, NULL, NULL);
    globfree(&folders);
    return failures;
}
