/* The values that the judge allows at one pixel, worked out from the specification. */
#include "tests/oracle/trial.h"

#define GREY(value) "glColor3ub(" #value ", " #value ", " #value ");"
#define FILL "glRecti(0, 0, 16, 16);"
#define ADDITIVE "glEnable(GL_BLEND); glBlendFunc(GL_ONE, GL_ONE);"
#define LOWER_TRIANGLE                                                                             \
    "glBegin(GL_TRIANGLES); glVertex2i(0, 0); glVertex2i(16, 0); glVertex2i(16, 16); glEnd();"
#define UPPER_TRIANGLE                                                                             \
    "glBegin(GL_TRIANGLES); glVertex2i(0, 0); glVertex2i(16, 16); glVertex2i(0, 16); glEnd();"
#define COPY_FROM_OUTSIDE "glCopyPixels(-16, 0, 16, 16, GL_COLOR);"
#define AT_DEPTH(z) "glPushMatrix(); glTranslatef(0, 0, " #z ");" FILL "glPopMatrix();"

static void copies_and_factors_of_zero_and_one_stay_exact(void **state) {
    (void)state;
    assert_allowed_red(GREY(77) FILL, 3, 3, "77");
    assert_allowed_red(GREY(77) FILL ADDITIVE GREY(100) FILL, 3, 3, "177");
    assert_allowed_red(TWO_TEXELS("10, 200", "GL_NEAREST") TEXTURED_QUAD, 12, 3, "200");
}

static void a_tie_may_round_either_way(void **state) {
    (void)state;
    assert_allowed_red("glColor3f(0.5, 0, 0);" FILL, 3, 3, "127..128");
    assert_allowed_red("glClearColor(0.5, 0, 0, 0); glClear(GL_COLOR_BUFFER_BIT);", 3, 3,
                       "127..128");
}

/* 101 * 0.4 + 104 * 0.6 is 40.4 + 62.4: 103 when rounded once, and 102 when each product is. */
static void a_blend_may_round_each_product(void **state) {
    (void)state;
    assert_allowed_red(GREY(104) FILL
                       "glEnable(GL_BLEND); glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);"
                       "glColor4ub(101, 0, 0, 102);" FILL,
                       3, 3, "102..103");
}

static void a_centre_on_an_edge_gives_either_side_and_nothing_between(void **state) {
    (void)state;
    assert_allowed_red(GREY(200) LOWER_TRIANGLE, 5, 5, "0 200");
    assert_allowed_red(GREY(200) LOWER_TRIANGLE, 6, 5, "200");
    assert_allowed_red(GREY(200) LOWER_TRIANGLE, 4, 5, "0");
}

static void a_shared_edge_is_drawn_exactly_once(void **state) {
    (void)state;
    assert_allowed_red(ADDITIVE GREY(64) LOWER_TRIANGLE GREY(10) UPPER_TRIANGLE, 5, 5, "10 64");
}

static void an_edge_that_is_drawn_again_goes_the_same_way(void **state) {
    (void)state;
    assert_allowed_red(ADDITIVE GREY(64) LOWER_TRIANGLE LOWER_TRIANGLE, 5, 5, "0 128");
}

static void nearest_on_a_boundary_gives_either_texel_and_nothing_between(void **state) {
    (void)state;
    assert_allowed_red(TWO_TEXELS("10, 200", "GL_NEAREST") "glTexCoord2f(0.5, 0);" FILL, 3, 3,
                       "10 200");
}

/* Section 3.8.7 takes the fraction, 1/2, and so does Mesa. spangl limits u first. */
static void a_coordinate_too_great_for_binary32_may_take_either_texel(void **state) {
    (void)state;
    const char *set_up = TWO_TEXELS("10, 200", "GL_NEAREST");
    const char *asked = "glTexCoord2f(5000000.5, 0);" FILL;
    assert_int_equal(wrong_pixels(set_up, asked, "glTexCoord2f(0.75, 0);" FILL), 0);
    assert_int_equal(wrong_pixels(set_up, asked, asked), 0);
}

/* u is 0.75, so the weight is 1/4. */
static void linear_with_an_exact_weight_gives_one_value(void **state) {
    (void)state;
    assert_allowed_red(TWO_TEXELS("0, 200", "GL_LINEAR") "glTexCoord2f(0.375, 0);" FILL, 3, 3,
                       "50");
}

static void any_level_may_serve_beside_a_q_of_zero(void **state) {
    (void)state;
    const char *calls =
        TWO_TEXELS("10, 10", "GL_NEAREST") "glTexImage2D(GL_TEXTURE_2D, 1, GL_LUMINANCE, 1, 1, 0, "
                                           "GL_LUMINANCE, GL_UNSIGNED_BYTE,"
                                           "(const GLubyte[]){200});"
                                           "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, "
                                           "GL_NEAREST_MIPMAP_NEAREST);"
                                           "glBegin(GL_QUADS); glTexCoord4f(0.001, 0, 0, -3); "
                                           "glVertex2f(0, 16); glVertex2f(0, 0);"
                                           "glTexCoord4f(0.001, 0, 0, 13); glVertex2f(16, 0); "
                                           "glVertex2f(16, 16); glEnd();";
    assert_allowed_red(calls, 3, 3, "10 200");
    assert_allowed_red(calls, 4, 3, "10");
}

static void a_surface_that_is_drawn_again_has_the_same_depth(void **state) {
    (void)state;
    assert_allowed_red("glEnable(GL_DEPTH_TEST);" GREY(50)
                           AT_DEPTH(0.3) "glDepthFunc(GL_EQUAL);" GREY(90) AT_DEPTH(0.3),
                       3, 3, "90");
}

static void depths_within_rounding_error_may_compare_either_way(void **state) {
    (void)state;
    assert_allowed_red("glEnable(GL_DEPTH_TEST);" GREY(50) AT_DEPTH(0.3) GREY(90)
                           AT_DEPTH(0.3000002),
                       3, 3, "50 90");
    assert_allowed_red("glEnable(GL_DEPTH_TEST);" GREY(50) AT_DEPTH(0.3) GREY(90) AT_DEPTH(0.30001),
                       3, 3, "50");
}

/* They are 167772.15 and 167771.81 steps: equal when rounded, but softpipe truncates. */
static void depths_that_spangl_rounds_alike_may_differ(void **state) {
    (void)state;
    assert_allowed_red("glEnable(GL_DEPTH_TEST); glDepthRange(0.01, 0.01);" GREY(50) FILL
                       "glDepthRange(0.00999998, 0.00999998);" GREY(90) FILL,
                       3, 3, "50 90");
}

/* Where the near triangle is drawn it also hides the far layer, so 40 + 7 cannot be. */
static void colour_and_depth_stay_paired(void **state) {
    (void)state;
    assert_allowed_red("glEnable(GL_DEPTH_TEST);" ADDITIVE GREY(40) LOWER_TRIANGLE GREY(7)
                           AT_DEPTH(0.5),
                       5, 5, "7 40");
}

static void colour_and_stencil_stay_paired(void **state) {
    (void)state;
    assert_allowed_red(
        "glEnable(GL_STENCIL_TEST); glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);" ADDITIVE GREY(40)
            LOWER_TRIANGLE "glStencilFunc(GL_EQUAL, 1, 255);" GREY(7) FILL,
        5, 5, "0 47");
}

static void the_alpha_test_is_certain_for_bytes_and_open_at_a_tie(void **state) {
    (void)state;
    assert_allowed_red("glEnable(GL_ALPHA_TEST); glAlphaFunc(GL_EQUAL, 0.4);"
                       "glColor4ub(9, 0, 0, 102);" FILL,
                       3, 3, "9");
    assert_allowed_red("glEnable(GL_ALPHA_TEST); glAlphaFunc(GL_EQUAL, 0.5);"
                       "glColor4ub(9, 0, 0, 128);" FILL,
                       3, 3, "0 9");
}

static void dot3_rgba_scales_alpha_by_the_alpha_scale(void **state) {
    (void)state;
    /* 4 * 3 * (153 - 127.5)^2 / 255 is 30.6. */
    const AllowedValues allowed =
        allowed_at(TWO_TEXELS("153, 153", "GL_NEAREST")
                       GREY(153) "glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);"
                                 "glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, GL_DOT3_RGBA);"
                                 "glTexEnvi(GL_TEXTURE_ENV, GL_RGB_SCALE, 2); "
                                 "glTexEnvi(GL_TEXTURE_ENV, GL_ALPHA_SCALE, 4);" FILL,
                   3, 3);
    assert_int_equal(allowed.ranges[0].low, pack_rgba(61, 61, 61, 122));
}

/* At the centre of pixel (8, 7), one diagonal gives 255 / 16 and the other 255 * 17 / 32. */
static void a_quad_may_be_split_on_either_diagonal(void **state) {
    (void)state;
    assert_allowed_red(
        "glBegin(GL_QUADS);" GREY(0) "glVertex2i(0, 0);" GREY(255) "glVertex2i(16, 0);" GREY(
            0) "glVertex2i(16, 16); glVertex2i(0, 16); glEnd();",
        8, 7, "16 135..136");
}

static void a_copy_of_certain_pixels_is_judged(void **state) {
    (void)state;
    assert_allowed_red(
        GREY(77) FILL TWO_TEXELS(
            "0, 0",
            "GL_NEAREST") "glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 2, 1);" ADDITIVE
            GREY(255) FILL,
        3, 3, "154");
}

static void what_the_judge_does_not_know_is_named(void **state) {
    (void)state;
    static const struct {
        const char *calls, *feature;
    } cases[] = {
        {COPY_FROM_OUTSIDE, "outside the window"},
        {TWO_TEXELS("1, 2",
                    "GL_NEAREST") "glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);"
                                  "glTexEnvi(GL_TEXTURE_ENV, GL_SRC0_RGB, GL_TEXTURE1);" FILL,
         "disabled unit"},
        {TWO_TEXELS("1, 2",
                    "GL_NEAREST") "glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_DECAL);" FILL,
         "GL_DECAL"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const AllowedValues allowed = allowed_at(cases[i].calls, 3, 3);
        assert_int_equal(allowed.count, 0);
        assert_contains(allowed.unjudged ? allowed.unjudged : "", cases[i].feature);
    }
}

static void a_clear_makes_an_unjudged_pixel_judged_again(void **state) {
    (void)state;
    assert_allowed_red(COPY_FROM_OUTSIDE "glClear(GL_COLOR_BUFFER_BIT);", 3, 3, "0");
}

static void an_unknown_depth_spoils_what_is_tested_against_it(void **state) {
    (void)state;
    const AllowedValues allowed = allowed_at(
        "glEnable(GL_DEPTH_TEST);" COPY_FROM_OUTSIDE "glClear(GL_COLOR_BUFFER_BIT);" FILL, 3, 3);
    assert_non_null(allowed.unjudged);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(copies_and_factors_of_zero_and_one_stay_exact),
        cmocka_unit_test(a_tie_may_round_either_way),
        cmocka_unit_test(a_blend_may_round_each_product),
        cmocka_unit_test(a_centre_on_an_edge_gives_either_side_and_nothing_between),
        cmocka_unit_test(a_shared_edge_is_drawn_exactly_once),
        cmocka_unit_test(an_edge_that_is_drawn_again_goes_the_same_way),
        cmocka_unit_test(nearest_on_a_boundary_gives_either_texel_and_nothing_between),
        cmocka_unit_test(a_coordinate_too_great_for_binary32_may_take_either_texel),
        cmocka_unit_test(linear_with_an_exact_weight_gives_one_value),
        cmocka_unit_test(any_level_may_serve_beside_a_q_of_zero),
        cmocka_unit_test(a_surface_that_is_drawn_again_has_the_same_depth),
        cmocka_unit_test(depths_within_rounding_error_may_compare_either_way),
        cmocka_unit_test(depths_that_spangl_rounds_alike_may_differ),
        cmocka_unit_test(colour_and_depth_stay_paired),
        cmocka_unit_test(colour_and_stencil_stay_paired),
        cmocka_unit_test(the_alpha_test_is_certain_for_bytes_and_open_at_a_tie),
        cmocka_unit_test(dot3_rgba_scales_alpha_by_the_alpha_scale),
        cmocka_unit_test(a_quad_may_be_split_on_either_diagonal),
        cmocka_unit_test(a_copy_of_certain_pixels_is_judged),
        cmocka_unit_test(what_the_judge_does_not_know_is_named),
        cmocka_unit_test(a_clear_makes_an_unjudged_pixel_judged_again),
        cmocka_unit_test(an_unknown_depth_spoils_what_is_tested_against_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
