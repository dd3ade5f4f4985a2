/* Antialiased points, lines and polygons (sections 3.3.1, 3.4.2 and 3.5.3). Blending is off, so a
 * pixel's alpha is its coverage, and it is CLEAR only where there was no fragment. */
#include <math.h>

#include "tests/gl/fixture.h"

static void a_size_or_width_under_the_range_is_drawn_as_its_least(void **state) {
    (void)state;
    use_window_coordinates();
    glEnable(GL_POINT_SMOOTH);
    glEnable(GL_LINE_SMOOTH);
    assert_int_equal(get_integer(GL_SMOOTH_POINT_SIZE_RANGE), 1);
    assert_int_equal(get_integer(GL_SMOOTH_LINE_WIDTH_RANGE), 1);
    glPointSize(0.25f);
    glLineWidth(0.25f);
    draw_2d(GL_POINTS, (const float[]){0.5f, 0.5f}, 1);
    draw_2d(GL_LINES, (const float[]){2, 1.5f, 6, 1.5f}, 2);
    assert_shape("..####", "#.....");
    assert_int_equal(count_pixels(WHITE), 5);
}

static void a_point_has_a_fragment_where_a_pixel_meets_its_disc(void **state) {
    (void)state;
    use_window_coordinates();
    glEnable(GL_POINT_SMOOTH);
    glPointSize(8);
    draw_2d(GL_POINTS, (const float[]){5, 5}, 1);
    assert_shape("..######..", ".########.", ".########.", ".########.", ".########.", ".########.",
                 ".########.", "..######..", "..........");
}

static void a_pixel_that_only_touches_a_line_or_polygon_gets_no_fragment(void **state) {
    (void)state;
    use_window_coordinates();
    glEnable(GL_LINE_SMOOTH);
    glEnable(GL_POLYGON_SMOOTH);
    glLineWidth(2);
    draw_2d(GL_LINES, (const float[]){1, 2, 4, 2}, 2);
    glRectf(6, 1, 9, 4);
    assert_shape("......###", ".###..###", ".###..###", ".........");
}

static void a_pixel_outside_the_disc_keeps_its_depth_and_is_not_counted(void **state) {
    GLuint samples = 0;
    (void)state;
    use_window_coordinates();
    glEnable(GL_POINT_SMOOTH);
    glEnable(GL_DEPTH_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    glPointSize(8);
    glBeginQuery(GL_SAMPLES_PASSED, 1);
    draw_2d(GL_POINTS, (const float[]){5, 5}, 1);
    glEndQuery(GL_SAMPLES_PASSED);
    glGetQueryObjectuiv(1, GL_QUERY_RESULT, &samples);
    assert_int_equal(samples, 8 * 8 - 4);
    assert_int_equal(depth_at(1, 1), DEPTH_MAX);
}

/* Each layer adds 100, so a pixel shows whether it was drawn whole, and once. */
static void a_polygon_of_many_vertices_has_no_seams(void **state) {
    enum { VERTICES = 100 };
    (void)state;
    use_window_coordinates();
    glEnable(GL_POLYGON_SMOOTH);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glColor4ub(100, 100, 100, 100);
    glBegin(GL_POLYGON);
    for (int i = 0; i < VERTICES; i++) {
        const double angle = 2 * M_PI * i / VERTICES;
        glVertex2d(16 + 15 * cos(angle), 16 + 15 * sin(angle));
    }
    glEnd();
    for (int32_t y = 0; y < TARGET_SIZE; y++) {
        for (int32_t x = 0; x < TARGET_SIZE; x++) {
            if (hypot(x - 15.5, y - 15.5) < 14) {
                assert_pixel(x, y, RGBA(100, 100, 100, 100));
            }
        }
    }
}

/* Equation 3.6, for a ramp whose right side has w = 3. */
static void a_pixel_inside_a_polygon_has_the_values_at_its_centre(void **state) {
    (void)state;
    use_window_coordinates();
    glEnable(GL_POLYGON_SMOOTH);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
    glBegin(GL_QUADS);
    glColor3f(0, 0, 0);
    glVertex4f(0, 8, 0, 1);
    glVertex4f(0, 0, 0, 1);
    glColor3ub(200, 0, 0);
    glVertex4f(24, 0, 3, 3);
    glVertex4f(24, 24, 3, 3);
    glEnd();
    for (int32_t x = 0; x < 8; x++) {
        const double t = (x + 0.5) / 8;
        assert_pixel(x, 3, RGBA((uint8_t)lround(200 * (t / 3) / (1 - t + t / 3)), 0, 0, 255));
        assert_true(fabs(depth_at(x, 3) - t * DEPTH_MAX) <= 8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_size_or_width_under_the_range_is_drawn_as_its_least),
        GL_TEST(a_point_has_a_fragment_where_a_pixel_meets_its_disc),
        GL_TEST(a_pixel_that_only_touches_a_line_or_polygon_gets_no_fragment),
        GL_TEST(a_pixel_outside_the_disc_keeps_its_depth_and_is_not_counted),
        GL_TEST(a_polygon_of_many_vertices_has_no_seams),
        GL_TEST(a_pixel_inside_a_polygon_has_the_values_at_its_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
