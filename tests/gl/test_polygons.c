/* Assembly, clipping, culling and the ways of drawing a polygon. */
#include <math.h>
#include <stdlib.h>

#include "gl_subset/pipeline/vertices/cache.h"
#include "tests/gl/fixture.h"
#include "tools/common/basics/random.h"

static const float square[] = {1, 1, 5, 1, 5, 5, 1, 5};

static void a_centre_on_an_edge_belongs_to_the_left_and_bottom(void **state) {
    (void)state;
    use_window_coordinates();
    glRectf(0.5f, 0.5f, 2.5f, 2.5f);
    draw_2d(GL_TRIANGLES, (const float[]){4.5f, 0.5f, 7.5f, 0.5f, 4.5f, 3.5f}, 3);
    assert_shape("....#..", "##..##.", "##..###");
}

static void the_viewport_bounds_a_polygon(void **state) {
    (void)state;
    glViewport(2, 1, 3, 2);
    draw_2d(GL_TRIANGLES, (const float[]){-1e6f, -1e6f, 1e6f, -1e6f, 0, 1e6f}, 3);
    assert_shape("..###.", "..###.", "......");
}

static void vertices_that_complete_no_primitive_are_dropped(void **state) {
    static const struct {
        GLenum mode;
        int32_t count, pixels;
    } cases[] = {{GL_QUADS, 3, 0},     {GL_QUAD_STRIP, 3, 0},     {GL_POLYGON, 2, 0},
                 {GL_LINES, 3, 4},     {GL_TRIANGLE_STRIP, 2, 0}, {GL_TRIANGLE_FAN, 2, 0},
                 {GL_LINE_LOOP, 1, 0}, {GL_TRIANGLES, 4, 10}};
    (void)state;
    use_window_coordinates();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        glClear(GL_COLOR_BUFFER_BIT);
        draw_2d(cases[i].mode, square, cases[i].count);
        assert_int_equal(count_pixels(WHITE), cases[i].pixels);
    }
}

/* Table 2.12. The far corner is beyond the guard band on the second pass, so it is clipped. */
static void a_flat_primitive_takes_its_provoking_vertexs_colour(void **state) {
    static const struct {
        GLenum mode;
        int order[4];
        GLubyte lower_right, upper_left; /* the provoking vertices, from 1 */
    } cases[] = {{GL_QUADS, {0, 1, 2, 3}, 4, 4},
                 {GL_POLYGON, {0, 1, 2, 3}, 1, 1},
                 {GL_TRIANGLE_FAN, {0, 1, 2, 3}, 3, 4},
                 {GL_TRIANGLE_STRIP, {1, 2, 0, 3}, 3, 4},
                 {GL_QUAD_STRIP, {0, 1, 3, 2}, 4, 4}};
    (void)state;
    glShadeModel(GL_FLAT);
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        const float far = i % 2 ? 1e5f : 1;
        const float corners[][2] = {{-1, -1}, {1, -1}, {far, far}, {-1, 1}};
        glBegin(cases[i / 2].mode);
        for (GLubyte k = 0; k < 4; k++) {
            glColor4ub(k + 1, 0, 0, 0);
            glVertex2fv(corners[cases[i / 2].order[k]]);
        }
        glEnd();
        assert_pixel(30, 1, cases[i / 2].lower_right);
        assert_pixel(1, 30, cases[i / 2].upper_left);
    }
}

static void culling_follows_the_winding_of_every_triangle_of_a_strip(void **state) {
    static const GLenum faces[] = {GL_FRONT, GL_BACK, GL_FRONT_AND_BACK};
    (void)state;
    glEnable(GL_CULL_FACE);
    for (int i = 0; i < 12; i++) {
        const bool counterclockwise = i / 3 & 1;
        const GLenum face = faces[i % 3];
        glClear(GL_COLOR_BUFFER_BIT);
        glFrontFace(counterclockwise ? GL_CCW : GL_CW);
        glCullFace(face);
        (i < 6 ? glDisable : glEnable)(GL_POLYGON_OFFSET_FILL); /* culled before the back end */
        draw_2d(GL_TRIANGLE_STRIP, (const float[]){-1, -1, 1, -1, -1, 1, 2, 2}, 4);
        assert_all_pixels(face == (counterclockwise ? GL_BACK : GL_FRONT) ? WHITE : CLEAR);
    }
}

enum { GRID = 40, GRID_VERTICES = (GRID + 1) * (GRID + 1) };

/* A crumpled sheet that fills the view. `spread` moves its rim outwards. */
static void make_sheet(Random *random, float vertices[GRID_VERTICES][4], float spread) {
    for (int i = 0; i < GRID_VERTICES; i++) {
        const int cells[] = {i % (GRID + 1), i / (GRID + 1)};
        const float w = random_float(random, 0.5f, 4);
        for (int axis = 0; axis < 2; axis++) {
            const float at =
                ((float)cells[axis] + random_float(random, -0.2f, 0.2f)) * 2 / GRID - 1;
            const bool is_rim = cells[axis] % GRID == 0;
            vertices[i][axis] = at * w * (is_rim ? spread : 0.9f);
        }
        vertices[i][2] = random_float(random, -1, 1) * w;
        vertices[i][3] = w;
    }
}

static void draw_sheet(const float *vertices) {
    static GLushort indices[GRID * GRID][4];
    for (int i = 0; i < GRID * GRID; i++) {
        const GLushort corner = (GLushort)(i + i / GRID);
        memcpy(indices[i], (GLushort[]){corner, corner + 1, corner + GRID + 2, corner + GRID + 1},
               sizeof *indices);
    }
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(4, GL_FLOAT, 0, vertices);
    glDrawElements(GL_QUADS, 4 * GRID * GRID, GL_UNSIGNED_SHORT, indices);
}

/* Inverting cancels any folds of the sheet, so each pixel must be hit an odd number of times. */
static void a_mesh_is_watertight_where_it_is_clipped(void **state) {
    static float vertices[GRID_VERTICES][4];
    Random random = {3};
    (void)state;
    fixture_open(API_DESKTOP, 201, 157);
    glEnable(GL_COLOR_LOGIC_OP);
    glLogicOp(GL_INVERT);
    for (int round = 0; round < 24; round++) {
        make_sheet(&random, vertices, round % 2 ? 1.2f : 3000);
        glClear(GL_COLOR_BUFFER_BIT);
        draw_sheet((float *)vertices);
        assert_all_pixels(WHITE);
    }
}

static void a_mesh_covers_each_pixel_once(void **state) {
    static float vertices[GRID_VERTICES][4];
    Random random = {4};
    (void)state;
    fixture_open(API_DESKTOP, 160, 120);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glColor4ub(1, 0, 0, 0);
    for (uint32_t round = 1; round <= 12; round++) {
        make_sheet(&random, vertices, 1.05f);
        draw_sheet((float *)vertices);
        assert_all_pixels(round);
    }
}

static void opposite_clip_planes_share_a_mesh_with_no_gap(void **state) {
    static float vertices[GRID_VERTICES][4];
    (void)state;
    make_sheet(&(Random){5}, vertices, 1.05f);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glColor4ub(1, 0, 0, 0);
    glEnable(GL_CLIP_PLANE5);
    glClipPlane(GL_CLIP_PLANE5, (const double[]){1, 0, 0, -0.25});
    draw_sheet((float *)vertices);
    assert_int_equal(count_pixels(1), 12 * TARGET_SIZE);
    glClipPlane(GL_CLIP_PLANE5, (const double[]){-1, 0, 0, 0.25});
    draw_sheet((float *)vertices);
    assert_all_pixels(1);
}

/* The floor y = -1, seen from the origin: row r looks down at 1 - (2r + 1) / 32 to the unit. */
static void a_floor_through_the_eye_is_clipped_and_shaded_in_perspective(void **state) {
    (void)state;
    glFrustum(-1, 1, -1, 1, 1, 8);
    glBegin(GL_TRIANGLES);
    glColor4f(0, 0, 0, 0);
    glVertex3f(0, -1, 10);
    glColor4f(1, 0, 0, 0);
    glVertex3f(-1000, -1, -10);
    glVertex3f(1000, -1, -10);
    glEnd();
    for (int row = 0; row < TARGET_SIZE; row++) {
        const double distance = 1 / (1 - (2 * row + 1) / 32.0);
        const bool seen = distance > 0 && distance < 8;
        assert_pixel(7, row, seen ? lround(255 * (10 + distance) / 20) : 0);
    }
}

static Shape shapes[4];
static int32_t shape_count;

static bool note_shapes(Backend *backend, const DrawState *draw, const Geometry *geometry) {
    (void)backend;
    (void)draw;
    for (int32_t i = 0; i < geometry->primitive_count; i++) {
        shapes[shape_count++] = geometry->primitives[i].shape;
    }
    return true;
}

typedef struct Nudge {
    float x, z, red;
} Nudge;

/* Red runs along x, and green along y. The upper right corner may be changed. */
static bool is_one_rectangle(GLenum mode, const char *corners, Nudge nudge) {
    shape_count = 0;
    glBegin(mode);
    for (const char *corner = corners; *corner; corner++) {
        const float x = *corner == 'b' || *corner == 'c' ? 0.5f : 0;
        const float y = *corner >= 'c' ? 0.5f : 0;
        const Nudge n = *corner == 'c' ? nudge : (Nudge){0};
        glColor3f(x + n.red, y, 0);
        glVertex3f(x + n.x, y, n.z);
    }
    glEnd();
    return shape_count == 1 && shapes[0] == SHAPE_RECTANGLE;
}

static void only_exact_rectangles_reach_the_back_end_as_one(void **state) {
    static const struct {
        GLenum mode;
        const char *corners;
    } cases[] = {{GL_QUADS, "abcd"},       {GL_QUADS, "cbad"},          {GL_POLYGON, "bcda"},
                 {GL_QUAD_STRIP, "abdc"},  {GL_TRIANGLE_STRIP, "adbc"}, {GL_TRIANGLE_FAN, "dabc"},
                 {GL_TRIANGLES, "abccda"}, {GL_TRIANGLES, "abddbc"}};
    ((Context *)*state)->backend->draw = note_shapes;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(is_one_rectangle(cases[i].mode, cases[i].corners, (Nudge){0}));
        assert_false(is_one_rectangle(cases[i].mode, cases[i].corners, (Nudge){.x = 1e-6f}));
        assert_false(is_one_rectangle(cases[i].mode, cases[i].corners, (Nudge){.z = 1e-6f}));
        assert_false(is_one_rectangle(cases[i].mode, cases[i].corners, (Nudge){.red = 1e-6f}));
    }
    assert_false(is_one_rectangle(GL_TRIANGLES, "abcabc", (Nudge){0}));
    assert_false(is_one_rectangle(GL_TRIANGLES, "abcadc", (Nudge){0})); /* one faces away */
    assert_false(is_one_rectangle(GL_TRIANGLES, "abcabd", (Nudge){0}));
    glRotatef(270, 0, 0, 1);
    assert_true(is_one_rectangle(GL_QUADS, "abcd", (Nudge){0}));
}

static void an_outline_shows_flagged_edges_and_no_diagonal(void **state) {
    (void)state;
    use_window_coordinates();
    glTranslatef(-0.5f, -0.5f, 0);
    glPolygonMode(GL_FRONT, GL_LINE);
    glPolygonMode(GL_BACK, GL_POINT);
    glEnableClientState(GL_EDGE_FLAG_ARRAY);
    glEdgeFlagPointer(0, (const GLboolean[]){GL_TRUE, GL_TRUE, GL_FALSE, GL_TRUE});
    draw_2d(GL_QUADS, square, 4);
    glTranslatef(6, 0, 0);
    glFrontFace(GL_CW);
    draw_2d(GL_POLYGON, square, 4);
    assert_shape("#.....#....", "#...#......", "#...#......", "#...#......", "#####.#...#");
}

static void check_long_outline(int32_t least_pixels) {
    enum { SIDES = 2 * PORTION_VERTICES + 464 };
    static float circle[SIDES][2];
    glClear(GL_COLOR_BUFFER_BIT);
    for (int i = 0; i < SIDES; i++) {
        circle[i][0] = 0.9f * cosf((float)i * 2 * (float)M_PI / SIDES);
        circle[i][1] = 0.9f * sinf((float)i * 2 * (float)M_PI / SIDES);
    }
    draw_2d(GL_LINE_LOOP, (float *)circle, SIDES);
    const uint64_t loop = picture_hash();
    assert_true(count_pixels(WHITE) > least_pixels);
    glClear(GL_COLOR_BUFFER_BIT);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    draw_2d(GL_POLYGON, (float *)circle, SIDES);
    assert_int_equal(picture_hash(), loop);
    glClear(GL_COLOR_BUFFER_BIT);
    glBegin(GL_POLYGON);
    for (int i = 0; i < SIDES; i++) {
        glVertex2fv(circle[i]);
    }
    glEnd();
    assert_int_equal(picture_hash(), loop);
}

static void a_long_polygons_outline_is_its_line_loop(void **state) {
    (void)state;
    check_long_outline(60);
    glEnable(GL_LINE_STIPPLE);
    glLineStipple(1, 0x0f0f);
    check_long_outline(30);
}

static void an_offset_is_slope_times_factor_plus_units(void **state) {
    (void)state;
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
    glMultMatrixf((const float[]){1, 0, 0.25f, 0, 0, 1, 0.125f, 0, 0, 0, 1, 0, 0, 0, 0, 1});
    draw_cover(0);
    const uint32_t plain = depth_at(9, 9);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 0);
    draw_cover(0);
    assert_float_equal((float)(depth_at(9, 9) - plain), 2 * 0.25f / TARGET_SIZE * DEPTH_MAX, 2);
    glPolygonOffset(0, -1);
    draw_cover(0);
    assert_in_range(plain - depth_at(9, 9), 1, 3);
}

static void the_stipple_is_fixed_to_the_window_and_spares_lines(void **state) {
    GLubyte pattern[32][4] = {{0xa0}, {0x50}};
    (void)state;
    use_window_coordinates();
    glPolygonStipple((GLubyte *)pattern);
    glEnable(GL_POLYGON_STIPPLE);
    glRecti(1, 0, 9, 9);
    draw_2d(GL_LINES, (const float[]){0.5f, 2.5f, 4.5f, 2.5f}, 2);
    assert_shape("####", ".#.#", "..#.");
}

static void a_smooth_polygons_alpha_is_its_coverage(void **state) {
    (void)state;
    use_window_coordinates();
    glEnable(GL_POLYGON_SMOOTH);
    glRectf(1.25f, 1, 8, 6.75f);
    assert_pixel(4, 4, WHITE);
    assert_pixel(1, 4, RGBA(255, 255, 255, 191));
    assert_pixel(1, 6, RGBA(255, 255, 255, 143));
    assert_pixel(0, 4, CLEAR);
}

static void a_tiny_front_face_is_drawn_in_the_front_mode(void **state) {
    (void)state;
    use_window_coordinates();
    glPolygonMode(GL_FRONT, GL_POINT);
    glRectf(0.5f, 0.5f, 0.5001f, 0.5001f);
    assert_shape("#");
}

/* Its first forty vertices lie in a row, and by themselves have no area. */
static void a_long_polygon_has_one_face(void **state) {
    (void)state;
    use_window_coordinates();
    glEnable(GL_CULL_FACE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glBegin(GL_POLYGON);
    for (int i = 0; i <= 40; i++) {
        glVertex2f(0.5f + (float)i / 8, 0.5f);
    }
    glVertex2f(5.5f, 2.5f);
    glVertex2f(0.5f, 2.5f);
    glEnd();
    assert_shape("######", "#....#", "######");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_centre_on_an_edge_belongs_to_the_left_and_bottom),
        GL_TEST(the_viewport_bounds_a_polygon),
        GL_TEST(vertices_that_complete_no_primitive_are_dropped),
        GL_TEST(a_flat_primitive_takes_its_provoking_vertexs_colour),
        GL_TEST(culling_follows_the_winding_of_every_triangle_of_a_strip),
        GL_TEST(a_mesh_is_watertight_where_it_is_clipped),
        GL_TEST(a_mesh_covers_each_pixel_once),
        GL_TEST(opposite_clip_planes_share_a_mesh_with_no_gap),
        GL_TEST(a_floor_through_the_eye_is_clipped_and_shaded_in_perspective),
        GL_TEST(only_exact_rectangles_reach_the_back_end_as_one),
        GL_TEST(an_outline_shows_flagged_edges_and_no_diagonal),
        GL_TEST(a_long_polygons_outline_is_its_line_loop),
        GL_TEST(an_offset_is_slope_times_factor_plus_units),
        GL_TEST(the_stipple_is_fixed_to_the_window_and_spares_lines),
        GL_TEST(a_smooth_polygons_alpha_is_its_coverage),
        GL_TEST(a_tiny_front_face_is_drawn_in_the_front_mode),
        GL_TEST(a_long_polygon_has_one_face),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
