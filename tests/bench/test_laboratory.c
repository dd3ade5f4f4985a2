/* What the blend laboratory says about a user's loop. Its timings are not checked. */
#include "tests/support/check.h"
#include "tests/support/command.h"

/* Builds the example after a sed script has changed it. */
static CommandResult try_example(const char *script) {
    return run_shell("sed '%s' \"$TOP/examples/blend_kernel.c\" >my.c && "
                     "cc -O3 -shared -fPIC -o my.so my.c && "
                     "\"$SPANGL_BUILD/bench/blend\" --kernel my.so --no-timing",
                     script);
}

static void the_example_is_exact_on_every_input(void **state) {
    (void)state;
    const CommandResult result = try_example("");
    assert_status(&result, 0);
    assert_contains(result.output, "on every input");
    assert_contains(result.output, "your kernel     none");
}

static void one_wrong_input_is_found_and_shown(void **state) {
    (void)state;
    const CommandResult result =
        try_example("s/ \\/ 255;/ \\/ 255 + 3 * (i == pixel \\&\\& source[i] == 1 \\&\\& "
                    "destination[i] == 2 \\&\\& keep == 0);/");
    assert_status(&result, 1);
    assert_contains(result.output,
                    "by up to 3: RGBA 0102feff on 02010203 gave 0402feff, not 0102feff");
}

static void a_write_past_the_span_is_found(void **state) {
    (void)state;
    const CommandResult result = try_example("s/4 \\* count/4 * (count + (count == 37))/");
    assert_status(&result, 1);
    assert_contains(result.output, "outside a span of 37 pixels");
}

static void a_factor_in_the_wrong_place_is_named(void **state) {
    (void)state;
    const CommandResult result = run_shell("\"$SPANGL_BUILD/bench/blend\" ONE SRC_ALPHA_SATURATE");
    assert_status(&result, 2);
    assert_contains(result.output, "SRC_ALPHA_SATURATE is not");
}

static void a_kernel_that_would_go_unchecked_is_refused(void **state) {
    (void)state;
    EXPECT(2, "\"$SPANGL_BUILD/bench/blend\" --all-pairs --kernel mine.so", "takes no factors");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_is_exact_on_every_input),
        cmocka_unit_test(one_wrong_input_is_found_and_shown),
        cmocka_unit_test(a_write_past_the_span_is_found),
        cmocka_unit_test(a_factor_in_the_wrong_place_is_named),
        cmocka_unit_test(a_kernel_that_would_go_unchecked_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
