/* The state and the errors of vertex arrays and their buffers (sections 2.7 to 2.9). */
#include "tests/gl/fixture.h"

static const float ROW[] = {0.5f, 0.5f, 1.5f, 0.5f, 2.5f, 0.5f};

static void use_row(void) {
    use_window_coordinates();
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, ROW);
}

static float secondary_alpha(void) {
    float color[4];
    glGetFloatv(GL_CURRENT_SECONDARY_COLOR, color);
    return color[3];
}

static void draw_many(bool indexed) {
    static const GLsizei counts[] = {1, -1, 1};
    static const GLubyte indices[] = {0, 1, 2};
    if (indexed) {
        glMultiDrawElements(GL_POINTS, counts, GL_UNSIGNED_BYTE,
                            (const void *[]){indices, indices + 1, indices + 2}, 3);
    } else {
        glMultiDrawArrays(GL_POINTS, (const GLint[]){0, 1, 2}, counts, 3);
    }
}

static void a_multiple_draw_skips_each_count_that_is_not_positive(void **state) {
    (void)state;
    use_row();
    for (int indexed = 0; indexed < 2; indexed++) {
        glNewList(1, GL_COMPILE_AND_EXECUTE);
        glClear(GL_COLOR_BUFFER_BIT);
        draw_many(indexed);
        glEndList();
        assert_shape("#.#");
        glCallList(1);
        assert_shape("#.#");
    }
}

static void an_array_in_a_mapped_buffer_is_an_error_even_if_nothing_uses_it(void **state) {
    (void)state;
    use_row();
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, 64, NULL, GL_STATIC_DRAW);
    glNormalPointer(GL_FLOAT, 0, NULL);
    glEnableClientState(GL_NORMAL_ARRAY);
    glMapBuffer(GL_ARRAY_BUFFER, GL_READ_ONLY);
    glDrawArrays(GL_POINTS, 0, 1);
    assert_gl_error(GL_INVALID_OPERATION);
    assert_all_pixels(CLEAR);
}

static void a_long_run_that_passes_its_buffers_end_draws_nothing(void **state) {
    enum { POINTS = 10000 };
    (void)state;
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, sizeof(float[POINTS][2]), NULL, GL_STATIC_DRAW);
    glVertexPointer(2, GL_FLOAT, 0, NULL);
    glEnableClientState(GL_VERTEX_ARRAY);
    glDrawArrays(GL_POINTS, 0, POINTS + 1);
    assert_gl_error(GL_INVALID_OPERATION);
    assert_all_pixels(CLEAR);
}

static void deleting_a_buffer_resets_an_arrays_binding_and_not_its_pointer(void **state) {
    void *const offset = (void *)0x100000;
    void *pointer = NULL;
    (void)state;
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glVertexPointer(2, GL_FLOAT, 0, offset);
    glEnableClientState(GL_VERTEX_ARRAY);
    glDeleteBuffers(1, &(GLuint){1});
    glGetPointerv(GL_VERTEX_ARRAY_POINTER, &pointer);
    assert_ptr_equal(pointer, offset);
    assert_int_equal(get_integer(GL_VERTEX_ARRAY_BUFFER_BINDING), 0);
    glDrawArrays(GL_POINTS, 0, 1);
    assert_gl_error(GL_INVALID_OPERATION);
    use_row();
    glDrawArrays(GL_POINTS, 0, 3);
    assert_shape("###");
}

static void a_mapping_that_gives_no_pointer_is_out_of_memory(void **state) {
    GLint mapped = -1;
    (void)state;
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    assert_null(glMapBuffer(GL_ARRAY_BUFFER, GL_READ_ONLY));
    assert_gl_error(GL_OUT_OF_MEMORY);
    glGetBufferParameteriv(GL_ARRAY_BUFFER, GL_BUFFER_MAPPED, &mapped);
    assert_int_equal(mapped, GL_FALSE);
}

/* As on Mesa. */
static void an_empty_range_cannot_be_mapped(void **state) {
    (void)state;
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, 8, NULL, GL_STATIC_DRAW);
    assert_null(glMapBufferRange(GL_ARRAY_BUFFER, 0, 0, GL_MAP_WRITE_BIT));
    assert_gl_error(GL_INVALID_OPERATION);
}

static void enable_takes_only_the_arrays_of_ext_vertex_array(void **state) {
    (void)state;
    glEnable(GL_EDGE_FLAG_ARRAY);
    assert_true(glIsEnabled(GL_EDGE_FLAG_ARRAY));
    glEnable(GL_FOG_COORD_ARRAY);
    assert_gl_error(GL_INVALID_ENUM);
    fixture_open(API_ES, 1, 1);
    glEnable(GL_VERTEX_ARRAY);
    assert_gl_error(GL_INVALID_ENUM);
    assert_false(glIsEnabled(GL_VERTEX_ARRAY));
}

static void setting_the_secondary_colour_makes_its_alpha_zero(void **state) {
    (void)state;
    assert_true(secondary_alpha() == 1);
    glPushAttrib(GL_CURRENT_BIT);
    glSecondaryColor3f(1, 1, 1);
    assert_true(secondary_alpha() == 0);
    glPopAttrib();
    glSecondaryColorPointer(3, GL_FLOAT, 0, ROW);
    glEnableClientState(GL_SECONDARY_COLOR_ARRAY);
    glArrayElement(0);
    assert_true(secondary_alpha() == 0);
}

static void an_edge_flag_from_an_array_is_a_boolean(void **state) {
    (void)state;
    glEdgeFlagPointer(0, (const GLboolean[]){7});
    glEnableClientState(GL_EDGE_FLAG_ARRAY);
    glArrayElement(0);
    assert_int_equal(get_integer(GL_EDGE_FLAG), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_multiple_draw_skips_each_count_that_is_not_positive),
        GL_TEST(an_array_in_a_mapped_buffer_is_an_error_even_if_nothing_uses_it),
        GL_TEST(a_long_run_that_passes_its_buffers_end_draws_nothing),
        GL_TEST(deleting_a_buffer_resets_an_arrays_binding_and_not_its_pointer),
        GL_TEST(a_mapping_that_gives_no_pointer_is_out_of_memory),
        GL_TEST(an_empty_range_cannot_be_mapped),
        GL_TEST(enable_takes_only_the_arrays_of_ext_vertex_array),
        GL_TEST(setting_the_secondary_colour_makes_its_alpha_zero),
        GL_TEST(an_edge_flag_from_an_array_is_a_boolean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
