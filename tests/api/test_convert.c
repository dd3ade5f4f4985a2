#include <fenv.h>

#include "gl_subset/api/convert.h"
#include "tests/support/check.h"
#include "tools/common/basics/random.h"

static const int roundings[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};

/* Volatile, so that each conversion happens in the mode that is set around it. */
static volatile double input;
static volatile float output;

static void assert_converts(float (*convert)(void), double given, double exact) {
    input = exact;
    output = (float)input;
    const float expected = output;
    input = given;
    for (size_t i = 0; i < COUNT_OF(roundings); i++) {
        fesetround(roundings[i]);
        output = convert();
        fesetround(FE_TONEAREST);
        assert_memory_equal(&(float){output}, &expected, sizeof expected);
    }
}

#define CONVERSION(function, type)                                                                 \
    static float call_##function(void) {                                                           \
        return function((type)input);                                                              \
    }

CONVERSION(double_to_float, double)
CONVERSION(int_to_float, GLint)
CONVERSION(normalize_byte, GLbyte)
CONVERSION(normalize_ubyte, GLubyte)
CONVERSION(normalize_short, GLshort)
CONVERSION(normalize_ushort, GLushort)
CONVERSION(normalize_int, GLint)
CONVERSION(normalize_uint, GLuint)

static void doubles_round_to_nearest_even_in_any_mode(void **state) {
    (void)state;
    static const double edges[] = {
        0.0,        -0.0,     1 + 0x1p-24,    1 + 0x3p-24, 2 - 0x1p-25,
        0x1.8p-149, 0x1p-150, 0x1.ffffffp127, -1e300,      0x1.fffffffp-127};
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        assert_converts(call_double_to_float, edges[i], edges[i]);
    }
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        const GLint whole = (GLint)random_bits(&random);
        const double real = whole / (1.0 + random_bits(&random));
        assert_converts(call_double_to_float, real, real);
        assert_converts(call_int_to_float, whole, whole);
    }
}

/* GL 1.5, table 2.9. */
static void integers_normalize_as_the_specification_says_in_any_mode(void **state) {
    (void)state;
    for (int c = 0; c <= UINT8_MAX; c++) {
        assert_converts(call_normalize_ubyte, c, c / 255.0);
        assert_converts(call_normalize_byte, c - 128, (2 * (c - 128) + 1) / 255.0);
    }
    for (int c = 0; c <= UINT16_MAX; c++) {
        assert_converts(call_normalize_ushort, c, c / 65535.0);
        assert_converts(call_normalize_short, c - 32768, (2 * (c - 32768) + 1) / 65535.0);
    }
    assert_converts(call_normalize_int, INT32_MIN, -1);
    assert_converts(call_normalize_int, INT32_MAX, 1);
    assert_converts(call_normalize_uint, UINT32_MAX / 3, 1.0 / 3);
}

static void integer_results_round_and_saturate(void **state) {
    (void)state;
    assert_int_equal(double_to_int(2.5), 3);
    assert_int_equal(double_to_int(-2.4), -2);
    assert_int_equal(double_to_int(1e30), INT32_MAX);
    assert_int_equal(double_to_int(__builtin_nan("")), 0);
    assert_int_equal(color_to_int(1), INT32_MAX);
    assert_int_equal(color_to_int(-1), INT32_MIN);
    assert_int_equal(double_to_fixed(-1.5), -0x18000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doubles_round_to_nearest_even_in_any_mode),
        cmocka_unit_test(integers_normalize_as_the_specification_says_in_any_mode),
        cmocka_unit_test(integer_results_round_and_saturate),
    };
    return cmocka_run_group_tests_name("conversions", tests, NULL, NULL);
}
