/* Cube maps and depth textures before the judge, with values from sections 3.8.6 and 3.8.14. */
#include <stdio.h>

#include "tests/oracle/trial.h"

#define FILL "glRecti(0, 0, 16, 16);"
#define CUBE_PARAMETER(name, value)                                                                \
    "glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_" name ", GL_" value ");"
#define FACE(name, level, size, texels)                                                            \
    "glTexImage2D(GL_TEXTURE_CUBE_MAP_" name ", " level ", GL_LUMINANCE8, " size ", " size         \
    ", 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, {" texels "});"
/* The tens name the face, and the units the texel: 1 for the second column, 2 for the second row.
 */
#define CUBE                                                                                       \
    "glPixelStorei(GL_UNPACK_ALIGNMENT, 1); glEnable(GL_TEXTURE_CUBE_MAP);" FACE(                  \
        "POSITIVE_X", "0", "2", "10, 11, 12, 13") FACE("NEGATIVE_X", "0", "2", "20, 21, 22, 23")   \
        FACE("POSITIVE_Y", "0", "2", "30, 31, 32, 33")                                             \
            FACE("NEGATIVE_Y", "0", "2", "40, 41, 42, 43")                                         \
                FACE("POSITIVE_Z", "0", "2", "50, 51, 52, 53")                                     \
                    FACE("NEGATIVE_Z", "0", "2", "60, 61, 62, 63")                                 \
                        CUBE_PARAMETER("MIN_FILTER", "NEAREST")                                    \
                            CUBE_PARAMETER("MAG_FILTER", "NEAREST")
#define TOWARDS(direction) "glTexCoord3f(" direction ");" FILL

static void a_direction_selects_the_face_and_texel_of_the_table(void **state) {
    (void)state;
    assert_allowed_red(CUBE TOWARDS("2, 1, -1"), 3, 3, "11");
    assert_allowed_red(CUBE TOWARDS("-2, -1, -1"), 3, 3, "22");
    assert_allowed_red(CUBE TOWARDS("1, 2, -1"), 3, 3, "31");
    assert_allowed_red(CUBE TOWARDS("-1, -2, -1"), 3, 3, "42");
    assert_allowed_red(CUBE TOWARDS("1, -1, 2"), 3, 3, "53");
    assert_allowed_red(CUBE TOWARDS("1, 1, -2"), 3, 3, "60");
}

static void a_tie_between_axes_gives_either_face_and_nothing_between(void **state) {
    (void)state;
    assert_allowed_red(CUBE CUBE_PARAMETER("WRAP_S", "CLAMP_TO_EDGE") TOWARDS("2, 1, 2"), 3, 3,
                       "10 51");
}

/* At s = 1/8 and t = 1/4, a quarter of the result comes from beyond the first column. */
static void a_face_wraps_on_its_own(void **state) {
    (void)state;
#define NEAR_A_SIDE(wrap)                                                                          \
    CUBE FACE("POSITIVE_Z", "0", "2", "200, 100, 200, 100") CUBE_PARAMETER("MAG_FILTER", "LINEAR") \
        CUBE_PARAMETER("WRAP_S", wrap) TOWARDS("-3, 2, 4")
    assert_allowed_red(NEAR_A_SIDE("CLAMP_TO_EDGE"), 3, 3, "200");
    assert_allowed_red(NEAR_A_SIDE("REPEAT"), 3, 3, "175");
    assert_allowed_red(NEAR_A_SIDE("CLAMP_TO_BORDER"), 3, 3, "150");
}

/* Over one pixel sc changes by 16, so u changes by 16 / ma, and the bias adds 2 to lambda. */
static void the_level_of_detail_is_that_on_the_face(void **state) {
    (void)state;
#define TWO_LEVELS(ma)                                                                             \
    CUBE FACE("POSITIVE_X", "1", "1", "1") FACE("NEGATIVE_X", "1", "1", "2")                       \
        FACE("POSITIVE_Y", "1", "1", "3") FACE("NEGATIVE_Y", "1", "1", "4")                        \
            FACE("POSITIVE_Z", "1", "1", "5") FACE("NEGATIVE_Z", "1", "1", "6") CUBE_PARAMETER(    \
                "MIN_FILTER",                                                                      \
                "NEAREST_MIPMAP_NEAREST") "glTexParameterf(GL_TEXTURE_CUBE_MAP, "                  \
                                          "GL_TEXTURE_LOD_BIAS, 2);"                               \
                                          "glBegin(GL_QUADS); glTexCoord3f(-6, 8, " ma             \
                                          "); glVertex2i(3, 16); glVertex2i(3, 0);"                \
                                          "glTexCoord3f(10, 8, " ma                                \
                                          "); glVertex2i(4, 0); glVertex2i(4, 16); glEnd();"
    assert_allowed_red(TWO_LEVELS("32"), 3, 3, "5");
    assert_allowed_red(TWO_LEVELS("128"), 3, 3, "51");
}

static void exchanged_or_flipped_faces_fail(void **state) {
    (void)state;
    assert_int_equal(wrong_pixels(CUBE, TOWARDS("1, 2, -1"), TOWARDS("1, 2, -1")), 0);
    assert_int_equal(wrong_pixels(CUBE, TOWARDS("1, 2, -1"), TOWARDS("1, -2, 1")), 256);
    assert_int_equal(wrong_pixels(CUBE, TOWARDS("1, 2, -1"), TOWARDS("1, 2, 1")), 256);
}

#define PARAMETER(name, value) "glTexParameteri(GL_TEXTURE_2D, GL_" name ", GL_" value ");"
/* 0.2 and 0.8. */
#define DEPTHS(filter)                                                                             \
    "glEnable(GL_TEXTURE_2D); glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, 2, 1, 0,"         \
    "GL_DEPTH_COMPONENT, GL_UNSIGNED_BYTE, {51, 204});" PARAMETER("TEXTURE_MIN_FILTER", filter)    \
        PARAMETER("TEXTURE_MAG_FILTER", filter) PARAMETER("TEXTURE_WRAP_S", "CLAMP_TO_EDGE")
#define COMPARES(function)                                                                         \
    PARAMETER("TEXTURE_COMPARE_MODE", "COMPARE_R_TO_TEXTURE")                                      \
    PARAMETER("TEXTURE_COMPARE_FUNC", function)
#define AT(s, r) "glTexCoord3f(" s ", 0.5, " r ");" FILL

static void a_depth_becomes_a_texel_by_the_mode(void **state) {
    (void)state;
#define IN_MODE(mode) DEPTHS("NEAREST") PARAMETER("DEPTH_TEXTURE_MODE", mode) AT("0.25", "0")
    assert_int_equal(allowed_at(IN_MODE("LUMINANCE"), 3, 3).ranges[0].low, 0xff333333);
    assert_int_equal(allowed_at(IN_MODE("INTENSITY"), 3, 3).ranges[0].high, 0x33333333);
    assert_int_equal(allowed_at(IN_MODE("ALPHA"), 3, 3).ranges[0].low, 0x33ffffff);
    assert_allowed_red(DEPTHS("LINEAR") AT("5 / 12.0", "0"), 3, 3, "102");
}

static void each_function_compares_r_with_the_depth(void **state) {
    (void)state;
    static const struct {
        const char *function, *below, *above;
    } cases[] = {
        {"LESS", "255", "0"},   {"LEQUAL", "255", "0"},   {"GREATER", "0", "255"},
        {"GEQUAL", "0", "255"}, {"EQUAL", "0", "0"},      {"NOTEQUAL", "255", "255"},
        {"NEVER", "0", "0"},    {"ALWAYS", "255", "255"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char calls[1024];
        snprintf(calls, sizeof calls,
                 DEPTHS("NEAREST")
                     COMPARES("%s") "glTexCoord3f(0.25, 0.5, 0.1999);" FILL
                                    "glTexCoord4f(0.5, 1, 0.4002, 2); glRecti(8, 0, 16, 16);",
                 cases[i].function);
        assert_allowed_red(calls, 3, 3, cases[i].below);
        assert_allowed_red(calls, 12, 3, cases[i].above);
    }
}

static void within_the_stored_bits_a_comparison_goes_either_way(void **state) {
    (void)state;
    assert_allowed_red(DEPTHS("NEAREST") COMPARES("LEQUAL") AT("0.25", "0.20001"), 3, 3, "0 255");
}

static void linear_gives_any_share_only_between_texels_that_disagree(void **state) {
    (void)state;
    assert_allowed_red(DEPTHS("LINEAR") COMPARES("LEQUAL") AT("0.5", "0.5"), 3, 3, "0..255");
    assert_allowed_red(DEPTHS("LINEAR") COMPARES("LEQUAL") AT("0.5", "0.1"), 3, 3, "255");
    assert_allowed_red(DEPTHS("LINEAR") COMPARES("LEQUAL") AT("0.1", "0.5"), 3, 3, "0");
}

static void a_reversed_comparison_fails(void **state) {
    (void)state;
    const char *asked = COMPARES("LEQUAL") AT("0.25", "0.5");
    assert_int_equal(wrong_pixels(DEPTHS("NEAREST"), asked, asked), 0);
    assert_int_equal(wrong_pixels(DEPTHS("NEAREST"), asked, COMPARES("GEQUAL") AT("0.25", "0.5")),
                     256);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_direction_selects_the_face_and_texel_of_the_table),
        cmocka_unit_test(a_tie_between_axes_gives_either_face_and_nothing_between),
        cmocka_unit_test(a_face_wraps_on_its_own),
        cmocka_unit_test(the_level_of_detail_is_that_on_the_face),
        cmocka_unit_test(exchanged_or_flipped_faces_fail),
        cmocka_unit_test(a_depth_becomes_a_texel_by_the_mode),
        cmocka_unit_test(each_function_compares_r_with_the_depth),
        cmocka_unit_test(within_the_stored_bits_a_comparison_goes_either_way),
        cmocka_unit_test(linear_gives_any_share_only_between_texels_that_disagree),
        cmocka_unit_test(a_reversed_comparison_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
