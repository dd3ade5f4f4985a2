/* The captures, the profile and the baseline in release-0.1.0/ were written by that release. The
 * picture of wrong.scene is from the unreliable driver, and the rest is from
 * llvmpipe 22.3. Each outcome here is the one that the release gave. */
#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/unreliable_driver.h"

static int set_up(void **state) {
    (void)state;
    use_unreliable_driver();
    return run_shell("cp -r \"$TOP\"/tests/conform/release-0.1.0/* .").status;
}

static void old_captures_pass_deviate_and_fail_as_they_did(void **state) {
    (void)state;
    EXPECT(0, "spangl conform env/decal filter/repeat --captures captures", "captured on: llvmpipe",
           "2 of 2 passed");
    EXPECT(0, "spangl conform texture/border-texels --captures captures", "deviates");
    EXPECT(1, "spangl conform wrong.scene --captures captures", "(2, 2) is 102 102 102 0");
    EXPECT(0, "spangl check env/decal captures/env/decal.png", "1 of 1 passed");
    EXPECT(1, "spangl check wrong.scene captures/wrong.png", "(2, 2) is 102 102 102 0");
}

static void an_old_capture_of_a_generated_scene_is_judged_by_its_own_form(void **state) {
    (void)state;
    EXPECT(0, "spangl conform random/2-7 --captures captures", "1 of 1 passed");
    EXPECT(0, "spangl check random/2-7 captures/random/2-7.png", "1 of 1 passed");
    EXPECT(2, "spangl check random/2-8 captures/random/2-7.png", "does not match its scene");
}

static void an_old_profile_still_gives_its_drivers_bytes(void **state) {
    (void)state;
    EXPECT(0, "spangl conform filter/repeat --captures captures --profile llvmpipe.profile",
           "pixels equal the profile's (100.000%)");
    EXPECT(0,
           "spangl render filter/repeat --profile llvmpipe.profile -o imitated.png && "
           "spangl diff imitated.png captures/filter/repeat.png",
           "");
    EXPECT(1, "spangl conform filter/repeat --profile llvmpipe.profile", "failed");
}

static void an_old_baseline_excuses_every_case_of_the_scenes_that_it_names(void **state) {
    (void)state;
    EXPECT(1, "spangl conform --strict texture/border-texels --captures captures", "failed");
    EXPECT(0,
           "spangl conform --strict wrong.scene texture/border-texels --captures captures "
           "--baseline known.txt",
           "known");
    EXPECT(0, "spangl conform wrong.scene --baseline known.txt", "known");
}

static void old_files_are_replaced_by_new_ones_of_their_kind(void **state) {
    (void)state;
    EXPECT(0, "cp -r captures again && spangl capture wrong.scene -o again", "1 of 1 saved");
    EXPECT(0, "cp llvmpipe.profile again.profile && spangl probe -o again.profile", "spangl");
    EXPECT(0,
           "cp known.txt again.txt && "
           "spangl conform wrong.scene --baseline again.txt --write-baseline again.txt && "
           "grep -x texture/border-texels again.txt",
           "known");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(old_captures_pass_deviate_and_fail_as_they_did),
        cmocka_unit_test(an_old_capture_of_a_generated_scene_is_judged_by_its_own_form),
        cmocka_unit_test(an_old_profile_still_gives_its_drivers_bytes),
        cmocka_unit_test(an_old_baseline_excuses_every_case_of_the_scenes_that_it_names),
        cmocka_unit_test(old_files_are_replaced_by_new_ones_of_their_kind),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
