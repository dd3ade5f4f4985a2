/* Which pixels points and lines cover, and with what. */
#include <math.h>

#include "tests/gl/fixture.h"
#include "tools/common/basics/random.h"

/* Section 3.4.1 word for word. Turned by 45 degrees, a diamond is a square. */
static bool exits_diamond(const float ends[4], int x, int y) {
    const double epsilon = 1e-5;
    double enter = 0;
    double leave = 1;
    bool ends_inside = true;
    for (int sign = -1; sign <= 1; sign += 2) {
        const double centre = x + 0.5 + epsilon + sign * (y + 0.5 + epsilon * epsilon);
        const double from = ends[0] + (double)sign * ends[1] - centre;
        const double to = ends[2] + (double)sign * ends[3] - centre;
        ends_inside &= fabs(to) < 0.5;
        if (fabs(to - from) < epsilon) {
            leave = fabs(from) < 0.5 ? leave : -1;
        } else {
            const double first = (-0.5 - from) / (to - from);
            const double second = (0.5 - from) / (to - from);
            enter = fmax(enter, fmin(first, second));
            leave = fmin(leave, fmax(first, second));
        }
    }
    return enter < leave && !ends_inside;
}

static void check_line(const float ends[4], int width) {
    const int minor = fabsf(ends[3] - ends[1]) > fabsf(ends[2] - ends[0]) ? 0 : 1;
    float shifted[] = {ends[0], ends[1], ends[2], ends[3]};
    shifted[minor] -= (float)(width - 1) / 2;
    shifted[minor + 2] -= (float)(width - 1) / 2;
    uint32_t pixels[TARGET_SIZE][TARGET_SIZE];
    glClear(GL_COLOR_BUFFER_BIT);
    glLineWidth((float)width);
    draw_2d(GL_LINES, ends, 2);
    glReadPixels(0, 0, TARGET_SIZE, TARGET_SIZE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (int i = 0; i < TARGET_SIZE * TARGET_SIZE; i++) {
        const int x = i % TARGET_SIZE;
        const int y = i / TARGET_SIZE;
        bool expected = false;
        for (int k = 0; k < width; k++) {
            expected |= exits_diamond(shifted, x - (minor ? 0 : k), y - (minor ? k : 0));
        }
        if (expected != (pixels[y][x] != CLEAR)) {
            fail_msg("pixel %d, %d of the line from %g, %g to %g, %g, of width %d", x, y, ends[0],
                     ends[1], ends[2], ends[3], width);
        }
    }
}

/* The ends lie on quarter pixels, so ties are everywhere. */
static void lines_of_any_width_follow_the_diamond_exit_rule(void **state) {
    Random random = {6};
    (void)state;
    use_window_coordinates();
    for (int round = 0; round < 3000; round++) {
        const int32_t reach = round % 3 ? 8 : 30;
        float ends[4];
        for (int i = 0; i < 4; i++) {
            ends[i] = 16 + (float)random_int(&random, -reach, reach) / 4;
        }
        check_line(ends, round % 4 ? 1 : random_int(&random, 2, 4));
    }
}

static void a_strip_draws_each_joint_once(void **state) {
    (void)state;
    use_window_coordinates();
    glEnable(GL_COLOR_LOGIC_OP);
    glLogicOp(GL_XOR);
    draw_2d(GL_LINE_LOOP, (const float[]){0.5f, 0.5f, 3.5f, 0.5f, 3.5f, 3.5f}, 3);
    assert_shape("...#", "..##", ".#.#", "####");
}

/* Equation 3.3 projects the fragment's centre on the segment. */
static void a_lines_colour_comes_from_the_nearest_point_on_it(void **state) {
    (void)state;
    use_window_coordinates();
    glBegin(GL_LINES);
    glColor4f(0, 0, 0, 1);
    glVertex2f(0.5f, 0.5f);
    glColor4f(1, 0, 0, 1);
    glVertex2f(7.5f, 3.5f);
    glEnd();
    for (int x = 0; x < 7; x++) {
        const int y = (int)lround(x * 3 / 7.0);
        assert_pixel(x, y, RGBA((uint8_t)lround(255.0 * (7 * x + 3 * y) / 58), 0, 0, 255));
    }
}

static void the_stipple_runs_on_through_a_strip_and_restarts_for_each_line(void **state) {
    (void)state;
    use_window_coordinates();
    glEnable(GL_LINE_STIPPLE);
    glLineStipple(2, 0x3333);
    draw_2d(GL_LINE_STRIP, (const float[]){0.5f, 0.5f, 6.5f, 0.5f, 14.5f, 0.5f}, 3);
    draw_2d(GL_LINES, (const float[]){0.5f, 1.5f, 6.5f, 1.5f, 6.5f, 1.5f, 14.5f, 1.5f}, 4);
    draw_2d(GL_LINES, (const float[]){13.5f, 2.5f, 0.5f, 2.5f}, 2);
    assert_shape("..####....####", "####..####....", "####....####..");
}

static void a_flat_clipped_line_keeps_its_second_colour(void **state) {
    (void)state;
    glShadeModel(GL_FLAT);
    glBegin(GL_LINES);
    glColor3f(1, 0, 0);
    glVertex2f(-9, 0.01f);
    glColor3f(0, 1, 0);
    glVertex2f(9, 0.01f);
    glEnd();
    assert_int_equal(count_pixels(GREEN), TARGET_SIZE);
}

static double total_coverage(void) {
    double sum = 0;
    for (int i = 0; i < TARGET_SIZE * TARGET_SIZE; i++) {
        sum += (pixel_at(i % TARGET_SIZE, i / TARGET_SIZE) >> 24) / 255.0;
    }
    return sum;
}

static void smooth_points_and_lines_cover_their_area(void **state) {
    (void)state;
    use_window_coordinates();
    glEnable(GL_LINE_SMOOTH);
    glLineWidth(2.5f);
    draw_2d(GL_LINES, (const float[]){4.3f, 5.1f, 20.3f, 17.1f}, 2);
    assert_float_equal((float)total_coverage(), 20 * 2.5f, 0.5f);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_POINT_SMOOTH);
    glPointSize(11);
    draw_2d(GL_POINTS, (const float[]){15.3f, 14.8f}, 1);
    assert_float_equal((float)total_coverage(), (float)M_PI * 5.5f * 5.5f, 0.5f);
}

static void odd_points_centre_on_a_pixel_and_even_ones_on_a_corner(void **state) {
    static const float sizes[] = {0.2f, 2.4f, 2.6f};
    (void)state;
    use_window_coordinates();
    for (int i = 0; i < 3; i++) {
        glPointSize(sizes[i]);
        draw_2d(GL_POINTS, (const float[]){3.0f * (float)i + 0.7f, 1.4f}, 1);
    }
    assert_shape(".....###", "#..#####", "...#####");
}

static void a_wide_point_passes_the_viewport_unless_its_centre_does(void **state) {
    (void)state;
    glViewport(1, 1, 2, 2);
    glPointSize(3);
    draw_2d(GL_POINTS, (const float[]){-0.5f, -0.5f, 1.1f, 0}, 2);
    assert_shape("###.", "###.", "###.");
}

static void a_points_size_falls_with_distance_within_its_limits(void **state) {
    static const struct {
        float z;
        int32_t size;
    } cases[] = {{-1, 10}, {-2, 8}, {-4, 4}, {-16, 2}};
    (void)state;
    glMatrixMode(GL_PROJECTION);
    glOrtho(-1, 1, -1, 1, 0, 20);
    glPointSize(16);
    glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, (const float[]){0, 0, 1});
    glPointParameterf(GL_POINT_SIZE_MIN, 2);
    glPointParameterf(GL_POINT_SIZE_MAX, 10);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        glClear(GL_COLOR_BUFFER_BIT);
        glBegin(GL_POINTS);
        glVertex3f(0, 0, cases[i].z);
        glEnd();
        assert_int_equal(count_pixels(WHITE), cases[i].size * cases[i].size);
    }
}

static void a_sprite_has_its_first_texel_at_the_upper_left(void **state) {
    const uint32_t texels[] = {RED, GREEN, BLUE, WHITE};
    (void)state;
    use_window_coordinates();
    glEnable(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glEnable(GL_POINT_SPRITE);
    glTexEnvi(GL_POINT_SPRITE, GL_COORD_REPLACE, GL_TRUE);
    glPointSize(2);
    draw_2d(GL_POINTS, (const float[]){1, 1}, 1);
    assert_pixel(0, 1, RED);
    assert_pixel(1, 1, GREEN);
    assert_pixel(0, 0, BLUE);
}

static void es_takes_point_sizes_from_an_array(void **state) {
    (void)state;
    fixture_open(API_ES, TARGET_SIZE, TARGET_SIZE);
    use_window_coordinates();
    glEnableClientState(GL_POINT_SIZE_ARRAY_OES);
    glPointSizePointerOES(GL_FIXED, 0, (const GLfixed[]){1 << 16, 2 << 16});
    draw_2d(GL_POINTS, (const float[]){0.5f, 0.5f, 3, 1}, 2);
    assert_shape("..##", "#.##");
}

/* Section 3.3. Both vertices are the point (4, 0, -3), which is 5 from the eye. */
static void a_points_distance_is_from_the_eye_and_not_along_z(void **state) {
    (void)state;
    glMatrixMode(GL_PROJECTION);
    glOrtho(-16, 16, -16, 16, 1, 9);
    glPointSize(20);
    glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, (const float[]){0, 0, 1});
    for (int w = 1; w <= 2; w++) {
        glClear(GL_COLOR_BUFFER_BIT);
        glBegin(GL_POINTS);
        glVertex4i(4 * w, 0, -3 * w, w);
        glEnd();
        assert_int_equal(count_pixels(WHITE), 16);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(lines_of_any_width_follow_the_diamond_exit_rule),
        GL_TEST(a_strip_draws_each_joint_once),
        GL_TEST(a_lines_colour_comes_from_the_nearest_point_on_it),
        GL_TEST(the_stipple_runs_on_through_a_strip_and_restarts_for_each_line),
        GL_TEST(a_flat_clipped_line_keeps_its_second_colour),
        GL_TEST(smooth_points_and_lines_cover_their_area),
        GL_TEST(odd_points_centre_on_a_pixel_and_even_ones_on_a_corner),
        GL_TEST(a_wide_point_passes_the_viewport_unless_its_centre_does),
        GL_TEST(a_points_size_falls_with_distance_within_its_limits),
        GL_TEST(a_sprite_has_its_first_texel_at_the_upper_left),
        GL_TEST(es_takes_point_sizes_from_an_array),
        GL_TEST(a_points_distance_is_from_the_eye_and_not_along_z),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
