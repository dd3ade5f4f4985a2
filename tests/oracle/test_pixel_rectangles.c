/* Bitmaps and pixel rectangles before the judge, with values from sections 3.6.4, 3.7 and 4.3. */
#include "tests/oracle/trial.h"

#define FILL "glRecti(0, 0, 16, 16);"
#define PACKED "glPixelStorei(GL_UNPACK_ALIGNMENT, 1);"
/* An L, 3 wide and 3 high. */
#define GLYPH(origin, move) PACKED "glBitmap(3, 3, " origin ", " move ", {0xe0, 0x80, 0x80});"
#define TEXT GLYPH("0, 0", "4, 0") GLYPH("0, 0", "4, 0")
#define FOUR_GREYS PACKED "glDrawPixels(2, 2, GL_LUMINANCE, GL_UNSIGNED_BYTE, {10, 20, 30, 40});"

static void a_bitmap_starts_at_the_floor_of_the_position_less_its_origin(void **state) {
    (void)state;
    const char *calls =
        "glColor3ub(77, 0, 0); glRasterPos2f(5.25, 5.75); glColor3ub(1, 1, 1);" GLYPH("1.5, -1",
                                                                                      "0, 0");
    assert_allowed_red(calls, 3, 6, "77");
    assert_allowed_red(calls, 5, 6, "77");
    assert_allowed_red(calls, 3, 8, "77");
    assert_allowed_red(calls, 4, 7, "0");
    assert_allowed_red(calls, 2, 6, "0");
}

static void only_a_transformed_position_may_fall_short_of_a_whole_number(void **state) {
    (void)state;
    assert_allowed_red("glWindowPos2i(5, 5);" TEXT, 4, 5, "0");
    assert_allowed_red("glWindowPos2i(5, 5);" TEXT, 9, 7, "255");
    assert_allowed_red("glRasterPos2i(5, 5);" TEXT, 4, 5, "0 255");
}

static void a_tie_goes_one_way_for_the_whole_bitmap(void **state) {
    (void)state;
    const char *asked = "glRasterPos2i(5, 5);" GLYPH("0, 0", "0, 0");
    assert_int_equal(wrong_pixels("", asked, asked), 0);
    assert_int_equal(wrong_pixels("", asked, "glWindowPos2i(4, 4);" GLYPH("0, 0", "0, 0")), 0);
    assert_int_not_equal(wrong_pixels("", asked, "glWindowPos2i(6, 5);" GLYPH("0, 0", "0, 0")), 0);
    assert_int_not_equal(wrong_pixels("", asked, ""), 0);
    assert_int_not_equal(
        wrong_pixels(PACKED, asked,
                     "glWindowPos2i(5, 5); glBitmap(3, 3, 0, 0, 0, 0, {0xe0, 0x80, 0});"),
        0);
}

static void an_ignored_origin_or_move_fails(void **state) {
    (void)state;
    const char *start = "glRasterPos2i(5, 5);";
    assert_int_not_equal(wrong_pixels(start, GLYPH("1, 0", "0, 0"), GLYPH("0, 0", "0, 0")), 0);
    assert_int_not_equal(wrong_pixels(start, TEXT, GLYPH("0, 0", "0, 0") GLYPH("0, 0", "0, 0")), 0);
}

static void a_group_covers_the_centres_in_its_zoomed_rectangle(void **state) {
    (void)state;
    const char *calls = "glWindowPos2f(4.25, 8); glPixelZoom(1.5, -2);" FOUR_GREYS;
    assert_allowed_red(calls, 3, 7, "0");
    assert_allowed_red(calls, 5, 7, "10");
    assert_allowed_red(calls, 6, 6, "20");
    assert_allowed_red(calls, 4, 4, "30");
    assert_allowed_red(calls, 7, 4, "0");
    assert_allowed_red(calls, 4, 8, "0");
    assert_int_equal(wrong_pixels("", calls, calls), 0);
    assert_int_not_equal(wrong_pixels("", calls, "glWindowPos2f(4.25, 8);" FOUR_GREYS), 0);
}

static void a_centre_on_a_boundary_gives_either_group_and_nothing_between(void **state) {
    (void)state;
    assert_allowed_red("glRasterPos2f(4.5, 4);" FOUR_GREYS, 5, 4, "10 20");
    assert_allowed_red("glWindowPos2f(4.5, 4);" FOUR_GREYS, 5, 4, "20");
    assert_allowed_red(
        "glEnable(GL_BLEND); glBlendFunc(GL_ONE, GL_ONE); glRasterPos2f(4.5, 4.5);" FOUR_GREYS, 5,
        5, "10 20 30 40");
}

static void fragments_take_the_raster_position_s_data(void **state) {
    (void)state;
    assert_allowed_red(TWO_TEXELS("0, 51", "GL_NEAREST") "glTexCoord2f(0.75, 0); glWindowPos2i(4, "
                                                         "4); glTexCoord2f(0, 0);" FOUR_GREYS,
                       5, 5, "8");
    assert_allowed_red(
        "glEnable(GL_COLOR_SUM); glSecondaryColor3ub(7, 0, 0); glWindowPos2i(4, 4);" FOUR_GREYS, 5,
        5, "47");
    assert_allowed_red("glEnable(GL_DEPTH_TEST); glWindowPos3f(4, 4, 0.5);" FOUR_GREYS
                       "glTranslatef(0, 0, 0.75);" FILL,
                       5, 5, "40");
}

/* The raster position is 1/2 from the eye, and its z is 0.3. */
static void fog_takes_the_distance_or_its_approximation(void **state) {
    (void)state;
    assert_allowed_red(
        "glMatrixMode(GL_PROJECTION); glOrtho(0, 16, 0, 16, 0, -1); glMatrixMode(GL_MODELVIEW);"
        "glLoadIdentity(); glEnable(GL_FOG); glFogi(GL_FOG_MODE, GL_LINEAR); glRasterPos3f(0.4, 0, "
        "0.3);"
        "glDrawPixels(1, 1, GL_LUMINANCE, GL_UNSIGNED_BYTE, {100});",
        0, 0, "50..70");
}

static void a_copy_moves_what_was_drawn(void **state) {
    (void)state;
    assert_allowed_red(
        "glWindowPos2i(0, 0);" FOUR_GREYS
        "glWindowPos2i(8, 8); glPixelZoom(2, 2); glCopyPixels(1, 0, 1, 2, GL_COLOR);",
        9, 11, "40");
}

#define AT_HALF_DEPTH "glTranslatef(0, 0, 0.5); glColor3ub(200, 0, 0);" FILL
#define WHERE_STENCIL_IS(value)                                                                    \
    "glEnable(GL_STENCIL_TEST); glStencilFunc(GL_EQUAL, " value ", 255);"

static void depths_are_fragments_of_the_raster_colour(void **state) {
    (void)state;
    const char *calls =
        "glEnable(GL_DEPTH_TEST); glColor3ub(77, 0, 0); glWindowPos2i(4, 4);"
        "glDrawPixels(2, 1, GL_DEPTH_COMPONENT, GL_FLOAT, {0.25, 0.75});" AT_HALF_DEPTH;
    assert_allowed_red(calls, 4, 4, "77");
    assert_allowed_red(calls, 5, 4, "200");
}

static void stencil_indices_meet_only_the_write_mask(void **state) {
    (void)state;
    const char *calls =
        "glEnable(GL_ALPHA_TEST); glAlphaFunc(GL_NEVER, 0); glStencilMask(15); glWindowPos2i(4, 4);"
        "glDrawPixels(2, 1, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, {0x35, 0x36});"
        "glDisable(GL_ALPHA_TEST);" WHERE_STENCIL_IS("5") FILL;
    assert_allowed_red(calls, 4, 4, "255");
    assert_allowed_red(calls, 5, 4, "0");
}

static void packed_depths_and_stencil_indices_are_both_written(void **state) {
    (void)state;
    const char *calls =
        "glWindowPos2i(4, 4); glDrawPixels(3, 1, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8,"
        "{0xc0000005, 0x40000005, 0xc0000006}); glEnable(GL_DEPTH_TEST);" WHERE_STENCIL_IS("5")
            AT_HALF_DEPTH;
    assert_allowed_red(calls, 4, 4, "200");
    assert_allowed_red(calls, 5, 4, "0");
    assert_allowed_red(calls, 6, 4, "0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bitmap_starts_at_the_floor_of_the_position_less_its_origin),
        cmocka_unit_test(only_a_transformed_position_may_fall_short_of_a_whole_number),
        cmocka_unit_test(a_tie_goes_one_way_for_the_whole_bitmap),
        cmocka_unit_test(an_ignored_origin_or_move_fails),
        cmocka_unit_test(a_group_covers_the_centres_in_its_zoomed_rectangle),
        cmocka_unit_test(a_centre_on_a_boundary_gives_either_group_and_nothing_between),
        cmocka_unit_test(fragments_take_the_raster_position_s_data),
        cmocka_unit_test(fog_takes_the_distance_or_its_approximation),
        cmocka_unit_test(a_copy_moves_what_was_drawn),
        cmocka_unit_test(depths_are_fragments_of_the_raster_colour),
        cmocka_unit_test(stencil_indices_meet_only_the_write_mask),
        cmocka_unit_test(packed_depths_and_stencil_indices_are_both_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
