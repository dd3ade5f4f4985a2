/* Evaluators, selection and feedback (chapter 5). */
#include "tests/gl/fixture.h"

static GLfloat fed[64];

static void begin_feedback(GLenum type) {
    glFeedbackBuffer(COUNT_OF(fed), type, fed);
    glRenderMode(GL_FEEDBACK);
}

static void check_feedback(const float *expected, size_t count) {
    assert_int_equal(glRenderMode(GL_RENDER), count);
    for (size_t i = 0; i < count; i++) {
        assert_float_equal(fed[i], expected[i], 1e-5f);
    }
}

#define assert_feedback(...)                                                                       \
    check_feedback((const float[]){__VA_ARGS__}, COUNT_OF(((const float[]){__VA_ARGS__})))

static void feedback_reports_clipped_primitives_and_draws_nothing(void **state) {
    (void)state;
    use_window_coordinates();
    begin_feedback(GL_2D);
    draw_2d(GL_POINTS, (const float[]){1, 2, -1, 2}, 2);
    glPassThrough(42);
    draw_2d(GL_LINE_STRIP, (const float[]){-4, 0, 4, 8, 5, 6}, 3);
    draw_2d(GL_TRIANGLES, (const float[]){28, 0, 36, 0, 28, 8}, 3);
    assert_feedback(GL_POINT_TOKEN, 1, 2, GL_PASS_THROUGH_TOKEN, 42, GL_LINE_RESET_TOKEN, 0, 4, 4,
                    8, GL_LINE_TOKEN, 4, 8, 5, 6, GL_POLYGON_TOKEN, 4, 28, 0, 32, 0, 32, 4, 28, 8);
    assert_all_pixels(CLEAR);
}

static void feedback_carries_colour_and_texture_and_says_when_it_overflows(void **state) {
    (void)state;
    begin_feedback(GL_4D_COLOR_TEXTURE);
    glColor4f(0.25f, 2, 0, 1);
    glTexCoord3f(5, 6, 7);
    glRasterPos4f(0, 1, 0, 2);
    glBitmap(0, 0, 0, 0, 0, 0, NULL);
    assert_feedback(GL_BITMAP_TOKEN, 16, 24, 0.5f, 2, 0.25f, 1, 0, 1, 5, 6, 7, 1);
    fed[3] = -1;
    glFeedbackBuffer(3, GL_3D, fed);
    glRenderMode(GL_FEEDBACK);
    draw_2d(GL_POINTS, (const float[]){0, 0}, 1);
    assert_int_equal(glRenderMode(GL_RENDER), -1);
    assert_true(fed[3] == -1);
}

static void selection_records_the_names_and_depths_of_what_is_not_clipped_or_culled(void **state) {
    GLuint hits[16];
    (void)state;
    glSelectBuffer(COUNT_OF(hits), hits);
    glRenderMode(GL_SELECT);
    glPushName(7);
    draw_cover(1);
    draw_cover(-1);
    glPushName(8);
    glRectf(2, 2, 3, 3);
    glEnable(GL_CULL_FACE);
    glRectf(1, -1, -1, 1);
    glLoadName(9);
    draw_cover(0);
    assert_int_equal(glRenderMode(GL_RENDER), 2);
    const GLuint expected[] = {1, 0, UINT32_MAX, 7, 2, 0x80000000, 0x80000000, 7, 9};
    assert_memory_equal(hits, expected, sizeof expected);
    assert_int_equal(get_integer(GL_NAME_STACK_DEPTH), 0);
}

static void a_curve_is_evaluated_on_its_grid_and_leaves_the_current_colour(void **state) {
    (void)state;
    use_window_coordinates();
    glMap1f(GL_MAP1_VERTEX_3, 2, 4, 3, 3, (const float[]){0, 0, 0, 8, 16, 0, 16, 0, 1});
    glMap1d(GL_MAP1_COLOR_4, 2, 4, 4, 2, (const double[]){0, 0, 0, 0, 1, 0, 0, 1});
    glEnable(GL_MAP1_VERTEX_3);
    glEnable(GL_MAP1_COLOR_4);
    glMapGrid1f(4, 2, 4);
    begin_feedback(GL_3D_COLOR);
    glEvalMesh1(GL_POINT, 1, 2);
    draw_2d(GL_POINTS, (const float[]){1, 1}, 1);
    assert_feedback(GL_POINT_TOKEN, 4, 6, 0.0625f, 0.25f, 0, 0, 0.25f, GL_POINT_TOKEN, 8, 8, 0.25f,
                    0.5f, 0, 0, 0.5f, GL_POINT_TOKEN, 1, 1, 0, 1, 1, 1, 1);
}

static void a_surface_is_filled_and_has_the_normal_of_its_tangents(void **state) {
    static const float slope[] = {-1, -1, -0.75f, -1, 1, -0.75f, 1, -1, 0.75f, 1, 1, 0.75f};
    GLint orders[2];
    (void)state;
    glMap2f(GL_MAP2_VERTEX_3, 0, 1, 6, 2, 0, 1, 3, 2, slope);
    glGetMapiv(GL_MAP2_VERTEX_3, GL_ORDER, orders);
    assert_true(orders[0] == 2 && orders[1] == 2);
    glEnable(GL_MAP2_VERTEX_3);
    glEnable(GL_AUTO_NORMAL);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glMaterialfv(GL_FRONT, GL_AMBIENT, (const float[]){0, 0, 0, 1});
    glMaterialfv(GL_FRONT, GL_DIFFUSE, (const float[]){1, 0, 0, 1});
    glMapGrid2f(3, 0, 1, 5, 0, 1);
    glEvalMesh2(GL_FILL, 0, 3, 0, 5);
    assert_all_pixels(RGBA(204, 0, 0, 255));
}

static void selection_ignores_the_polygon_mode_and_edge_flags(void **state) {
    GLuint hits[3];
    (void)state;
    glSelectBuffer(COUNT_OF(hits), hits);
    glEdgeFlag(GL_FALSE);
    for (GLenum mode = GL_POINT; mode <= GL_FILL; mode++) {
        glPolygonMode(GL_FRONT_AND_BACK, mode);
        glRenderMode(GL_SELECT);
        glRectf(0, 0, 0.5f, 0.5f);
        assert_int_equal(glRenderMode(GL_RENDER), 1);
    }
}

static void a_reversed_domain_does_not_turn_the_normal_over(void **state) {
    static const float flat[] = {0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 1, 0};
    (void)state;
    glMap2f(GL_MAP2_VERTEX_3, 1, 0, 6, 2, 0, 1, 3, 2, flat);
    glEnable(GL_MAP2_VERTEX_3);
    glEnable(GL_AUTO_NORMAL);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    begin_feedback(GL_3D_COLOR);
    glEvalMesh2(GL_POINT, 1, 1, 0, 0);
    assert_feedback(GL_POINT_TOKEN, 16, 16, 0.5f, 0.84f, 0.84f, 0.84f, 1);
}

static void the_raster_index_keeps_its_first_value_in_rgba_mode(void **state) {
    (void)state;
    glIndexf(5);
    glRasterPos2f(0, 0);
    assert_int_equal(get_integer(GL_CURRENT_INDEX), 5);
    assert_int_equal(get_integer(GL_CURRENT_RASTER_INDEX), 1);
}

static void a_triangle_smaller_than_a_subpixel_keeps_its_face(void **state) {
    static const float sides[] = {1e-4f, 1e-9f};
    GLuint hits[3];
    (void)state;
    glSelectBuffer(COUNT_OF(hits), hits);
    glEnable(GL_CULL_FACE);
    for (size_t i = 0; i < 2 * COUNT_OF(sides); i++) {
        const float triangle[] = {0, 0, sides[i / 2], 0, 0, sides[i / 2]};
        const bool is_front = i % 2 == 0;
        glFrontFace(is_front ? GL_CCW : GL_CW);
        glRenderMode(GL_SELECT);
        draw_2d(GL_TRIANGLES, triangle, 3);
        assert_int_equal(glRenderMode(GL_RENDER), is_front);
        begin_feedback(GL_2D);
        draw_2d(GL_TRIANGLES, triangle, 3);
        assert_int_equal(glRenderMode(GL_RENDER), is_front ? 8 : 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(feedback_reports_clipped_primitives_and_draws_nothing),
        GL_TEST(feedback_carries_colour_and_texture_and_says_when_it_overflows),
        GL_TEST(selection_records_the_names_and_depths_of_what_is_not_clipped_or_culled),
        GL_TEST(a_curve_is_evaluated_on_its_grid_and_leaves_the_current_colour),
        GL_TEST(a_surface_is_filled_and_has_the_normal_of_its_tangents),
        GL_TEST(selection_ignores_the_polygon_mode_and_edge_flags),
        GL_TEST(a_reversed_domain_does_not_turn_the_normal_over),
        GL_TEST(the_raster_index_keeps_its_first_value_in_rgba_mode),
        GL_TEST(a_triangle_smaller_than_a_subpixel_keeps_its_face),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
