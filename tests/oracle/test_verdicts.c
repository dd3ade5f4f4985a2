/* Whole pictures: small errors are wrong, and legal differences are not. */
#include "tests/oracle/trial.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/random/random_scene.h"

enum { ALL_PIXELS = TRIAL_SIZE * TRIAL_SIZE, RANDOM_SCENES = 160, SCENE_STRIDE = 7 };

#define FILL "glRecti(0, 0, 16, 16);"
#define LINE(x0, y0, x1, y1)                                                                       \
    "glBegin(GL_LINES); glVertex2f(" #x0 ", " #y0 "); glVertex2f(" #x1 ", " #y1 "); glEnd();"
#define FLOOR(near_w)                                                                              \
    "glBegin(GL_TRIANGLES); glTexCoord1f(0); glVertex4f(0, 0, 0, 1); glVertex4f(0, 16, 0, 1);"     \
    "glTexCoord1f(1); glVertex4f(" near_w "); glEnd();"

static void an_error_of_two_in_a_blend_is_wrong(void **state) {
    (void)state;
    const char *set_up = "glEnable(GL_BLEND); glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);";
    assert_int_equal(wrong_pixels(set_up, "glColor4ub(100, 0, 0, 128);" FILL,
                                  "glColor4ub(104, 0, 0, 128);" FILL),
                     ALL_PIXELS);
}

static void dividing_a_product_by_256_is_wrong(void **state) {
    (void)state;
    assert_int_equal(wrong_pixels(TWO_TEXELS("250, 250", "GL_NEAREST"), "glColor3f(1, 1, 1);" FILL,
                                  "glColor3f(0.99609375, 1, 1);" FILL),
                     ALL_PIXELS);
}

static void an_error_of_two_in_fog_is_wrong(void **state) {
    (void)state;
    const char *set_up =
        "glEnable(GL_FOG); glFogi(GL_FOG_MODE, GL_LINEAR); glFogi(GL_FOG_COORD_SRC, GL_FOG_COORD);";
    assert_int_equal(wrong_pixels(set_up, "glFogCoordf(0.4);" FILL, "glFogCoordf(0.408);" FILL),
                     ALL_PIXELS);
}

/* Two of each row's pixels change texel. */
static void a_quarter_texel_shift_is_wrong(void **state) {
    (void)state;
    const char *shifted = "glMatrixMode(GL_TEXTURE); glTranslatef(0.125, 0, 0);" TEXTURED_QUAD;
    assert_int_equal(wrong_pixels(TWO_TEXELS("100, 140", "GL_NEAREST"), TEXTURED_QUAD, shifted),
                     4 * TRIAL_SIZE);
    assert_true(wrong_pixels(TWO_TEXELS("100, 140", "GL_LINEAR"), TEXTURED_QUAD, shifted) >
                ALL_PIXELS / 2);
}

static void affine_texturing_is_wrong(void **state) {
    (void)state;
    assert_true(wrong_pixels(TWO_TEXELS("0, 255", "GL_NEAREST"), FLOOR("32, 0, 0, 2"),
                             FLOOR("16, 0, 0, 1")) > TRIAL_SIZE);
}

static void an_edge_drawn_twice_or_not_at_all_is_wrong(void **state) {
    (void)state;
    const char *set_up =
        "glEnable(GL_BLEND); glBlendFunc(GL_ONE, GL_ONE); glColor4ub(64, 64, 64, 64);"
        "glRectf(0, 0, 8.5, 16);";
    const char *asked = "glRectf(8.5, 0, 16, 16);";
    assert_int_equal(wrong_pixels(set_up, asked, asked), 0);
    assert_int_equal(wrong_pixels(set_up, asked, "glRectf(7.5, 0, 16, 16);"), TRIAL_SIZE);
    assert_int_equal(wrong_pixels(set_up, asked, "glRectf(9.5, 0, 16, 16);"), TRIAL_SIZE);
}

static void a_line_may_move_by_one_pixel_but_not_by_two(void **state) {
    (void)state;
    assert_int_equal(wrong_pixels("", LINE(1, 5.5, 15, 5.5), LINE(1, 6.5, 15, 6.5)), 0);
    assert_true(wrong_pixels("", LINE(1, 5.5, 15, 5.5), LINE(1, 7.5, 15, 7.5)) > 0);
}

static void a_line_has_one_fragment_in_each_column(void **state) {
    (void)state;
    assert_true(wrong_pixels("", LINE(1, 5.5, 15, 5.5), "") > 0);
    assert_true(wrong_pixels("", LINE(1, 5.5, 15, 5.5), "glLineWidth(2);" LINE(1, 5.5, 15, 5.5)) >
                0);
    assert_true(
        wrong_pixels("", LINE(1, 5.5, 15, 5.5), LINE(1, 5.5, 7, 5.5) LINE(8, 5.5, 15, 5.5)) > 0);
}

static void a_point_has_its_rounded_size(void **state) {
    (void)state;
    const char *point = "glPointSize(3.2); glBegin(GL_POINTS); glVertex2f(8.3, 8.3); glEnd();";
    assert_int_equal(wrong_pixels("", point, "glRecti(7, 7, 10, 10);"), 0);
    assert_int_equal(wrong_pixels("", point, "glRecti(6, 6, 10, 10);"), 7);
}

/* Section 3.3.1. */
static void a_point_on_a_tie_may_go_either_way_but_keeps_its_size(void **state) {
    (void)state;
    const char *point = "glBegin(GL_POINTS); glVertex2i(8, 8); glEnd();";
    assert_int_equal(wrong_pixels("", point, "glRecti(8, 8, 9, 9);"), 0);
    assert_int_equal(wrong_pixels("", point, "glRecti(7, 8, 8, 9);"), 0);
    assert_int_equal(wrong_pixels("", point, ""), 4);
    assert_int_equal(wrong_pixels("", point, "glRecti(7, 7, 9, 9);"), 4);
    assert_int_equal(wrong_pixels("glPointSize(3);", point, "glRecti(6, 7, 9, 10);"), 0);
    assert_int_equal(wrong_pixels("glPointSize(3);", point, "glRecti(7, 7, 9, 9);"), 16);
}

static void fewer_subpixel_bits_let_an_edge_move_further(void **state) {
    (void)state;
    Scene *scene = trial_scene("glRectf(0, 0, 8.52, 16);");
    Picture coarse = trial_picture(scene, &(Profile){.choice[TRAIT_SUBPIXEL_BITS] = 4});
    const DriverHabits four_bits = {.value[HABIT_SUBPIXEL_BITS] = 4};
    assert_int_equal(trial_verdict(scene, &coarse, four_bits, 0).counts[PIXEL_WRONG], 0);
    assert_int_equal(trial_verdict(scene, &coarse, own_habits(), 0).counts[PIXEL_WRONG],
                     TRIAL_SIZE);
    picture_free(&coarse);
    scene_destroy(scene);
}

/* Section 3.10 leaves this fragment white. */
static void a_deviation_is_wrong_unless_excused_and_is_then_named(void **state) {
    (void)state;
#define FOGGED(c)                                                                                  \
    "glEnable(GL_FOG); glFogi(GL_FOG_COORD_SRC, GL_FOG_COORD); glFogCoordf(" c ");" FILL
    Scene *scene = trial_scene(FOGGED("-1")), *drawn = trial_scene(FOGGED("1"));
    Picture picture = trial_picture(drawn, NULL);
    scene_destroy(drawn);
    assert_int_equal(trial_verdict(scene, &picture, own_habits(), 0).counts[PIXEL_WRONG],
                     ALL_PIXELS);
    const Verdict verdict = trial_verdict(scene, &picture, own_habits(), ALL_DEVIATIONS);
    assert_int_equal(verdict.counts[PIXEL_DEVIATES], ALL_PIXELS);
    assert_int_equal(verdict.deviations, DEVIATION_BIT(DEVIATION_ABSOLUTE_FOG_COORDINATE));
    picture_free(&picture);
    scene_destroy(scene);
}

static void narrow_pixels_allow_at_most_two_values(void **state) {
    (void)state;
    /* Column 8 may be black, or either rounding of the grey. */
    Scene *scene = trial_scene("glColor3f(0.5, 0.5, 0.5); glRectf(0, 0, 8.5, 16);");
    Picture picture = trial_picture(scene, NULL);
    const Verdict verdict = trial_verdict(scene, &picture, own_habits(), 0);
    assert_int_equal(verdict.covered, 9 * TRIAL_SIZE);
    assert_int_equal(verdict.narrow, 8 * TRIAL_SIZE);
    picture_free(&picture);
    scene_destroy(scene);
}

static void assert_allowed(const Scene *scene, Picture *picture, int64_t index) {
    const Verdict verdict = trial_verdict(scene, picture, own_habits(), 0);
    picture_free(picture);
    if (verdict.counts[PIXEL_WRONG] > 0 || verdict.unjudged) {
        fail_msg("random scene %d is wrong or unjudged", (int)index);
    }
}

static void spangl_passes_its_own_oracle_on_random_scenes(void **state) {
    (void)state;
    for (int64_t index = 0; index < (int64_t)RANDOM_SCENES * SCENE_STRIDE; index += SCENE_STRIDE) {
        Problem problem;
        Scene *scene = scene_random(1, index, &problem);
        assert_non_null(scene);
        Picture picture;
        assert_true(own_driver_render(scene, &picture, &problem));
        assert_allowed(scene, &picture, index);
        scene_destroy(scene);
    }
}

static void other_legal_arithmetic_passes_on_random_scenes(void **state) {
    (void)state;
    const Profile other = {.choice = {
                               [TRAIT_VERTICAL_TIES] = TIES_RIGHT,
                               [TRAIT_HORIZONTAL_TIES] = TIES_TOP,
                               [TRAIT_QUAD_SPLIT] = SPLIT_FROM_FIRST,
                               [TRAIT_PLANE_ORIGIN] = ORIGIN_CORNER,
                               [TRAIT_LINEAR_FILTER] = LERP_HALF_UP,
                               [TRAIT_LEVEL_OF_DETAIL] = DETAIL_PER_QUAD,
                               [TRAIT_BLEND_SOURCE] = SOURCE_ROUNDED,
                               [TRAIT_BLEND_PRODUCTS] = PRODUCTS_SHIFTED,
                           }};
    for (int64_t index = 0; index < (int64_t)RANDOM_SCENES * SCENE_STRIDE; index += SCENE_STRIDE) {
        Problem problem;
        Scene *scene = scene_random(2, index, &problem);
        assert_non_null(scene);
        Picture picture = trial_picture(scene, &other);
        assert_allowed(scene, &picture, index);
        scene_destroy(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_of_two_in_a_blend_is_wrong),
        cmocka_unit_test(dividing_a_product_by_256_is_wrong),
        cmocka_unit_test(an_error_of_two_in_fog_is_wrong),
        cmocka_unit_test(a_quarter_texel_shift_is_wrong),
        cmocka_unit_test(affine_texturing_is_wrong),
        cmocka_unit_test(an_edge_drawn_twice_or_not_at_all_is_wrong),
        cmocka_unit_test(a_line_may_move_by_one_pixel_but_not_by_two),
        cmocka_unit_test(a_line_has_one_fragment_in_each_column),
        cmocka_unit_test(a_point_has_its_rounded_size),
        cmocka_unit_test(a_point_on_a_tie_may_go_either_way_but_keeps_its_size),
        cmocka_unit_test(fewer_subpixel_bits_let_an_edge_move_further),
        cmocka_unit_test(a_deviation_is_wrong_unless_excused_and_is_then_named),
        cmocka_unit_test(narrow_pixels_allow_at_most_two_values),
        cmocka_unit_test(spangl_passes_its_own_oracle_on_random_scenes),
        cmocka_unit_test(other_legal_arithmetic_passes_on_random_scenes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
