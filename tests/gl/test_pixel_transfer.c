/* The order and the precision of the transfer operations (sections 3.6.3 to 3.6.5 and 4.3). */
#include "tests/gl/images.h"

static uint8_t drawn_stencil(GLenum type, const void *index) {
    glDrawPixels(1, 1, GL_STENCIL_INDEX, type, index);
    return stencil_at(0, 0);
}

static void luminance_is_summed_before_it_is_clamped(void **state) {
    (void)state;
    clear_to(RGBA(0, 200, 0, 255));
    glPixelTransferf(GL_RED_BIAS, -0.4f);
    GLubyte byte = 0;
    glReadPixels(0, 0, 1, 1, GL_LUMINANCE, GL_UNSIGNED_BYTE, &byte);
    assert_int_equal(byte, 200 - 102);
    glPixelTransferf(GL_RED_BIAS, -1);
    glPixelTransferf(GL_ALPHA_SCALE, 2);
    GLfloat pair[2];
    glReadPixels(0, 0, 1, 1, GL_LUMINANCE_ALPHA, GL_FLOAT, pair);
    assert_true(pair[0] == 0 && pair[1] == 1);
}

static void a_float_colour_index_is_rounded_for_its_lookup(void **state) {
    (void)state;
    glPixelMapfv(GL_PIXEL_MAP_I_TO_R, 4, (GLfloat[]){0, 0.2f, 0.4f, 0.6f});
    glDrawPixels(4, 1, GL_COLOR_INDEX, GL_FLOAT, (GLfloat[]){1.25f, 1.75f, 3.75f, -0.75f});
    const uint8_t reds[] = {51, 102, 0, 153};
    for (int32_t x = 0; x < 4; x++) {
        assert_pixel(x, 0, RGBA(reds[x], 0, 0, 0));
    }
}

static void an_index_is_shifted_with_zeros_and_its_fraction(void **state) {
    (void)state;
    glPixelTransferi(GL_INDEX_SHIFT, 2);
    assert_int_equal(drawn_stencil(GL_FLOAT, &(GLfloat){1.25f}), 5);
    assert_int_equal(drawn_stencil(GL_BYTE, &(GLbyte){-1}), 0xfc);
    glPixelTransferi(GL_INDEX_SHIFT, -28);
    assert_int_equal(drawn_stencil(GL_INT, &(GLint){-1}), 0x0f);
    glPixelTransferi(GL_INDEX_SHIFT, INT32_MIN);
    assert_int_equal(drawn_stencil(GL_INT, &(GLint){-1}), 0);
}

static void a_stencil_index_read_as_a_float_is_not_masked(void **state) {
    (void)state;
    glPixelTransferi(GL_INDEX_OFFSET, -3);
    GLfloat real = 0;
    glReadPixels(0, 0, 1, 1, GL_STENCIL_INDEX, GL_FLOAT, &real);
    assert_true(real == -3);
    GLshort integer = 0;
    glReadPixels(0, 0, 1, 1, GL_STENCIL_INDEX, GL_SHORT, &integer);
    assert_int_equal(integer, 0x7ffd);
}

static void a_stencil_map_holds_whole_integers(void **state) {
    (void)state;
    glPixelTransferi(GL_MAP_STENCIL, GL_TRUE);
    glPixelMapfv(GL_PIXEL_MAP_S_TO_S, 1, &(GLfloat){6.75f});
    assert_int_equal(drawn_stencil(GL_UNSIGNED_BYTE, ""), 7);
    GLfloat entry = 0;
    glGetPixelMapfv(GL_PIXEL_MAP_S_TO_S, &entry);
    assert_true(entry == 7);
    glPixelMapuiv(GL_PIXEL_MAP_S_TO_S, 1, &(GLuint){UINT32_MAX});
    assert_int_equal(drawn_stencil(GL_UNSIGNED_BYTE, ""), 255);
}

static void a_map_query_gives_the_nearest_value_of_its_type(void **state) {
    (void)state;
    glPixelMapfv(GL_PIXEL_MAP_I_TO_I, 4, (GLfloat[]){70000, -1, 2.75f, 1e10f});
    GLushort shorts[4];
    glGetPixelMapusv(GL_PIXEL_MAP_I_TO_I, shorts);
    assert_memory_equal(shorts, ((GLushort[]){UINT16_MAX, 0, 3, UINT16_MAX}), sizeof shorts);
    GLuint integers[4];
    glGetPixelMapuiv(GL_PIXEL_MAP_I_TO_I, integers);
    assert_memory_equal(integers, ((GLuint[]){70000, 0, 3, UINT32_MAX}), sizeof integers);
}

static void a_map_in_a_buffer_starts_at_a_multiple_of_its_type(void **state) {
    (void)state;
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 1);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 1);
    glBufferData(GL_PIXEL_PACK_BUFFER, 8, (GLubyte[8]){0}, GL_STREAM_COPY);
    glPixelMapusv(GL_PIXEL_MAP_R_TO_R, 1, (const void *)2);
    glGetPixelMapusv(GL_PIXEL_MAP_R_TO_R, (void *)2);
    assert_gl_error(GL_NO_ERROR);
    glPixelMapfv(GL_PIXEL_MAP_R_TO_R, 1, (const void *)2);
    assert_gl_error(GL_INVALID_OPERATION);
    glGetPixelMapuiv(GL_PIXEL_MAP_R_TO_R, (void *)2);
    assert_gl_error(GL_INVALID_OPERATION);
}

static void depths_make_fragments_where_there_is_no_depth_buffer(void **state) {
    (void)state;
    const GLuint framebuffer = use_new_framebuffer();
    attach_new_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, 4);
    glEnable(GL_DEPTH_TEST);
    glColor3f(0, 1, 0);
    glWindowPos2i(0, 0);
    glDrawPixels(1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &(GLfloat){1});
    assert_int_equal(read_color(0, 0), GREEN);

    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glWindowPos2i(1, 1);
    glCopyPixels(0, 0, 1, 1, GL_DEPTH);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    assert_int_equal(read_color(1, 1), GREEN);
    assert_gl_error(GL_NO_ERROR);
    glCopyPixels(0, 0, 1, 1, GL_DEPTH);
    assert_gl_error(GL_INVALID_OPERATION);
    glDrawPixels(1, 1, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, "");
    assert_gl_error(GL_INVALID_OPERATION);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(luminance_is_summed_before_it_is_clamped),
        GL_TEST(a_float_colour_index_is_rounded_for_its_lookup),
        GL_TEST(an_index_is_shifted_with_zeros_and_its_fraction),
        GL_TEST(a_stencil_index_read_as_a_float_is_not_masked),
        GL_TEST(a_stencil_map_holds_whole_integers),
        GL_TEST(a_map_query_gives_the_nearest_value_of_its_type),
        GL_TEST(a_map_in_a_buffer_starts_at_a_multiple_of_its_type),
        GL_TEST(depths_make_fragments_where_there_is_no_depth_buffer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
