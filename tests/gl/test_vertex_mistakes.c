/* Callers' mistakes give an error or harmless pixels, and leave the context usable. */
#include <fenv.h>
#include <float.h>
#include <math.h>

#include "gl_subset/context/calls.h"
#include "tests/gl/fixture.h"
#include "tools/common/basics/random.h"

static void assert_still_draws(void) {
    glLoadIdentity();
    glColor3f(0, 1, 0);
    draw_cover(0);
    assert_all_pixels(GREEN);
}

static void a_primitive_with_no_place_draws_nothing(void **state) {
    const float strange[][4] = {
        {NAN, 0, 0, 1}, {0, 0, NAN, 1}, {0, 0, 0, NAN}, {INFINITY, 0, 0, 1}, {0, 0, 0, 0}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(strange); i++) {
        for (GLenum mode = GL_POINTS; mode <= GL_POLYGON; mode++) {
            glBegin(mode);
            glVertex4fv(strange[i]);
            glVertex2f(mode == GL_POINTS ? 9 : 1, 0.5f);
            glVertex4fv(strange[i]);
            glVertex2f(mode == GL_POINTS ? 9 : -1, -0.5f);
            glEnd();
        }
    }
    assert_all_pixels(CLEAR);
}

static void a_vertex_at_infinity_is_a_direction(void **state) {
    (void)state;
    glBegin(GL_TRIANGLES);
    glVertex2f(0, 0);
    glVertex4f(1, 0, 0, 0);
    glVertex4f(0, 1, 0, 0);
    glEnd();
    assert_int_equal(count_pixels(WHITE), TARGET_SIZE * TARGET_SIZE / 4);
    assert_pixel(TARGET_SIZE - 1, TARGET_SIZE - 1, WHITE);
}

static void huge_coordinates_still_cover_the_view(void **state) {
    (void)state;
    for (int exponent = 8; exponent < 40; exponent += 4) {
        const float far = ldexpf(1, exponent);
        glClear(GL_COLOR_BUFFER_BIT);
        glRectf(-far, -far, far, far);
        assert_all_pixels(WHITE);
    }
}

static float wild_float(Random *random) {
    static const float values[] = {NAN,     INFINITY, -INFINITY, FLT_MAX, -FLT_MAX,
                                   FLT_MIN, 1e-42f,   0,         3e9f,    -7e4f};
    return random_one_in(random, 5) ? values[random_below(random, COUNT_OF(values))]
                                    : random_float(random, -2, 2);
}

static void set_wild_state(Random *random, const float *v) {
    static const GLenum switches[] = {
        GL_LIGHTING,       GL_LIGHT0,         GL_NORMALIZE,           GL_FOG,
        GL_LINE_SMOOTH,    GL_LINE_STIPPLE,   GL_POINT_SMOOTH,        GL_POINT_SPRITE,
        GL_POLYGON_SMOOTH, GL_CLIP_PLANE0,    GL_POLYGON_OFFSET_FILL, GL_POLYGON_OFFSET_LINE,
        GL_DEPTH_TEST,     GL_COLOR_MATERIAL, GL_RESCALE_NORMAL};
    const GLenum capability = switches[random_below(random, COUNT_OF(switches))];
    (glIsEnabled(capability) ? glDisable : glEnable)(capability);
    glPolygonMode(GL_FRONT, GL_POINT + random_below(random, 3));
    glLoadIdentity();
    glRotatef(v[0], 1, 1, 1);
    glPointSize(v[1]);
    glLineWidth(v[2]);
    glPolygonOffset(v[3], v[4]);
    glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, v + 5);
    glLightfv(GL_LIGHT0, GL_POSITION, v + 8);
    glLightModelf(GL_LIGHT_MODEL_TWO_SIDE, v[12]);
    glClipPlane(GL_CLIP_PLANE0, (const double[]){v[13], v[14], 0, 1});
}

static void wild_numbers_never_draw_outside_the_scissor_box(void **state) {
    Random random = {10};
    (void)state;
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 4, 2);
    for (int round = 0; round < 6000; round++) {
        float values[15 + 4 * 40];
        for (size_t i = 0; i < COUNT_OF(values); i++) {
            values[i] = wild_float(&random);
        }
        set_wild_state(&random, values);
        glBegin(random_below(&random, GL_POLYGON + 1));
        for (ptrdiff_t i = round % 16 ? 34 : 0; i < 40; i++) {
            glColor4fv(values + 4 * i);
            glNormal3fv(values + 4 * i + 5);
            glVertex4fv(values + 4 * i + 15);
        }
        glEnd();
    }
    assert_int_not_equal(glGetError(), GL_OUT_OF_MEMORY);
    assert_true(count_pixels(CLEAR) >= TARGET_SIZE * TARGET_SIZE - 8);
}

static void boxes_near_the_ends_of_the_integers_are_empty_or_whole(void **state) {
    static const GLint origins[] = {INT32_MIN, INT32_MAX - 1, INT32_MAX};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(origins); i++) {
        glViewport(origins[i], origins[i], INT32_MAX, INT32_MAX);
        for (GLenum mode = GL_POINTS; mode <= GL_POLYGON; mode++) {
            draw_2d(mode, (const float[]){-1, -1, 1, -1, 1, 1, -1, 1}, 4);
        }
    }
    assert_all_pixels(CLEAR);
    glViewport(0, 0, INT32_MAX, INT32_MAX);
    glEnable(GL_SCISSOR_TEST);
    glScissor(INT32_MAX, 0, INT32_MAX, INT32_MAX);
    draw_cover(0);
    assert_all_pixels(CLEAR);
    glScissor(-9, -9, INT32_MAX, INT32_MAX);
    assert_still_draws();
}

static void nothing_is_read_past_the_end_of_a_buffer(void **state) {
    (void)state;
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, 16, (const float[]){0, 0, 0, 0}, GL_STATIC_DRAW);
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, NULL);
    glDrawArrays(GL_POINTS, 0, INT32_MAX);
    assert_gl_error(GL_INVALID_OPERATION);
    glDrawArrays(GL_POINTS, INT32_MAX, 1);
    assert_gl_error(GL_INVALID_OPERATION);
    glDrawElements(GL_LINES, 2, GL_UNSIGNED_INT, (const GLuint[]){0, UINT32_MAX});
    assert_gl_error(GL_INVALID_OPERATION);
    glArrayElement(2);
    assert_gl_error(GL_INVALID_OPERATION);
    glVertexPointer(2, GL_FLOAT, 0, (void *)(uintptr_t)-8);
    glDrawArrays(GL_POINTS, 1, 1);
    assert_gl_error(GL_INVALID_OPERATION);
    glVertexPointer(2, GL_FLOAT, 0, NULL);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 1);
    glDrawElements(GL_POINTS, 5, GL_UNSIGNED_INT, NULL);
    assert_gl_error(GL_INVALID_OPERATION);
    glBufferSubData(GL_ARRAY_BUFFER, 12, 8, "12345678");
    assert_gl_error(GL_INVALID_VALUE);
    glBufferSubData(GL_ARRAY_BUFFER, -4, 8, "12345678");
    assert_gl_error(GL_INVALID_VALUE);
    assert_all_pixels(CLEAR);
}

static void a_mapped_deleted_or_missing_array_is_an_error(void **state) {
    (void)state;
    glEnableClientState(GL_VERTEX_ARRAY);
    glDrawArrays(GL_POINTS, 0, 1);
    assert_gl_error(GL_INVALID_OPERATION);
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, 64, NULL, GL_STATIC_DRAW);
    glVertexPointer(2, GL_FLOAT, 0, (void *)8);
    glMapBuffer(GL_ARRAY_BUFFER, GL_READ_ONLY);
    glDrawArrays(GL_POINTS, 0, 1);
    assert_gl_error(GL_INVALID_OPERATION);
    glDeleteBuffers(1, &(GLuint){1});
    glDrawArrays(GL_POINTS, 0, 1);
    assert_gl_error(GL_INVALID_OPERATION);
    assert_all_pixels(CLEAR);
}

static void an_enabled_array_that_nothing_uses_is_not_read(void **state) {
    (void)state;
    glEnableClientState(GL_NORMAL_ARRAY);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    draw_2d(GL_QUADS, (const float[]){-1, -1, 1, -1, 1, 1, -1, 1}, 4);
    assert_all_pixels(WHITE);
}

static void absurd_sizes_are_refused_at_once(void **state) {
    (void)state;
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, PTRDIFF_MAX, NULL, GL_STATIC_DRAW);
    assert_gl_error(GL_OUT_OF_MEMORY);
    glEvalMesh2(GL_FILL, INT32_MIN, INT32_MAX, INT32_MIN, INT32_MAX);
    assert_gl_error(GL_OUT_OF_MEMORY);
    glDrawArrays(GL_POINTS, 0, -1);
    assert_gl_error(GL_INVALID_VALUE);
    assert_still_draws();
}

static void begin_and_end_must_pair(void **state) {
    (void)state;
    glVertex2f(0, 0);
    glEnd();
    assert_gl_error(GL_INVALID_OPERATION);
    glBegin(GL_POLYGON + 1);
    assert_gl_error(GL_INVALID_ENUM);
    glBegin(GL_POINTS);
    glBegin(GL_LINES);
    glEnable(GL_LIGHTING);
    glEnd();
    assert_gl_error(GL_INVALID_OPERATION);
    assert_all_pixels(CLEAR);
    assert_still_draws();
}

static uint64_t hash_of_lit_triangles(void) {
    glLoadIdentity();
    glRotatef(33.3f, 1, 2, 3);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 2000; i++) { /* enough that some are drawn from within glVertex */
        glNormal3s(0, (GLshort)(i * 13), 20000);
        glVertex4i(i * 37 % 101 - 50, i * 59 % 103 - 50, i % 97 - 50, 53);
    }
    glEnd();
    return picture_hash();
}

static void the_callers_rounding_mode_changes_nothing_and_is_kept(void **state) {
    (void)state;
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_DEPTH_TEST);
    const uint64_t expected = hash_of_lit_triangles();
    fesetround(FE_UPWARD);
    const uint64_t actual = hash_of_lit_triangles();
    const int mode = fegetround();
    fesetround(FE_TONEAREST);
    assert_int_equal(actual, expected);
    assert_int_equal(mode, FE_UPWARD);
}

static struct {
    Context *other;
    bool (*draw)(Backend *backend, const DrawState *state, const Geometry *geometry);
} meddler;

/* Does between two portions of a draw what another thread might do at any time. */
static bool draw_and_meddle(Backend *backend, const DrawState *state, const Geometry *geometry) {
    gl_buffer_data(meddler.other, GL_ELEMENT_ARRAY_BUFFER, 1, NULL, GL_STATIC_DRAW);
    gl_delete_buffers(meddler.other, 1, &(GLuint){1});
    backend->draw = meddler.draw;
    return backend->draw(backend, state, geometry);
}

static void a_draw_outlives_the_stores_that_another_context_replaces(void **state) {
    enum { COUNT = 3 << 22 }; /* so many that free() unmaps them */
    static const float corners[] = {-1, -1, 3, -1, -1, 3};
    Context *context = *state;
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 2);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, COUNT * sizeof(GLuint), NULL, GL_STATIC_DRAW);
    const GLuint indices[3] = {0, 1, 2};
    glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, 30000 * sizeof(GLuint), sizeof indices, indices);
    glVertexPointer(2, GL_FLOAT, 0, NULL);
    glEnableClientState(GL_VERTEX_ARRAY);
    meddler.other = fixture_context(API_DESKTOP, context);
    gl_bind_buffer(meddler.other, GL_ELEMENT_ARRAY_BUFFER, 2);
    meddler.draw = context->backend->draw;
    context->backend->draw = draw_and_meddle;
    glDrawElements(GL_TRIANGLES, 30003, GL_UNSIGNED_INT, NULL);
    assert_gl_error(GL_NO_ERROR);
    assert_all_pixels(WHITE);
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_INT, NULL);
    assert_gl_error(GL_INVALID_OPERATION);
    context_destroy(meddler.other);
}

static void *refill(void *context) {
    float covers[2][6] = {{-1, -1, 3, -1, -1, 3}};
    context_make_current(context, NULL, NULL);
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    for (int i = 0; i < 2000; i++) {
        glBufferData(GL_ARRAY_BUFFER, i % 3 ? sizeof covers : sizeof *covers, covers,
                     GL_STREAM_DRAW);
    }
    context_destroy(context);
    return NULL;
}

static void threads_may_refill_a_buffer_that_another_draws_from(void **state) {
    pthread_t thread;
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, sizeof(float[6]), NULL, GL_STREAM_DRAW);
    Context *other = fixture_context(API_DESKTOP, *state);
    assert_int_equal(pthread_create(&thread, NULL, refill, other), 0);
    for (int i = 0; i < 2000; i++) {
        draw_2d(GL_POINTS, NULL, 3);
    }
    pthread_join(thread, NULL);
    draw_2d(GL_TRIANGLES, NULL, 3);
    assert_all_pixels(WHITE);
}

/* Section 4.4.4.3 of GL_ARB_framebuffer_object. */
static void beginning_a_primitive_or_a_raster_position_needs_a_complete_framebuffer(void **state) {
    GLuint framebuffer = 0;
    (void)state;
    draw_cover(0);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBegin(GL_POINTS);
    assert_gl_error(GL_INVALID_FRAMEBUFFER_OPERATION);
    glRasterPos2f(0, 0);
    assert_gl_error(GL_INVALID_FRAMEBUFFER_OPERATION);
    assert_int_equal(get_integer(GL_CURRENT_RASTER_POSITION), 0);
    glDrawArrays(GL_POINTS, 0, 0);
    assert_gl_error(GL_INVALID_FRAMEBUFFER_OPERATION);
    glEvalMesh1(GL_POINT, 0, 1);
    assert_gl_error(GL_INVALID_FRAMEBUFFER_OPERATION);
}

static void point_and_raster_state_of_later_versions_is_refused(void **state) {
    (void)state;
    glPointParameteri(GL_POINT_SPRITE_COORD_ORIGIN, GL_LOWER_LEFT);
    assert_gl_error(GL_INVALID_ENUM);
    get_integer(GL_CURRENT_RASTER_SECONDARY_COLOR);
    assert_gl_error(GL_INVALID_ENUM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_primitive_with_no_place_draws_nothing),
        GL_TEST(a_vertex_at_infinity_is_a_direction),
        GL_TEST(huge_coordinates_still_cover_the_view),
        GL_TEST(wild_numbers_never_draw_outside_the_scissor_box),
        GL_TEST(boxes_near_the_ends_of_the_integers_are_empty_or_whole),
        GL_TEST(nothing_is_read_past_the_end_of_a_buffer),
        GL_TEST(a_mapped_deleted_or_missing_array_is_an_error),
        GL_TEST(an_enabled_array_that_nothing_uses_is_not_read),
        GL_TEST(absurd_sizes_are_refused_at_once),
        GL_TEST(begin_and_end_must_pair),
        GL_TEST(the_callers_rounding_mode_changes_nothing_and_is_kept),
        GL_TEST(a_draw_outlives_the_stores_that_another_context_replaces),
        GL_TEST(threads_may_refill_a_buffer_that_another_draws_from),
        GL_TEST(beginning_a_primitive_or_a_raster_position_needs_a_complete_framebuffer),
        GL_TEST(point_and_raster_state_of_later_versions_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
