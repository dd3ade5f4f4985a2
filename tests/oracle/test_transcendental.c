/* The judge's logarithm and exponential keep their bounds, and no libm can change them. */
#include <stdbool.h>

#include "oracle/judge/range/transcendental.h"
#include "tests/support/check.h"

/* Twice the margin leaves room for the error of the libm that runs this test. */
static bool is_clear_of_a_tie(double value, double step) {
    return step / 2 - fabs(value - round_to_step(value, step)) > 2 * LIBM_MARGIN;
}

/* Another exponent adds a whole number, so one binade stands for all. */
static void no_logarithm_lies_near_a_tie(void **state) {
    (void)state;
    for (int32_t i = 0; i < 1 << 23; i++) {
        if (!is_clear_of_a_tie(log2(1 + i * 0x1p-23), LOG2_STEP)) {
            fail_msg("the logarithm of 1 + %d / 2^23", i);
        }
    }
}

static void no_exponential_lies_near_a_tie(void **state) {
    (void)state;
    for (int32_t i = 0; i * EXP_STEP >= LEAST_EXPONENT; i--) {
        if (!is_clear_of_a_tie(exp(i * EXP_STEP), EXP_STEP)) {
            fail_msg("the exponential of %d steps", i);
        }
    }
}

static void both_keep_their_bounds(void **state) {
    (void)state;
    for (int i = 1; i <= 20000; i++) {
        const float x = (float)i / 1000;
        assert_true(fabs(portable_log2(x) - log2((double)x)) <= LOG2_STEP / 2);
        assert_true(fabs(portable_exp(-x) - exp((double)-x)) <= EXP_STEP);
    }
    assert_true(portable_log2(0x1p-30f) == -30);
    assert_true(portable_exp(3) == 1);
    assert_true(portable_exp(-INFINITY) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_logarithm_lies_near_a_tie),
        cmocka_unit_test(no_exponential_lies_near_a_tie),
        cmocka_unit_test(both_keep_their_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
