/* `spangl probe` and `spangl explain`, as a user runs them. */
#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/support/unreliable_driver.h"

#define ON_SPANGL "__EGL_VENDOR_LIBRARY_FILENAMES=$SPANGL_BUILD/spangl_egl.json "

static void probe_says_what_it_finds_and_writes_a_profile_that_draws_the_same(void **state) {
    (void)state;
    EXPECT(0, ON_SPANGL "spangl probe -o own.profile && cat own.profile", "A blend is rounded once",
           "# spangl", "blend-products       float");
    EXPECT(0, ON_SPANGL "spangl conform --profile own.profile filter/repeat", "1 passed");
}

static void probe_without_a_driver_writes_nothing(void **state) {
    (void)state;
    EXPECT(2, "__EGL_VENDOR_LIBRARY_FILENAMES=none spangl probe -o none.profile", "EGL");
    assert_false(scratch_exists("none.profile"));
}

static void a_mistake_in_a_profile_is_located(void **state) {
    (void)state;
    scratch_write("bad.profile", "# a driver\nalpha-test fuzzy\n");
    EXPECT(2, "spangl render --profile bad.profile blend/flat -o bad.png",
           "bad.profile:2: alpha-test");
}

static void explain_counts_rows_from_the_bottom(void **state) {
    (void)state;
    scratch_write("good.scene", GOOD_SCENE);
    EXPECT(0, "spangl explain good.scene 0 0", "line 3: glRectf",
           "allowed              10 20 30 40");
    EXPECT(0, "spangl explain good.scene 0 3", "allowed              0 0 0 0");
    EXPECT(2, "spangl explain good.scene 0 4", "Y");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(probe_says_what_it_finds_and_writes_a_profile_that_draws_the_same),
        cmocka_unit_test(probe_without_a_driver_writes_nothing),
        cmocka_unit_test(a_mistake_in_a_profile_is_located),
        cmocka_unit_test(explain_counts_rows_from_the_bottom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
