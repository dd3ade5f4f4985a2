/* The scenes that are generated from the table of witnesses, as the reference drivers drew them,
 * and folders of pictures that lack them. */
#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/unreliable_driver.h"
#include "tools/conform/verdict/case_deviation.h"

#define GENERATED " settings commands variants"
#define REFERENCE "\"$TOP\"/ref_images/"
#define SOME " --filter env/decal,settings/fog"

static void each_reference_driver_passes_but_for_its_named_deviations(void **state) {
    (void)state;
    EXPECT(0, "spangl conform --captures " REFERENCE "llvmpipe-22.3" GENERATED,
           "garbled-back-material: ", "deviates settings/fog: unrestored-fog-state");
    EXPECT(0, "spangl conform --captures " REFERENCE "llvmpipe-26.2" GENERATED,
           "backdated-list-values: ");
    EXPECT(0, "spangl conform --captures " REFERENCE "softpipe-22.3" GENERATED, "deviates");
}

static void a_deviation_fails_when_strict_and_on_an_unnamed_driver(void **state) {
    (void)state;
    EXPECT(1, "spangl conform --strict settings/fog --captures " REFERENCE "llvmpipe-26.2",
           "8 cases: unrestored-fog-state");
    assert_non_null(
        case_deviation_find("llvmpipe", "4.6 Mesa 26.2.3", "settings/fog/source-fog_bit"));
    assert_null(case_deviation_find("llvmpipe", "4.6 Mesa 26.2.3", "settings/fog/start-fog_bit"));
    assert_null(case_deviation_find("", "", "settings/fog/source-fog_bit"));
}

static void a_folder_of_the_first_release_passes_and_says_what_it_lacks(void **state) {
    (void)state;
    const char *const copy = "\"$TOP\"/tests/conform/release-0.1.0/captures";
    const CommandResult old = run_shell("spangl conform --captures %s" SOME, copy);
    assert_status(&old, 0);
    assert_contains(old.output, "not judged: 1 newer scene,");
    const CommandResult named =
        run_shell("spangl conform --captures %s env/decal settings/fog", copy);
    assert_status(&named, 2);
    const CommandResult none = run_shell("spangl conform --captures %s --filter settings", copy);
    assert_status(&none, 2);
}

static void a_folder_of_this_release_may_lack_nothing(void **state) {
    (void)state;
    use_unreliable_driver();
    EXPECT(0, "spangl capture env/decal -o new", "1 of 1 saved");
    EXPECT(2, "spangl conform --captures new" SOME, "settings/fog");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_reference_driver_passes_but_for_its_named_deviations),
        cmocka_unit_test(a_deviation_fails_when_strict_and_on_an_unnamed_driver),
        cmocka_unit_test(a_folder_of_the_first_release_passes_and_says_what_it_lacks),
        cmocka_unit_test(a_folder_of_this_release_may_lack_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
