/* Immediate mode, arrays, buffer objects and display lists all draw the same. */
#include <stdlib.h>

#include "gl_subset/pipeline/vertices/elements.h"
#include "simd/isa.h"
#include "tests/gl/fixture.h"
#include "tools/common/basics/random.h"

/* Several portions, and a last primitive cut short. */
enum { VERTICES = 2 * PORTION_VERTICES - 36, ELEMENTS = MAX_PORTION_ELEMENTS + 595 };

typedef struct Vertex {
    float texcoord[2], color[4], normal[3], position[3];
} Vertex;

static Vertex vertices[VERTICES], unrolled[ELEMENTS];
static GLuint indices[ELEMENTS];

/* A wandering path of small primitives, some of which leave the view. */
static void make_vertices(void) {
    Random random = {7};
    for (int i = 0; i < VERTICES; i++) {
        float values[12];
        for (int k = 0; k < 12; k++) {
            const float start = k < 9 || i == 0 ? 0 : 0.98f * vertices[i - 1].position[k - 9];
            values[k] = k < 9 ? random_float(&random, -0.2f, 1)
                              : start + random_float(&random, -0.2f, 0.2f);
        }
        memcpy(&vertices[i], values, sizeof values);
    }
    for (uint32_t i = 0; i < ELEMENTS; i++) {
        indices[i] = (i / 3 + random_below(&random, 4)) % VERTICES;
        unrolled[i] = vertices[indices[i]];
    }
}

static void send_vertices(GLenum mode, const int *order, int count) {
    glBegin(mode);
    for (int i = 0; i < count; i++) {
        const Vertex *vertex = &unrolled[order ? order[i] : i];
        glTexCoord2fv(vertex->texcoord);
        glColor4fv(vertex->color);
        glNormal3fv(vertex->normal);
        glVertex3fv(vertex->position);
    }
    glEnd();
}

static void by_immediate_mode(GLenum mode) {
    send_vertices(mode, NULL, ELEMENTS);
}

static void by_arrays(GLenum mode) {
    glInterleavedArrays(GL_T2F_C4F_N3F_V3F, 0, unrolled);
    glDrawArrays(mode, 0, ELEMENTS);
}

static void by_indices(GLenum mode) {
    glInterleavedArrays(GL_T2F_C4F_N3F_V3F, 0, vertices);
    glDrawElements(mode, ELEMENTS, GL_UNSIGNED_INT, indices);
}

static void by_array_elements(GLenum mode) {
    glInterleavedArrays(GL_T2F_C4F_N3F_V3F, 0, vertices);
    glBegin(mode);
    for (int i = 0; i < ELEMENTS; i++) {
        glArrayElement((GLint)indices[i]);
    }
    glEnd();
}

static void by_buffers(GLenum mode) {
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 2);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof(GLushort[ELEMENTS]), NULL, GL_STREAM_DRAW);
    GLushort *shorts = glMapBuffer(GL_ELEMENT_ARRAY_BUFFER, GL_WRITE_ONLY);
    for (int i = 0; i < ELEMENTS; i++) {
        shorts[i] = (GLushort)indices[i];
    }
    glUnmapBuffer(GL_ELEMENT_ARRAY_BUFFER);
    glInterleavedArrays(GL_T2F_C4F_N3F_V3F, 0, NULL);
    glDrawRangeElements(mode, 0, VERTICES - 1, ELEMENTS, GL_UNSIGNED_SHORT, NULL);
    glDeleteBuffers(2, (const GLuint[]){1, 2});
}

static void by_list(GLenum mode, void (*route)(GLenum mode)) {
    glNewList(1, GL_COMPILE);
    route(mode);
    glEndList();
    glCallList(1);
}

static void by_listed_vertices(GLenum mode) {
    by_list(mode, by_immediate_mode);
}

static void by_listed_indices(GLenum mode) {
    by_list(mode, by_indices);
}

/* Section 2.6.1, so that no draw is ever cut. */
static void by_single_primitives(GLenum mode) {
    static const struct {
        int size, step;
    } shapes[] = {{1, 1}, {2, 2}, {2, 1}, {2, 1}, {3, 3}, {3, 1}, {3, 1}, {4, 4}, {4, 2}, {3, 1}};
    const int size = shapes[mode].size;
    for (int i = 0; i + size <= ELEMENTS; i += shapes[mode].step) {
        const int swap = mode == GL_TRIANGLE_STRIP && i % 2;
        const int first = mode == GL_TRIANGLE_FAN || mode == GL_POLYGON ? 0 : i + swap;
        send_vertices(mode == GL_LINE_LOOP ? GL_LINES : mode,
                      (const int[]){first, i + 1 - swap, i + 2, i + 3}, size);
    }
    if (mode == GL_LINE_LOOP) {
        send_vertices(GL_LINES, (const int[]){ELEMENTS - 1, 0}, 2);
    }
}

/* With XOR every fragment leaves its mark, whatever covers it later. */
static void use_every_stage(void) {
    glEnable(GL_COLOR_LOGIC_OP);
    glLogicOp(GL_XOR);
    glEnable(GL_LIGHTING);
    glEnable(GL_COLOR_MATERIAL);
    glEnable(GL_NORMALIZE);
    glEnable(GL_LIGHT0);
    glLightfv(GL_LIGHT0, GL_POSITION, (const float[]){1, 2, 3, 1});
    glMaterialfv(GL_FRONT, GL_SPECULAR, (const float[]){1, 1, 1, 1});
    glMaterialf(GL_FRONT, GL_SHININESS, 7);
    glEnable(GL_FOG);
    glEnable(GL_CULL_FACE);
    glEnable(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 (const uint32_t[]){RED, WHITE, GREEN, BLUE});
    glEnable(GL_TEXTURE_GEN_T);
    glTexGeni(GL_T, GL_TEXTURE_GEN_MODE, GL_SPHERE_MAP);
    glRotatef(20, 1, 2, 3);
}

static uint64_t hash_of(void (*route)(GLenum mode), GLenum mode) {
    glClear(GL_COLOR_BUFFER_BIT);
    route(mode);
    assert_true(count_pixels(CLEAR) < TARGET_SIZE * TARGET_SIZE * 3 / 4);
    return picture_hash();
}

static void every_route_draws_each_mode_as_its_primitives_one_by_one(void **state) {
    void (*const routes[])(GLenum) = {by_immediate_mode, by_arrays,  by_indices,
                                      by_array_elements, by_buffers, by_listed_vertices,
                                      by_listed_indices};
    (void)state;
    make_vertices();
    use_every_stage();
    for (GLenum mode = GL_POINTS; mode <= GL_POLYGON; mode++) {
        for (GLenum model = GL_FLAT; model <= GL_SMOOTH; model++) {
            glShadeModel(model);
            const uint64_t expected = hash_of(by_single_primitives, mode);
            for (size_t i = 0; i < COUNT_OF(routes); i++) {
                assert_int_equal(hash_of(routes[i], mode), expected);
            }
        }
    }
}

static void the_line_stipple_runs_on_from_portion_to_portion(void **state) {
    enum { PATTERN = 5 * 16, FRAGMENTS = (PORTION_VERTICES / PATTERN + 2) * PATTERN - 2 };
    (void)state;
    use_window_coordinates();
    glEnable(GL_LINE_STIPPLE);
    glLineStipple(5, 1);
    glBegin(GL_LINE_STRIP);
    for (int i = 0; i <= FRAGMENTS; i++) {
        glVertex2f(i % 2 ? 1.5f : 0.5f, 0.5f);
    }
    glVertex2f(12.5f, 0.5f);
    glEnd();
    assert_shape("#######.....");
}

static void every_instruction_set_processes_vertices_alike(void **state) {
    (void)state;
    make_vertices();
    use_every_stage();
    const uint64_t expected = hash_of(by_single_primitives, GL_TRIANGLES);
    for (Isa isa = 0; isa < ISA_COUNT; isa++) {
        if (isa_available(isa)) {
            fixture_open_with((RasterOptions){isa, 1}, API_DESKTOP, TARGET_SIZE, TARGET_SIZE);
            use_every_stage();
            assert_int_equal(hash_of(by_indices, GL_TRIANGLES), expected);
        }
    }
}

static void an_attribute_set_midway_leaves_earlier_vertices_alone(void **state) {
    (void)state;
    use_window_coordinates();
    glColor3f(1, 0, 0);
    glBegin(GL_POINTS);
    glVertex2i(0, 0);
    glVertex2i(1, 0);
    glColor3f(0, 1, 0);
    glVertex2i(2, 0);
    glColor3f(0, 0, 1);
    glEnd();
    draw_2d(GL_POINTS, (const float[]){3, 0}, 1);
    assert_pixel(1, 0, RED);
    assert_pixel(2, 0, GREEN);
    assert_pixel(3, 0, BLUE);
}

/* Table 2.9. Each array starts at an odd address. */
static void colour_arrays_of_every_type_are_normalized(void **state) {
    const struct {
        GLenum type;
        const void *values;
        size_t size;
    } cases[] = {
        {GL_BYTE, (const GLbyte[]){127, 25, -128}, 1},
        {GL_UNSIGNED_BYTE, (const GLubyte[]){255, 51, 0}, 1},
        {GL_SHORT, (const GLshort[]){32767, 6553, -9}, 2},
        {GL_UNSIGNED_SHORT, (const GLushort[]){65535, 13107, 0}, 2},
        {GL_INT, (const GLint[]){INT32_MAX, INT32_MAX / 5, INT32_MIN}, 4},
        {GL_UNSIGNED_INT, (const GLuint[]){UINT32_MAX, UINT32_MAX / 5, 0}, 4},
        {GL_FLOAT, (const GLfloat[]){7, 0.2f, -1}, 4},
        {GL_DOUBLE, (const GLdouble[]){1, 0.2, 0}, 8},
    };
    (void)state;
    use_window_coordinates();
    glEnableClientState(GL_COLOR_ARRAY);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        _Alignas(8) uint8_t bytes[1 + 3 * 8];
        memcpy(bytes + 1, cases[i].values, 3 * cases[i].size);
        glColorPointer(3, cases[i].type, 0, bytes + 1);
        draw_2d(GL_POINTS, (const float[]){(float)i, 0}, 1);
        assert_pixel((int32_t)i, 0, RGBA(255, 51, 0, 255));
    }
}

static void an_array_keeps_the_buffer_that_was_bound_when_it_was_set(void **state) {
    (void)state;
    use_window_coordinates();
    glBindBuffer(GL_ARRAY_BUFFER, 5);
    glBufferData(GL_ARRAY_BUFFER, 8, (const GLshort[]){9, 9, 0, 0}, GL_DYNAMIC_DRAW);
    glVertexPointer(2, GL_SHORT, 0, (void *)4);
    glEnableClientState(GL_VERTEX_ARRAY);
    glDrawArrays(GL_POINTS, 0, 1);
    glBufferSubData(GL_ARRAY_BUFFER, 4, 2, &(GLshort){2});
    glBindBuffer(GL_ARRAY_BUFFER, 6);
    glDrawElements(GL_POINTS, 1, GL_UNSIGNED_BYTE, &(GLubyte){0});
    assert_shape("#.#");
    assert_int_equal(get_integer(GL_VERTEX_ARRAY_BUFFER_BINDING), 5);
    glDeleteBuffers(1, &(GLuint){5});
    assert_int_equal(get_integer(GL_VERTEX_ARRAY_BUFFER_BINDING), 0);
    assert_int_equal(get_integer(GL_ARRAY_BUFFER_BINDING), 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(every_route_draws_each_mode_as_its_primitives_one_by_one),
        GL_TEST(the_line_stipple_runs_on_from_portion_to_portion),
        GL_TEST(every_instruction_set_processes_vertices_alike),
        GL_TEST(an_attribute_set_midway_leaves_earlier_vertices_alone),
        GL_TEST(colour_arrays_of_every_type_are_normalized),
        GL_TEST(an_array_keeps_the_buffer_that_was_bound_when_it_was_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
