/* What the fragments of each kind of primitive take into texturing, the colour sum and fog. */
#include "tests/gl/fixture.h"

/* Its levels are red, green and blue. */
static void use_mipmap(void) {
    const uint32_t colors[] = {RED, GREEN, BLUE};
    for (GLint level = 0; level < 3; level++) {
        uint32_t texels[4 * 4];
        for (size_t i = 0; i < COUNT_OF(texels); i++) {
            texels[i] = colors[level];
        }
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, 4 >> level, 4 >> level, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, texels);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glEnable(GL_TEXTURE_2D);
}

static void draw_bit(void) {
    glBitmap(1, 1, 0, 0, 1, 0, (const GLubyte[]){0x80});
}

static void draw_pixel(uint32_t color) {
    glDrawPixels(1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &color);
}

/* Section 3.8.8. */
static void points_bitmaps_and_pixel_rectangles_have_a_scale_factor_of_one(void **state) {
    (void)state;
    use_window_coordinates();
    use_mipmap();
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, 1);
    glWindowPos2i(0, 0);
    draw_bit();
    draw_pixel(WHITE);
    draw_2d(GL_POINTS, (const float[]){2.5f, 0.5f}, 1);
    glEnable(GL_POINT_SPRITE);
    draw_2d(GL_POINTS, (const float[]){3.5f, 0.5f}, 1);
    assert_int_equal(count_pixels(GREEN), 4);
    glRectf(4, 0, 5, 1); /* whose coordinates do not change, so that ρ is 0 */
    assert_pixel(4, 0, RED);
}

static void a_sprites_own_coordinates_choose_its_level(void **state) {
    (void)state;
    use_window_coordinates();
    use_mipmap();
    glEnable(GL_POINT_SPRITE);
    glTexEnvi(GL_POINT_SPRITE, GL_COORD_REPLACE, GL_TRUE);
    draw_2d(GL_POINTS, (const float[]){0.5f, 0.5f}, 1);
    assert_pixel(0, 0, BLUE);
}

/* Section 3.9. */
static void lighting_turns_the_colour_sum_on_for_bitmaps_and_pixel_rectangles(void **state) {
    (void)state;
    glEnable(GL_LIGHTING);
    draw_cover(0);
    glColor3f(1, 0, 0);
    glSecondaryColor3f(0, 1, 0);
    glWindowPos2i(0, 0);
    draw_bit();
    glPushAttrib(GL_CURRENT_BIT);
    glRasterPos2f(0, 0); /* a single colour is lit, which leaves nothing to add */
    draw_pixel(BLUE);
    glPopAttrib();
    draw_pixel(BLUE);
    assert_pixel(0, 0, RGBA(255, 255, 0, 255));
    assert_pixel(16, 16, BLUE);
    assert_pixel(1, 0, RGBA(0, 255, 255, 255));
    draw_cover(0);
    assert_all_pixels(RGBA(10, 10, 10, 255));
}

/* Equations 3.26 to 3.28, for white in black fog. */
static void a_fog_coordinate_has_a_sign(void **state) {
    (void)state;
    glEnable(GL_FOG);
    glFogi(GL_FOG_COORD_SRC, GL_FOG_COORD);
    glFogCoordf(-0.6f);
    draw_cover(0);
    assert_all_pixels(WHITE);
    glFogi(GL_FOG_MODE, GL_EXP2);
    draw_cover(0);
    assert_all_pixels(RGBA(178, 178, 178, 255));
    glFogi(GL_FOG_MODE, GL_LINEAR);
    draw_cover(0);
    assert_all_pixels(WHITE);
    glFogf(GL_FOG_START, -1);
    draw_cover(0);
    assert_all_pixels(RGBA(204, 204, 204, 255));
    glClear(GL_COLOR_BUFFER_BIT);
    glWindowPos2i(0, 0);
    draw_bit();
    assert_pixel(0, 0, RGBA(204, 204, 204, 255));
}

/* Section 2.13. */
static void the_raster_distance_is_that_of_the_point_whatever_its_w(void **state) {
    (void)state;
    glMatrixMode(GL_PROJECTION);
    glOrtho(-9, 9, -9, 9, -9, 9);
    glRasterPos4f(8, 0, -6, 2);
    assert_int_equal(get_integer(GL_CURRENT_RASTER_DISTANCE), 5);
}

/* Table 3.22 of OpenGL 3.0. */
static void nearest_takes_the_border_at_the_far_edge_under_clamp_to_border_alone(void **state) {
    (void)state;
    use_window_coordinates();
    use_mipmap();
    glTexCoord2f(1, 0.5f);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, (const float[]){1, 1, 1, 1});
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glRectf(0, 0, 1, 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP);
    glRectf(1, 0, 2, 1);
    assert_pixel(0, 0, WHITE);
    assert_pixel(1, 0, RED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(points_bitmaps_and_pixel_rectangles_have_a_scale_factor_of_one),
        GL_TEST(a_sprites_own_coordinates_choose_its_level),
        GL_TEST(lighting_turns_the_colour_sum_on_for_bitmaps_and_pixel_rectangles),
        GL_TEST(a_fog_coordinate_has_a_sign),
        GL_TEST(the_raster_distance_is_that_of_the_point_whatever_its_w),
        GL_TEST(nearest_takes_the_border_at_the_far_edge_under_clamp_to_border_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
