#include <pthread.h>
#include <stdio.h>

#include "tests/gl/fixture.h"
#include "tests/scenes/scene_text.h"
#include "tools/scenes/player/own.h"

static void assert_no_error(void *scene, size_t call) {
    if (current_context->error != GL_NO_ERROR) {
        fail_msg("%s raised an error", scene_call_name(scene, call));
    }
}

static Picture draw(const char *before, const char *middle, const char *after) {
    char text[4096];
    snprintf(text, sizeof text, "%s %s %s", before, middle, after);
    Scene *scene = scene_of(text);
    scene->target = (SceneTarget){32, 32, false};
    Picture picture;
    Problem problem;
    const PlayObserver observer = {.after = assert_no_error, .user = scene};
    assert_true(
        own_driver_draw(scene, raster_create(fixture_options()), &observer, &picture, &problem));
    scene_destroy(scene);
    return picture;
}

#define V(x, y) "glVertex2f(" #x ", " #y ");"
#define USE_RED "glColor3f(1, 0, 0);"
#define USE_GREEN "glColor4ub(0, 200, 0, 99);"
#define LEFT V(-1, -1) V(0, -1) V(-0.5, 0.5)
#define RIGHT V(0, -1) V(1, -1) V(0.5, 0.5)
#define TRIANGLES(calls) "glBegin(GL_TRIANGLES);" calls "glEnd();"
#define LIT "glEnable(GL_LIGHTING); glEnable(GL_LIGHT0);"
#define ARRAYS                                                                                     \
    "glEnableClientState(GL_VERTEX_ARRAY); glEnableClientState(GL_COLOR_ARRAY);"                   \
    "glVertexPointer(2, GL_FLOAT, 0, {-1, -1, 1, -1, 0, 0.5, -1, 0.5});"                           \
    "glColorPointer(3, GL_UNSIGNED_BYTE, 0, {255, 0, 0, 0, 255, 0, 0, 0, 255, 9, 99, 9});"

/* Set-up, then calls that must draw the same from a list as they do directly (section 5.4). */
static const char *const cases[][2] = {
    {"", TRIANGLES(USE_RED LEFT) USE_GREEN TRIANGLES(RIGHT)},
    {"", TRIANGLES(LEFT) USE_RED TRIANGLES(RIGHT)},
    {"", TRIANGLES(V(-1, -1) USE_RED V(1, -1) USE_GREEN V(0, 0.5))},
    {"", USE_GREEN TRIANGLES(V(-1, -1) USE_RED V(1, -1) V(0, 0.5))},
    {"", TRIANGLES(USE_RED LEFT V(1, 1)) TRIANGLES(RIGHT USE_GREEN)},
    {"glNewList(9, GL_COMPILE);" USE_GREEN "glEndList();",
     USE_RED "glCallList(9);" TRIANGLES(V(-1, -1) USE_RED V(1, -1) V(0, 0.5))},
    {"", USE_RED "glPushAttrib(GL_CURRENT_BIT);" USE_GREEN
                 "glPopAttrib();" TRIANGLES(V(0, 0) USE_GREEN LEFT)},
    {"",
     "glBegin(GL_TRIANGLE_STRIP);" LEFT "glEnd(); glBegin(GL_TRIANGLE_STRIP);" RIGHT "glEnd();"},
    {"glShadeModel(GL_FLAT);" LIT "glEnable(GL_COLOR_MATERIAL);",
     "glNormal3f(0, 0.6, 0.8);" TRIANGLES(USE_RED LEFT "glNormal3b(0, 0, 127);" USE_GREEN RIGHT)},
    {LIT, TRIANGLES(LEFT "glMaterialiv(GL_FRONT, GL_EMISSION, {1 << 30, 0, 0, 0});" RIGHT)},
    {"glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);",
     TRIANGLES("glEdgeFlag(0);" V(-0.9, -0.9) "glEdgeFlag(1);" V(0.9, -0.9) V(0, 0.5))},
    {ARRAYS, "glDrawArrays(GL_TRIANGLES, 1, 3); glColor3f(1, 1, 0);"},
    {ARRAYS, "glDrawRangeElements(GL_TRIANGLES, 0, 3, 3, GL_UNSIGNED_SHORT, {3, 0, 1});"},
    {ARRAYS, "glMultiDrawArrays(GL_TRIANGLES, {0, 1}, {3, 3}, 2); glColor3f(1, 1, 0);"},
    {ARRAYS, TRIANGLES("glArrayElement(3); glArrayElement(1); glArrayElement(2);")},
    {"glPixelStorei(GL_UNPACK_SKIP_PIXELS, 1); glPixelStorei(GL_UNPACK_ROW_LENGTH, 3);",
     "glDrawPixels(2, 2, GL_RED, GL_UNSIGNED_BYTE, {1, 90, 200, 0, 5, 60, 70});"
     "glWindowPos2i(8, 8); glBitmap(2, 2, 0, 0, 0, 0, {0x40, 0, 0, 0, 0x20});"},
    {"glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 1); glEnable(GL_TEXTURE_1D);"
     "glBufferData(GL_PIXEL_UNPACK_BUFFER, 4, (GLubyte[]){1, 20, 130, 240}, GL_STATIC_DRAW);",
     "glTexImage1D(GL_TEXTURE_1D, 0, 3, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, 1);"},
    {"glEnable(GL_MAP1_VERTEX_3);",
     "glMap1d(GL_MAP1_VERTEX_3, 0, 1, 4, 2, {-1, -1, 0, 9, 1, 0, 0}); glEvalMesh1(GL_LINE, 0, 1);"},
    {"", "glMultTransposeMatrixd({1, 0, 0, 0.3, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});"},
};

/* It shows the current colour and the rest of the state that the calls leave. */
#define LAST "glRectf(-1, 0.6, 1, 1);"

static void a_list_draws_what_its_calls_draw(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char compiled[1024];
        snprintf(compiled, sizeof compiled, "%s glNewList(1, GL_COMPILE);", cases[i][0]);
        char executed[1024];
        snprintf(executed, sizeof executed, "%s glNewList(1, GL_COMPILE_AND_EXECUTE);",
                 cases[i][0]);
        char direct[1024];
        snprintf(direct, sizeof direct, "%s glColor3f(0, 0.5, 1);", cases[i][0]);
        Picture pictures[] = {
            draw(direct, cases[i][1], LAST),
            draw(compiled, cases[i][1], "glEndList(); glColor3f(0, 0.5, 1); glCallList(1);" LAST),
            draw(cases[i][0], cases[i][1], LAST),
            draw(executed, cases[i][1], "glEndList();" LAST),
        };
        for (size_t k = 0; k < COUNT_OF(pictures); k += 2) {
            if (memcmp(pictures[k].pixels, pictures[k + 1].pixels, picture_bytes(pictures)) != 0) {
                fail_msg("a list draws otherwise: %s", cases[i][1]);
            }
            picture_free(&pictures[k]);
            picture_free(&pictures[k + 1]);
        }
    }
}

static void draw_grid(void) {
    static const int corners[][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 6 * 16 * 16; i++) {
        const int x = i / 6 % 16 + corners[i % 6][0];
        const int y = i / 6 / 16 + corners[i % 6][1];
        glColor3ub((GLubyte)(x * 15), (GLubyte)(y * 15), i % 50 ? 0 : 255);
        glVertex2i(2 * x, 2 * y);
    }
    glEnd();
}

static void a_mesh_that_repeats_its_vertices_draws_the_same_from_a_list(void **state) {
    (void)state;
    use_window_coordinates();
    glNewList(1, GL_COMPILE);
    draw_grid();
    glEndList();
    for (GLenum shading = GL_FLAT; shading <= GL_SMOOTH; shading++) {
        glShadeModel(shading);
        draw_grid();
        const uint64_t direct = picture_hash();
        glClear(GL_COLOR_BUFFER_BIT);
        glCallList(1);
        assert_int_equal(picture_hash(), direct);
    }
}

static GLfloat translation(void) {
    GLfloat matrix[16];
    glGetFloatv(GL_MODELVIEW_MATRIX, matrix);
    glLoadIdentity();
    return matrix[12];
}

static void compile_step(GLuint list, GLfloat step, int calls, GLuint called) {
    glNewList(list, GL_COMPILE);
    glTranslatef(step, 0, 0);
    for (int i = 0; i < calls; i++) {
        glCallList(called);
    }
    glEndList();
}

static void a_list_that_calls_itself_stops_at_the_nesting_limit(void **state) {
    (void)state;
    GLint limit;
    glGetIntegerv(GL_MAX_LIST_NESTING, &limit);
    assert_true(limit >= 64);
    compile_step(1, 1, 2, 1);
    glCallList(1);
    assert_int_equal(glGetError(), GL_OUT_OF_MEMORY); /* in place of 2^64 executions */
    assert_true(translation() >= (GLfloat)limit);
    compile_step(1, 1, 1, 1);
    glCallList(1);
    assert_true(translation() == (GLfloat)limit);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static void call_lists_adds_the_base_to_offsets_of_every_type(void **state) {
    (void)state;
    compile_step(998, 1, 0, 0);
    compile_step(1258, 10, 0, 0);
    glListBase(1000);
    glCallLists(1, GL_BYTE, (GLbyte[]){-2});
    glCallLists(2, GL_SHORT, (GLshort[]){-2, 258});
    glCallLists(1, GL_FLOAT, (GLfloat[]){258.7f});
    glCallLists(1, GL_3_BYTES, (GLubyte[]){0, 1, 2});
    glCallLists(1, GL_UNSIGNED_BYTE, (GLubyte[]){254});
    assert_true(translation() == 32);
    glCallLists(1, GL_DOUBLE, (GLdouble[]){0});
    assert_int_equal(glGetError(), GL_INVALID_ENUM);
}

static void client_memory_is_copied_when_the_list_is_compiled(void **state) {
    (void)state;
    GLfloat vertices[] = {-1, -1, 3, -1, -1, 3};
    GLubyte texel[] = {10, 20, 30, 40};
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, vertices);
    glNewList(1, GL_COMPILE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, texel);
    glEnable(GL_TEXTURE_2D);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glEndList();
    memset(vertices, 0, sizeof vertices);
    memset(texel, 0, sizeof texel);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 1000);
    glCallList(1);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, texel);
    assert_memory_equal(texel, ((GLubyte[]){10, 20, 30, 40}), sizeof texel);
}

static void an_error_waits_until_the_list_is_executed(void **state) {
    (void)state;
    glNewList(1, GL_COMPILE);
    glDrawArrays(GL_POINTS, 0, -1);
    glEndList();
    glNewList(2, GL_COMPILE);
    glTexImage1D(GL_TEXTURE_1D, 0, GL_RGBA, 1, 0, GL_RGBA, GL_FOG, "");
    glEndList();
    assert_int_equal(glGetError(), GL_NO_ERROR);
    glCallList(1);
    assert_int_equal(glGetError(), GL_INVALID_VALUE);
    glCallList(2);
    assert_int_equal(glGetError(), GL_INVALID_ENUM);
}

static void proxies_and_queries_are_executed_at_once(void **state) {
    (void)state;
    GLint values[3];
    glNewList(7, GL_COMPILE);
    glTexImage1D(GL_PROXY_TEXTURE_1D, 0, GL_RGBA, 8, 0, GL_RGBA, GL_BYTE, NULL);
    glGetTexLevelParameteriv(GL_PROXY_TEXTURE_1D, 0, GL_TEXTURE_WIDTH, &values[0]);
    glGetIntegerv(GL_LIST_INDEX, &values[1]);
    glGetIntegerv(GL_LIST_MODE, &values[2]);
    assert_memory_equal(values, ((GLint[]){8, 7, GL_COMPILE}), sizeof values);
    assert_false(glIsList(7));
    glNewList(8, GL_COMPILE);
    assert_int_equal(glGetError(), GL_INVALID_OPERATION);
}

static void names_are_generated_replaced_and_deleted(void **state) {
    (void)state;
    const GLuint first = glGenLists(3);
    assert_true(first != 0 && glIsList(first + 2) && glGenLists(0) == 0);
    compile_step(first, 1, 0, 0);
    glNewList(first, GL_COMPILE_AND_EXECUTE);
    glCallList(first); /* still the old one */
    glEndList();
    assert_true(translation() == 1);
    glDeleteLists(first + 1, INT32_MAX);
    assert_true(glIsList(first) && !glIsList(first + 1));
    glEndList();
    assert_int_equal(glGetError(), GL_INVALID_OPERATION);
    glNewList(0, GL_COMPILE);
    assert_int_equal(glGetError(), GL_INVALID_VALUE);
}

static void *replace_the_list_often(void *context) {
    context_make_current(context, NULL, NULL);
    for (int i = 0; i < 500; i++) {
        compile_step(1, 2, 0, 0);
    }
    context_make_current(NULL, NULL, NULL);
    return NULL;
}

static void another_context_may_replace_a_list_that_is_executing(void **state) {
    (void)state;
    Context *other =
        context_create(own_driver_blind_backend(), ISA_PORTABLE, API_DESKTOP, current_context);
    compile_step(1, 1, 0, 0);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, replace_the_list_often, other), 0);
    for (int i = 0; i < 500; i++) {
        glCallList(1);
    }
    pthread_join(thread, NULL);
    context_destroy(other);
    assert_in_range(translation(), 500, 1000);
    glCallList(1);
    assert_true(translation() == 2);
}

static void many_calls_may_each_meet_the_nesting_limit(void **state) {
    (void)state;
    compile_step(1, 1, 1, 1);
    compile_step(2, 0, 2000, 1);
    glCallList(2);
    assert_true(translation() == (GLfloat)(2000 * (get_integer(GL_MAX_LIST_NESTING) - 1)));
}

static void list_zero_is_an_error_to_call_but_not_as_an_offset(void **state) {
    (void)state;
    glCallList(0);
    assert_gl_error(GL_INVALID_VALUE);
    glCallLists(1, GL_UNSIGNED_BYTE, (GLubyte[]){0});
    compile_step(1, 0, 1, 0);
    assert_gl_error(GL_NO_ERROR);
    glCallList(1);
    assert_gl_error(GL_INVALID_VALUE);
}

static void a_proxy_that_the_call_does_not_take_is_compiled_as_an_error(void **state) {
    (void)state;
    glNewList(1, GL_COMPILE);
    glCopyTexImage2D(GL_PROXY_TEXTURE_2D, 0, GL_RGBA, 0, 0, 1, 1, 0);
    glTexImage1D(GL_PROXY_TEXTURE_2D, 0, GL_RGBA, 1, 0, GL_RGBA, GL_BYTE, NULL);
    glEndList();
    assert_gl_error(GL_NO_ERROR);
    glCallList(1);
    assert_gl_error(GL_INVALID_ENUM);
}

/* GL_EXT_vertex_array. */
static void enabling_an_array_is_executed_at_once(void **state) {
    (void)state;
    glNewList(1, GL_COMPILE);
    glEnable(GL_NORMAL_ARRAY);
    glEndList();
    assert_true(glIsEnabled(GL_NORMAL_ARRAY));
    glDisable(GL_NORMAL_ARRAY);
    glCallList(1);
    assert_false(glIsEnabled(GL_NORMAL_ARRAY));
}

static void draw_two_groups_of_points(void) {
    for (int group = 0; group < 2; group++) {
        glBegin(GL_POINTS);
        glColor3f(1, 0, 0);
        glVertex2f(3.5f + 2.0f * (float)group, 0.5f);
        glEnd();
    }
}

/* Appendix B, 21. The first point ends the line. */
static void a_refused_begin_in_a_list_leaves_its_vertices_to_the_open_primitive(void **state) {
    (void)state;
    use_window_coordinates();
    glNewList(1, GL_COMPILE);
    draw_two_groups_of_points();
    glEndList();
    glBegin(GL_LINES);
    glVertex2f(0.5f, 0.5f);
    glCallList(1);
    assert_gl_error(GL_INVALID_OPERATION);
    assert_shape("###..#");
    assert_pixel(5, 0, RED);
}

/* GL_ARB_pixel_buffer_object. */
static void a_pixel_map_at_a_misaligned_offset_is_compiled_as_an_error(void **state) {
    (void)state;
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 1);
    glBufferData(GL_PIXEL_UNPACK_BUFFER, 8, NULL, GL_STATIC_DRAW);
    glNewList(1, GL_COMPILE);
    glPixelMapusv(GL_PIXEL_MAP_R_TO_R, 1, (void *)2);
    glEndList();
    glNewList(2, GL_COMPILE);
    glPixelMapfv(GL_PIXEL_MAP_R_TO_R, 1, (void *)2);
    glEndList();
    glCallList(1);
    assert_gl_error(GL_NO_ERROR);
    glCallList(2);
    assert_gl_error(GL_INVALID_OPERATION);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_draws_what_its_calls_draw),
        GL_TEST(a_mesh_that_repeats_its_vertices_draws_the_same_from_a_list),
        GL_TEST(a_list_that_calls_itself_stops_at_the_nesting_limit),
        GL_TEST(call_lists_adds_the_base_to_offsets_of_every_type),
        GL_TEST(client_memory_is_copied_when_the_list_is_compiled),
        GL_TEST(an_error_waits_until_the_list_is_executed),
        GL_TEST(proxies_and_queries_are_executed_at_once),
        GL_TEST(names_are_generated_replaced_and_deleted),
        GL_TEST(another_context_may_replace_a_list_that_is_executing),
        GL_TEST(many_calls_may_each_meet_the_nesting_limit),
        GL_TEST(list_zero_is_an_error_to_call_but_not_as_an_offset),
        GL_TEST(a_proxy_that_the_call_does_not_take_is_compiled_as_an_error),
        GL_TEST(enabling_an_array_is_executed_at_once),
        GL_TEST(a_refused_begin_in_a_list_leaves_its_vertices_to_the_open_primitive),
        GL_TEST(a_pixel_map_at_a_misaligned_offset_is_compiled_as_an_error),
    };
    return cmocka_run_group_tests_name("display lists", tests, NULL, NULL);
}
