#include <stdlib.h>

#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/support/unreliable_driver.h"

static int set_up(void **state) {
    (void)state;
    use_unreliable_driver();
    scratch_write("good.scene", GOOD_SCENE);
    scratch_write("wrong.scene", WRONG_SCENE);
    scratch_write("crash.scene", CRASHING_SCENE);
    scratch_write("hang.scene", HANGING_SCENE);
    return 0;
}

static void it_names_the_driver_and_passes_a_right_picture(void **state) {
    (void)state;
    EXPECT(0, "spangl conform good.scene env/decal", "driver: spangl", "2 of 2 passed");
}

/* Blue is 0 * 0 + 102 * 0 by table 4.1, and the driver leaves 102. */
static void a_wrong_pixel_is_located_and_explained(void **state) {
    (void)state;
    EXPECT(1, "spangl conform wrong.scene --report report",
           "1 of 16 pixels is wrong; (2, 2) is 102 102 102 0, not 102 102 0 0", "line 7",
           "dest. factor");
    EXPECT(0, "cat report/index.html; ls report/pictures", "(2, 2) is 102", "0-2.png", "0.js");
}

static void the_suite_finds_one_wrong_pair_in_its_cell_alone(void **state) {
    (void)state;
    const CommandResult result = run_shell("spangl conform --filter blend/add,blend/max");
    assert_status(&result, 1);
    const char *line = strstr(result.output, "failed   blend/add: ");
    assert_non_null(line);
    assert_in_range(strtol(strchr(line, ':') + 1, NULL, 10), 1, 16 * 16);
    assert_contains(result.output, "1 of 2 passed");
}

static void a_crash_and_a_hang_each_cost_one_scene(void **state) {
    (void)state;
    EXPECT(
        1, "spangl conform crash.scene good.scene hang.scene env/decal --timeout 3 --junit a.xml",
        "crash.scene: the driver crashed: Aborted", "hang.scene: the driver hung", "2 of 4 passed");
    EXPECT(0, "cat a.xml", "tests=\"4\" failures=\"2\"", "name=\"env/decal\"");
}

static void a_baseline_excuses_only_what_it_names(void **state) {
    (void)state;
    EXPECT(1, "spangl conform good.scene wrong.scene --write-baseline known", "1 of 2 passed");
    EXPECT(0, "spangl conform good.scene wrong.scene --baseline known", "known    wrong.scene");
    EXPECT(1, "spangl conform wrong.scene crash.scene --baseline known", "failed: 1; known: 1");
    scratch_write("saved", "\xef\xbb\xbfwrong.scene \r\n\r\n# why\r\n\tgood.scene");
    EXPECT(0, "spangl conform good.scene wrong.scene --baseline saved", "good.scene: fixed",
           "known: 1");
    EXPECT(2, "printf 'w\\0r\\0' >wide; spangl conform good.scene --baseline wide", "UTF-16");
    EXPECT(0, "echo 'wrong.scene  # why' >noted; spangl conform wrong.scene --baseline noted",
           "known: 1");
    EXPECT(2, "spangl conform --baseline wrong.scene good.scene", "wrong.scene: not a baseline");
}

static void what_cannot_be_judged_does_not_pass(void **state) {
    (void)state;
    scratch_write("outside.scene", "target(4, 4);\nglCopyPixels(-4, 0, 4, 2, GL_COLOR);\n");
    EXPECT(2, "spangl conform outside.scene", "unjudged outside.scene", "0 of 1 passed");
}

static void a_profile_demands_its_exact_bytes(void **state) {
    (void)state;
    scratch_write("own.profile", "# as spangl\n");
    EXPECT(0, "spangl conform blend/flat --profile own.profile", "(100.000%)");
    scratch_write("other.profile", "blend-products rounded\n");
    EXPECT(1, "spangl conform blend/flat --profile other.profile", "are wrong");
}

static void filters_take_names_families_and_exceptions(void **state) {
    (void)state;
    EXPECT(0, "spangl conform --list --filter 'logic,fog/e*,!*2' | xargs",
           "logic/operations fog/exp\n");
    EXPECT(0, "spangl conform --list --filter random --random 2 --seed 7 | xargs",
           "random/7-0 random/7-1\n");
    EXPECT(2, "spangl conform --filter blen", "no scene matches");
}

static void shards_hold_each_scene_once(void **state) {
    (void)state;
    EXPECT(0,
           "list='spangl conform --list --random 70'; $list | sort >all; for i in 1 2 3; do "
           "$list --shard $i/3; done | sort | cmp - all && echo same",
           "same");
    EXPECT(2, "spangl conform --shard 0/3", "from 1 to 3");
    EXPECT(2, "spangl conform --shard 3", "I/N");
}

static void generated_scenes_and_folders_are_judged(void **state) {
    (void)state;
    scratch_write("scenes/deep/one.scene", GOOD_SCENE);
    EXPECT(0, "spangl conform scenes --random 2 --seed 3", "3 of 3 passed");
}

static void a_mistake_or_no_driver_stops_it(void **state) {
    (void)state;
    scratch_write("typo.scene", "target(4, 4);\nglRectf(1);\n");
    EXPECT(2, "spangl conform good.scene typo.scene", "typo.scene:2:");
    EXPECT(2, "cat good.scene | spangl conform /dev/stdin", "must be a regular file");
    EXPECT(2, "__EGL_VENDOR_LIBRARY_FILENAMES=absent.json spangl conform", "no EGL driver");
}

static void a_run_that_would_skip_what_was_asked_for_is_refused(void **state) {
    (void)state;
    EXPECT(2, "spangl conform --filter env/add,blnd", "no scene matches 'blnd'");
    EXPECT(2, "spangl capture --filter 'env/add,!blnd'", "no scene matches '!blnd'");
    EXPECT(2, "spangl conform --filter 'env/add,!env'", "leaves no scene");
    EXPECT(2, "spangl conform --filter blend --filter env/add", "give --filter once");
    EXPECT(2, "spangl conform good.scene --shard 2/2", "shard 2 has no scene");
    EXPECT(2, "spangl conform good.scene --seed 5", "needs --random");
    EXPECT(0, "spangl conform --list --filter random --random 4 --shard 4/4", "random/1-3");
}

static void a_gl_error_in_a_scene_is_told(void **state) {
    (void)state;
    scratch_write("slip.scene", GOOD_SCENE "glEnable(GL_TEXTURE);\n");
    static const char told[] = "at line 4, glEnable raised GL_INVALID_ENUM";
    EXPECT(0, "spangl conform slip.scene --junit slip.xml", told, "1 of 1 passed");
    EXPECT(0, "cat slip.xml", told);
    EXPECT(0, "spangl capture slip.scene -o .", "slip.scene:4: warning: glEnable raised");
    EXPECT(0, "spangl check slip.scene slip.png", told);
    EXPECT(0, "spangl explain slip.scene 0 0", "slip.scene:4: warning: glEnable raised");
    EXPECT(2, "spangl shrink slip.scene", "slip.scene:4: warning: glEnable raised");
}

static void writing_a_baseline_changes_only_the_scenes_that_were_judged(void **state) {
    (void)state;
    scratch_write("broken/typo.scene", "target(4, 4); glRectf(1);");
    scratch_write("old", "# reason\r\ngood.scene\r\nblend/add\r\n\r\nbroken/typo.scene\r\n");
    EXPECT(2, "spangl conform good.scene wrong.scene broken --baseline old --write-baseline old",
           "good.scene: fixed");
    assert_string_equal(run_shell("cat old").output,
                        "# reason\nblend/add\n\nbroken/typo.scene\nwrong.scene\n");
    EXPECT(0, "spangl conform good.scene --baseline old --write-baseline new && cat new",
           "\nblend/add\nbroken/typo.scene\nwrong.scene\n");
}

static void shards_may_write_one_baseline_at_once(void **state) {
    (void)state;
    EXPECT(
        0,
        "mkdir six; for i in 1 2 3 4 5 6; do cp wrong.scene six/$i.scene; done; "
        "for i in 1 2 3 4 5 6; do spangl conform six --shard $i/6 --write-baseline shared & done "
        ">/dev/null; wait; spangl conform six --baseline shared",
        "known: 6");
}

static void a_profile_means_the_same_with_any_line_ends(void **state) {
    (void)state;
    static const char *const texts[] = {"# a driver\rblend-products rounded\r",
                                        "\xef\xbb\xbf# a driver\r\n\r\nblend-products rounded"};
    scratch_write("lf.profile", "blend-products rounded\n");
    EXPECT(0, "spangl render blend/flat --profile lf.profile -o rounded.png", "");
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        scratch_write("saved.profile", texts[i]);
        EXPECT(0, "spangl check blend/flat rounded.png --profile saved.profile", "1 of 1 passed");
    }
    EXPECT(2, "echo >saved.profile; spangl conform env/add --profile saved.profile", "is empty");
}

static void a_crash_is_named_under_a_parent_that_ignores_its_children(void **state) {
    (void)state;
    EXPECT(1, "env --ignore-signal=CHLD spangl conform crash.scene", "the driver crashed: Aborted");
}

static void a_name_in_a_baseline_may_hold_what_starts_a_comment(void **state) {
    (void)state;
    scratch_write("take #1.scene", WRONG_SCENE);
    scratch_write("take #2.scene", GOOD_SCENE);
    scratch_write("takes", "take #1.scene\t# see #7\ntake #2.scene # too\n");
    EXPECT(0, "spangl conform take?#*.scene --baseline takes --write-baseline takes",
           "known    take #1.scene", "take #2.scene: fixed");
    assert_string_equal(run_shell("cat takes").output, "take #1.scene\t# see #7\n");
}

/* Comparing each line with every other would take minutes. */
static void a_long_baseline_is_copied_in_good_time(void **state) {
    (void)state;
    EXPECT(0,
           "seq -f random/1-%g 200000 >long && "
           "timeout 60 spangl conform good.scene --baseline long --write-baseline copy && "
           "grep -v '^#' copy | cmp - long",
           "1 of 1 passed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_names_the_driver_and_passes_a_right_picture),
        cmocka_unit_test(a_wrong_pixel_is_located_and_explained),
        cmocka_unit_test(the_suite_finds_one_wrong_pair_in_its_cell_alone),
        cmocka_unit_test(a_crash_and_a_hang_each_cost_one_scene),
        cmocka_unit_test(a_baseline_excuses_only_what_it_names),
        cmocka_unit_test(what_cannot_be_judged_does_not_pass),
        cmocka_unit_test(a_profile_demands_its_exact_bytes),
        cmocka_unit_test(filters_take_names_families_and_exceptions),
        cmocka_unit_test(shards_hold_each_scene_once),
        cmocka_unit_test(generated_scenes_and_folders_are_judged),
        cmocka_unit_test(a_mistake_or_no_driver_stops_it),
        cmocka_unit_test(a_run_that_would_skip_what_was_asked_for_is_refused),
        cmocka_unit_test(a_gl_error_in_a_scene_is_told),
        cmocka_unit_test(writing_a_baseline_changes_only_the_scenes_that_were_judged),
        cmocka_unit_test(shards_may_write_one_baseline_at_once),
        cmocka_unit_test(a_profile_means_the_same_with_any_line_ends),
        cmocka_unit_test(a_crash_is_named_under_a_parent_that_ignores_its_children),
        cmocka_unit_test(a_name_in_a_baseline_may_hold_what_starts_a_comment),
        cmocka_unit_test(a_long_baseline_is_copied_in_good_time),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
