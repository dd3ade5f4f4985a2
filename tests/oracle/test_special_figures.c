/* Stippled lines, point sprites and antialiasing before the judge (sections 3.2 to 3.5). */
#include <stdio.h>

#include "tests/oracle/trial.h"
#include "tools/conform/verdict/standard.h"

#define STIPPLE(repeat, pattern)                                                                   \
    "glEnable(GL_LINE_STIPPLE); glLineStipple(" repeat ", " pattern ");"
#define VERTEX(xy) "glVertex2f(" xy ");"
#define SEGMENTS(mode, vertices) "glBegin(GL_" mode ");" vertices "glEnd();"
#define LINE(from, to) SEGMENTS("LINES", VERTEX(from) VERTEX(to))
#define ACROSS LINE("0.5, 3.5", "15.5, 3.5")
#define POINT(size, xy) "glPointSize(" size ");" SEGMENTS("POINTS", VERTEX(xy))

static void assert_bug_fails(const char *set_up, const char *asked, const char *drawn) {
    assert_int_equal(wrong_pixels(set_up, asked, asked), 0);
    assert_int_not_equal(wrong_pixels(set_up, asked, drawn), 0);
}

/* Fragments 0 to 4 are drawn, 5 to 9 are not, and the first may be a column off. */
static void a_gap_is_empty_but_for_a_fragment_at_each_end(void **state) {
    (void)state;
    assert_allowed_red(STIPPLE("5", "5") ACROSS, 5, 3, "0 255");
    assert_allowed_red(STIPPLE("5", "5") ACROSS, 6, 3, "0");
    assert_allowed_red(STIPPLE("5", "5") ACROSS, 8, 3, "0");
    assert_allowed_red(STIPPLE("5", "5") ACROSS, 9, 3, "0 255");
    assert_allowed_red(STIPPLE("4", "3") LINE("3.5, 15.5", "3.5, 0.5"), 3, 6, "0");
}

static void a_wrong_pattern_or_repeat_fails(void **state) {
    (void)state;
    assert_bug_fails("", STIPPLE("1", "0x5555") ACROSS, ACROSS);
    assert_bug_fails("", STIPPLE("1", "0x5555") ACROSS, "");
    assert_bug_fails("", STIPPLE("1", "0x00cf") ACROSS, STIPPLE("1", "0xf300") ACROSS);
    assert_bug_fails("", STIPPLE("2", "0x5555") ACROSS, STIPPLE("1", "0x5555") ACROSS);
    assert_bug_fails("glLineWidth(3);", STIPPLE("1", "0x3333") ACROSS,
                     STIPPLE("1", "0x1111") ACROSS);
}

static void a_clipped_line_has_any_phase_but_only_one(void **state) {
    (void)state;
#define CLIPPED LINE("-9, 3.5", "15.5, 3.5")
    assert_int_equal(
        wrong_pixels("", STIPPLE("1", "0x003f") CLIPPED, STIPPLE("1", "0x0fc0") CLIPPED), 0);
    assert_bug_fails("", STIPPLE("1", "0x003f") CLIPPED, STIPPLE("1", "0x0e70") CLIPPED);
}

#define CORNER VERTEX("1.5, 1.5") VERTEX("9.5, 1.5") VERTEX("9.5, 14.5")
#define CORNER_APART LINE("1.5, 1.5", "9.5, 1.5") LINE("9.5, 1.5", "9.5, 14.5")

static void the_counter_runs_on_along_a_strip_and_restarts_for_separate_segments(void **state) {
    (void)state;
    assert_bug_fails(STIPPLE("1", "0x00ff"), SEGMENTS("LINE_STRIP", CORNER), CORNER_APART);
    assert_bug_fails(STIPPLE("1", "0x00ff"), CORNER_APART, SEGMENTS("LINE_STRIP", CORNER));
}

static void an_outline_restarts_at_any_one_edge(void **state) {
    (void)state;
    const char *set_up = STIPPLE("2", "0x003f") "glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);";
    const char *asked = SEGMENTS("TRIANGLES", CORNER);
    const char *turned =
        SEGMENTS("LINE_LOOP", VERTEX("9.5, 14.5") VERTEX("1.5, 1.5") VERTEX("9.5, 1.5"));
    assert_int_equal(wrong_pixels(set_up, asked, turned), 0);
    assert_bug_fails(set_up, asked, CORNER_APART LINE("9.5, 14.5", "1.5, 1.5"));
    assert_bug_fails(set_up, asked, STIPPLE("2", "0x3f00") SEGMENTS("TRIANGLES", CORNER));
}

static int64_t wrong_when_fitted(const char *asked, const char *drawn, const char *version) {
    Scene *scene = trial_scene(asked), *other = trial_scene(drawn);
    Picture picture = trial_picture(other, NULL);
    DriverDescription driver = {.widest_line = TRIAL_SIZE};
    snprintf(driver.version, sizeof driver.version, "%s", version);
    const Verdict verdict =
        trial_plea(scene, &picture, habits_stated(&driver), (Plea){.fits = true});
    picture_free(&picture);
    scene_destroy(scene);
    scene_destroy(other);
    return verdict.counts[PIXEL_WRONG];
}

#define WIDE(width) "glLineWidth(" width ");" ACROSS

static void a_width_on_a_tie_may_be_rounded_down(void **state) {
    (void)state;
    assert_int_equal(wrong_when_fitted(WIDE("2.5"), WIDE("2"), "1.5"), 0);
    assert_int_equal(wrong_when_fitted(WIDE("1.5"), WIDE("1"), "1.5"), 0);
    assert_int_not_equal(wrong_when_fitted(WIDE("2.6"), WIDE("2"), "1.5"), 0);
}

#define RED_AT(xy) "glColor3f(1, 0, 0);" VERTEX(xy)
#define BLUE_AT(xy) "glColor3f(0, 0, 1);" VERTEX(xy)
#define OUTLINES "glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);"

/* The edges of this sliver lie over one another. */
static void an_outline_s_closing_edge_may_come_first(void **state) {
    (void)state;
    const char *asked =
        SEGMENTS("TRIANGLES", RED_AT("0.5, 8.4") BLUE_AT("8.5, 8.6") RED_AT("15.5, 8.4"));
    const char *turned =
        SEGMENTS("LINE_LOOP", RED_AT("15.5, 8.4") RED_AT("0.5, 8.4") BLUE_AT("8.5, 8.6"));
    assert_int_equal(wrong_pixels(OUTLINES, asked, turned), 0);
    assert_int_equal(wrong_pixels(OUTLINES "glLineWidth(3);" STIPPLE("1", "0xffff"), asked, turned),
                     0);
}

static void an_outline_that_lacks_its_closing_edge_fails(void **state) {
    (void)state;
    const char *asked = SEGMENTS("TRIANGLES", CORNER), *open = SEGMENTS("LINE_STRIP", CORNER);
    assert_bug_fails(OUTLINES, asked, open);
    assert_bug_fails(OUTLINES "glLineWidth(2);", asked, open);
    assert_bug_fails(OUTLINES "glLineWidth(3); glEnable(GL_LINE_SMOOTH);", asked, open);
}

#define SPRITES(rows)                                                                              \
    "glEnable(GL_POINT_SPRITE); glEnable(GL_TEXTURE_2D); glPixelStorei(GL_UNPACK_ALIGNMENT, 1);"   \
    "glTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE, 2, 2, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, {" rows \
    "});"                                                                                          \
    "glTexImage2D(GL_TEXTURE_2D, 1, GL_LUMINANCE, 1, 1, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, {99});" \
    "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);"            \
    "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST); glTexCoord2f(0.75, 0.25);"
#define GREY_SPRITES SPRITES("10, 20, 30, 40")
#define REPLACED "glTexEnvi(GL_POINT_SPRITE, GL_COORD_REPLACE, 1);"

/* A quad of 1 pixel would take level 1. */
static void a_sprite_may_have_a_point_s_level_of_detail(void **state) {
    (void)state;
    const char *asked = SPRITES("30, 30, 30, 30") REPLACED POINT("1", "8.5, 8.5");
    const char *unscaled = SPRITES("30, 30, 30, 30") POINT("1", "8.5, 8.5");
    assert_int_equal(wrong_when_fitted(asked, unscaled, "OpenGL ES-CM 1.1"), 0);
    assert_int_equal(wrong_when_fitted(asked, unscaled, "1.5"), 1);
}

static void a_sprite_s_t_runs_from_the_top(void **state) {
    (void)state;
    assert_allowed_red(GREY_SPRITES REPLACED POINT("4", "8, 8"), 6, 9, "10");
    assert_allowed_red(GREY_SPRITES REPLACED POINT("4", "8, 8"), 9, 6, "40");
    assert_bug_fails("", GREY_SPRITES REPLACED POINT("4", "8, 8"),
                     SPRITES("30, 40, 10, 20") REPLACED POINT("4", "8, 8"));
}

static void only_a_unit_that_asks_for_it_has_its_coordinates_replaced(void **state) {
    (void)state;
    assert_allowed_red(GREY_SPRITES "glActiveTexture(GL_TEXTURE1);" REPLACED POINT("4", "8, 8"), 6,
                       6, "20");
    assert_allowed_red("glActiveTexture(GL_TEXTURE1);" GREY_SPRITES REPLACED POINT("4", "8, 8"), 6,
                       6, "30");
}

/* The square spans 6.3 to 9.7, where one of size 3 would have three columns. */
static void a_sprite_s_size_is_not_rounded(void **state) {
    (void)state;
    assert_allowed_red("glEnable(GL_POINT_SPRITE);" POINT("3.4", "8, 8"), 6, 8, "255");
    assert_allowed_red("glEnable(GL_POINT_SPRITE);" POINT("3.4", "8, 8"), 9, 8, "255");
    assert_allowed_red("glEnable(GL_POINT_SPRITE);" POINT("3.4", "8, 8"), 10, 8, "0");
}

static void a_small_sprite_takes_a_coarser_level(void **state) {
    (void)state;
    assert_allowed_red(GREY_SPRITES REPLACED POINT("1", "8.5, 8.5"), 8, 8, "99");
}

static void a_size_on_a_tie_is_rounded_either_way(void **state) {
    (void)state;
    assert_int_equal(wrong_pixels("", POINT("2.5", "8.2, 8.2"), POINT("2", "8.2, 8.2")), 0);
    assert_bug_fails("", POINT("2.5", "8.2, 8.2"), POINT("4", "8.2, 8.2"));
    assert_bug_fails("", POINT("2.51", "8.2, 8.2"), POINT("2", "8.2, 8.2"));
}

#define BY_ALPHA                                                                                   \
    "glEnable(GL_BLEND); glBlendFunc(GL_SRC_ALPHA, GL_ONE); glColor4ub(255, 0, 0, 200);"
#define DISC "glEnable(GL_POINT_SMOOTH);" POINT("10", "8.5, 8.5")

static void coverage_is_1_well_inside_and_0_well_outside(void **state) {
    (void)state;
    assert_allowed_red(BY_ALPHA DISC, 10, 10, "200");
    assert_allowed_red(BY_ALPHA DISC, 13, 12, "0");
    assert_allowed_red(BY_ALPHA "glEnable(GL_POLYGON_SMOOTH); glRecti(2, 2, 9, 9);", 5, 5, "200");
    assert_allowed_red(BY_ALPHA "glEnable(GL_POLYGON_SMOOTH); glRecti(2, 2, 9, 9);", 10, 5, "0");
}

static void coverage_changes_only_alpha(void **state) {
    (void)state;
    assert_allowed_red("glColor3ub(77, 0, 0);" DISC, 13, 8, "0 77");
    const AllowedValues rim = allowed_at("glColor4ub(77, 0, 0, 200);" DISC, 13, 8);
    assert_int_equal(rim.ranges[rim.count - 1].low, 0x0000004d);
    assert_int_equal(rim.ranges[rim.count - 1].high, 0xc800004d);
}

static void ignored_smoothing_fails_where_the_shape_differs(void **state) {
    (void)state;
#define DIAGONAL "glLineWidth(7);" LINE("3, 3", "13, 13")
    assert_bug_fails(BY_ALPHA, DISC, POINT("10", "8.5, 8.5"));
    assert_bug_fails(BY_ALPHA, "glEnable(GL_LINE_SMOOTH);" DIAGONAL, DIAGONAL);
}

static void a_thin_smooth_line_must_be_there_and_keep_its_stipple(void **state) {
    (void)state;
    assert_bug_fails(BY_ALPHA "glEnable(GL_LINE_SMOOTH);", ACROSS, "");
    assert_bug_fails(BY_ALPHA "glEnable(GL_LINE_SMOOTH);", STIPPLE("6", "5") ACROSS, ACROSS);
}

static void an_antialiased_fragment_writes_its_depth(void **state) {
    (void)state;
    assert_allowed_red("glEnable(GL_DEPTH_TEST); glColor3ub(77, 0, 0);" DISC
                       "glTranslatef(0, 0, 0.5); glColor3ub(1, 0, 0); glRecti(0, 0, 16, 16);",
                       8, 8, "77");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_is_empty_but_for_a_fragment_at_each_end),
        cmocka_unit_test(a_wrong_pattern_or_repeat_fails),
        cmocka_unit_test(a_clipped_line_has_any_phase_but_only_one),
        cmocka_unit_test(the_counter_runs_on_along_a_strip_and_restarts_for_separate_segments),
        cmocka_unit_test(an_outline_restarts_at_any_one_edge),
        cmocka_unit_test(a_width_on_a_tie_may_be_rounded_down),
        cmocka_unit_test(an_outline_s_closing_edge_may_come_first),
        cmocka_unit_test(an_outline_that_lacks_its_closing_edge_fails),
        cmocka_unit_test(a_sprite_may_have_a_point_s_level_of_detail),
        cmocka_unit_test(a_sprite_s_t_runs_from_the_top),
        cmocka_unit_test(only_a_unit_that_asks_for_it_has_its_coordinates_replaced),
        cmocka_unit_test(a_sprite_s_size_is_not_rounded),
        cmocka_unit_test(a_small_sprite_takes_a_coarser_level),
        cmocka_unit_test(a_size_on_a_tie_is_rounded_either_way),
        cmocka_unit_test(coverage_is_1_well_inside_and_0_well_outside),
        cmocka_unit_test(coverage_changes_only_alpha),
        cmocka_unit_test(ignored_smoothing_fails_where_the_shape_differs),
        cmocka_unit_test(a_thin_smooth_line_must_be_there_and_keep_its_stipple),
        cmocka_unit_test(an_antialiased_fragment_writes_its_depth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
