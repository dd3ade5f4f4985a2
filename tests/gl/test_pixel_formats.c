/* Client formats and types, pixel storage and pixel transfer. */
#include "tests/gl/images.h"

static uint32_t upload(GLint internal_format, GLenum format, GLenum type, const void *pixel) {
    glTexImage2D(GL_TEXTURE_2D, 0, internal_format, 1, 1, 0, format, type, pixel);
    return texel_at(0, 0, 0);
}

static void each_format_orders_its_components_and_fills_in_the_rest(void **state) {
    (void)state;
    static const struct {
        GLenum format;
        uint8_t expected[4];
    } cases[] = {
        {GL_RED, {10, 0, 0, 255}},
        {GL_GREEN, {0, 10, 0, 255}},
        {GL_BLUE, {0, 0, 10, 255}},
        {GL_ALPHA, {0, 0, 0, 10}},
        {GL_RGB, {10, 20, 30, 255}},
        {GL_BGR, {30, 20, 10, 255}},
        {GL_RGBA, {10, 20, 30, 40}},
        {GL_BGRA, {30, 20, 10, 40}},
        {GL_ABGR_EXT, {40, 30, 20, 10}},
        {GL_LUMINANCE, {10, 10, 10, 255}},
        {GL_LUMINANCE_ALPHA, {10, 10, 10, 20}},
    };
    const struct {
        GLenum type;
        const void *pixel;
    } types[] = {
        {GL_UNSIGNED_BYTE, (GLubyte[]){10, 20, 30, 40}},
        {GL_UNSIGNED_SHORT, (GLushort[]){0x0a0a, 0x1414, 0x1e1e, 0x2828}},
        {GL_SHORT, (GLshort[]){1285, 2570, 3855, 5140}},
        {GL_UNSIGNED_INT, (GLuint[]){0x0a0a0a0a, 0x14141414, 0x1e1e1e1e, 0x28282828}},
        {GL_INT, (GLint[]){0x05050505, 0x0a0a0a0a, 0x0f0f0f0f, 0x14141414}},
        {GL_FLOAT, (GLfloat[]){10 / 255.0f, 20 / 255.0f, 30 / 255.0f, 40 / 255.0f}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (size_t j = 0; j < COUNT_OF(types); j++) {
            const uint32_t texel = upload(GL_RGBA, cases[i].format, types[j].type, types[j].pixel);
            assert_memory_equal(&texel, cases[i].expected, sizeof texel);
        }
    }
}

static void signed_bytes_follow_table_2_9(void **state) {
    (void)state;
    assert_int_equal(upload(GL_RGBA, GL_RGBA, GL_BYTE, (GLbyte[]){-128, 0, 63, 127}),
                     RGBA(0, 1, 127, 255));
    GLbyte back[4];
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_BYTE, back);
    assert_memory_equal(back, ((GLbyte[]){0, 0, 63, 127}), sizeof back);
}

static void packed_types_put_the_first_component_where_the_tables_say(void **state) {
    (void)state;
    static const struct {
        GLenum format, type;
        uint32_t red;
    } cases[] = {
        {GL_RGB, GL_UNSIGNED_BYTE_3_3_2, 0xe0},
        {GL_RGB, GL_UNSIGNED_BYTE_2_3_3_REV, 0x07},
        {GL_RGB, GL_UNSIGNED_SHORT_5_6_5, 0xf800},
        {GL_RGB, GL_UNSIGNED_SHORT_5_6_5_REV, 0x001f},
        {GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4, 0xf00f},
        {GL_BGRA, GL_UNSIGNED_SHORT_4_4_4_4_REV, 0xff00},
        {GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1, 0xf801},
        {GL_BGRA, GL_UNSIGNED_SHORT_1_5_5_5_REV, 0xfc00},
        {GL_BGRA, GL_UNSIGNED_INT_8_8_8_8, 0x0000ffff},
        {GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, 0xffff0000},
        {GL_RGBA, GL_UNSIGNED_INT_10_10_10_2, 0xffc00003},
        {GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, 0xc00003ff},
    };
    clear_to(RED);
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        glPixelTransferf(GL_RED_SCALE, i % 2 ? 2.0f : 1.0f); /* the same red, by the other path */
        const GLenum format = cases[i / 2].format;
        const GLenum type = cases[i / 2].type;
        assert_int_equal(upload(GL_RGBA, format, type, &cases[i / 2].red), RED);
        uint32_t pixel = 0;
        glReadPixels(0, 0, 1, 1, format, type, &pixel);
        assert_int_equal(pixel, cases[i / 2].red);
    }
}

static void each_internal_format_keeps_its_own_components(void **state) {
    (void)state;
    const struct {
        GLint names[4];
        uint32_t read, replaced; /* by glGetTexImage, and on a fragment of (1, 2, 3, 4) */
    } cases[] = {
        {{GL_ALPHA, GL_ALPHA4, GL_ALPHA16, GL_COMPRESSED_ALPHA},
         RGBA(0, 0, 0, 40),
         RGBA(1, 2, 3, 40)},
        {{GL_LUMINANCE, 1, GL_LUMINANCE12, GL_COMPRESSED_LUMINANCE},
         RGBA(10, 0, 0, 255),
         RGBA(10, 10, 10, 4)},
        {{GL_LUMINANCE_ALPHA, 2, GL_LUMINANCE6_ALPHA2, GL_COMPRESSED_LUMINANCE_ALPHA},
         RGBA(10, 0, 0, 40),
         RGBA(10, 10, 10, 40)},
        {{GL_INTENSITY, GL_INTENSITY4, GL_INTENSITY16, GL_COMPRESSED_INTENSITY},
         RGBA(10, 0, 0, 255),
         RGBA(10, 10, 10, 10)},
        {{GL_RGB, 3, GL_R3_G3_B2, GL_COMPRESSED_RGB}, RGBA(10, 20, 30, 255), RGBA(10, 20, 30, 4)},
        {{GL_RGBA, 4, GL_RGB5_A1, GL_COMPRESSED_RGBA}, RGBA(10, 20, 30, 40), RGBA(10, 20, 30, 40)},
    };
    use_new_texture(GL_TEXTURE_2D);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    glColor4ub(1, 2, 3, 4);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (size_t j = 0; j < 4; j++) {
            const GLubyte pixel[] = {10, 20, 30, 40};
            assert_int_equal(upload(cases[i].names[j], GL_RGBA, GL_UNSIGNED_BYTE, pixel),
                             cases[i].read);
            assert_int_equal(level_parameter(0, GL_TEXTURE_INTERNAL_FORMAT), cases[i].names[j % 3]);
            draw_cover(0);
            assert_all_pixels(cases[i].replaced);
        }
    }
}

static void luminance_is_a_sum_from_a_buffer_and_red_from_a_texture(void **state) {
    (void)state;
    GLubyte bytes[2];
    GLfloat value;
    clear_to(RGBA(10, 20, 30, 40));
    glReadPixels(0, 0, 1, 1, GL_LUMINANCE_ALPHA, GL_UNSIGNED_BYTE, bytes);
    assert_memory_equal(bytes, ((GLubyte[]){60, 40}), 2);
    clear_to(RGBA(200, 200, 0, 0));
    glReadPixels(0, 0, 1, 1, GL_LUMINANCE, GL_FLOAT, &value);
    assert_true(value == 1.0f);
    fill_level(GL_TEXTURE_2D, 0, 1, 1, RGBA(10, 20, 30, 40));
    glGetTexImage(GL_TEXTURE_2D, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, bytes);
    assert_int_equal(bytes[0], 10);
}

static void rows_start_at_multiples_of_the_alignment(void **state) {
    (void)state;
    GLubyte bytes[16];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (GLubyte)i;
    }
    for (GLint alignment = 1; alignment <= 8; alignment *= 2) {
        const uint8_t second = alignment == 1 ? 3 : alignment == 8 ? 8 : 4;
        glPixelStorei(GL_UNPACK_ALIGNMENT, alignment);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, bytes);
        assert_int_equal(texel_at(0, 0, 1),
                         RGBA(second, (uint8_t)(second + 1), (uint8_t)(second + 2), 255));
    }
}

static void skips_and_lengths_select_a_block_of_a_larger_volume(void **state) {
    (void)state;
    GLubyte volume[3][5][8];
    for (size_t i = 0; i < sizeof volume; i++) {
        ((GLubyte *)volume)[i] = (GLubyte)(i + 1);
    }
    static const GLenum modes[][2] = {
        {GL_UNPACK_ROW_LENGTH, GL_PACK_ROW_LENGTH},
        {GL_UNPACK_IMAGE_HEIGHT, GL_PACK_IMAGE_HEIGHT},
        {GL_UNPACK_SKIP_PIXELS, GL_PACK_SKIP_PIXELS},
        {GL_UNPACK_SKIP_ROWS, GL_PACK_SKIP_ROWS},
        {GL_UNPACK_SKIP_IMAGES, GL_PACK_SKIP_IMAGES},
    };
    static const GLint values[] = {7, 5, 3, 2, 1};
    for (size_t i = 0; i < 2 * COUNT_OF(values); i++) {
        glPixelStorei(modes[i / 2][i % 2], values[i / 2]);
    }
    glTexImage3D(GL_TEXTURE_3D, 0, GL_ALPHA, 2, 2, 2, 0, GL_ALPHA, GL_UNSIGNED_BYTE, volume);
    GLubyte back[3][5][8] = {0};
    glGetTexImage(GL_TEXTURE_3D, 0, GL_ALPHA, GL_UNSIGNED_BYTE, back);
    for (size_t i = 0; i < sizeof back; i++) {
        const size_t x = i % 8;
        const size_t y = i / 8 % 5;
        const bool inside = i >= 40 && y >= 2 && y < 4 && x >= 3 && x < 5;
        assert_int_equal(((GLubyte *)back)[i], inside ? i + 1 : 0);
    }
}

static void swapping_reverses_elements_and_leaves_bytes_alone(void **state) {
    (void)state;
    glPixelStorei(GL_UNPACK_SWAP_BYTES, GL_TRUE);
    assert_int_equal(upload(GL_RGB, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, &(GLushort){0x00f8}), RED);
    assert_int_equal(upload(GL_RGBA, GL_RGBA, GL_UNSIGNED_BYTE, &(uint32_t){GREEN}), GREEN);
    assert_int_equal(upload(GL_RGB, GL_BLUE, GL_FLOAT, &(uint32_t){0x0000803f}), BLUE);
    glPixelStorei(GL_PACK_SWAP_BYTES, GL_TRUE);
    GLushort pixel;
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, &pixel);
    assert_int_equal(pixel, 0x1f00);
}

static void colours_are_scaled_biased_clamped_and_mapped(void **state) {
    (void)state;
    const uint32_t pixel = RGBA(100, 100, 100, 100);
    glPixelTransferf(GL_RED_SCALE, 0.5f);
    glPixelTransferf(GL_GREEN_BIAS, 0.2f);
    glPixelTransferf(GL_BLUE_SCALE, 3);
    glPixelTransferf(GL_ALPHA_BIAS, -1);
    assert_int_equal(upload(GL_RGBA, GL_RGBA, GL_UNSIGNED_BYTE, &pixel), RGBA(50, 151, 255, 0));
    clear_to(pixel);
    assert_int_equal(read_color(0, 0), RGBA(50, 151, 255, 0));
    for (GLenum map = GL_PIXEL_MAP_R_TO_R; map <= GL_PIXEL_MAP_A_TO_A; map++) {
        glPixelMapfv(map, 3, (GLfloat[]){1, 0.4f, 0});
    }
    glPixelTransferi(GL_MAP_COLOR, GL_TRUE);
    assert_int_equal(upload(GL_RGBA, GL_RGBA, GL_UNSIGNED_BYTE, &pixel), RGBA(255, 102, 0, 255));
}

static void colour_indices_are_shifted_offset_and_looked_up(void **state) {
    (void)state;
    glPixelMapusv(GL_PIXEL_MAP_I_TO_R, 4, (GLushort[]){0, 0x1111, 0x2222, 0x3333});
    glPixelMapuiv(GL_PIXEL_MAP_I_TO_A, 1, (GLuint[]){UINT32_MAX});
    glPixelTransferi(GL_INDEX_SHIFT, -1);
    glPixelTransferi(GL_INDEX_OFFSET, 4);
    assert_int_equal(upload(GL_RGBA, GL_COLOR_INDEX, GL_UNSIGNED_BYTE, &(GLubyte){5}),
                     RGBA(0x22, 0, 0, 255));
    GLuint back[4];
    glGetPixelMapuiv(GL_PIXEL_MAP_I_TO_A, back);
    assert_int_equal(back[0], UINT32_MAX);
    assert_int_equal(get_integer(GL_PIXEL_MAP_I_TO_R_SIZE), 4);
    glPixelMapfv(GL_PIXEL_MAP_I_TO_R, 3, (GLfloat[]){0, 0, 0});
    assert_gl_error(GL_INVALID_VALUE);
}

static void depth_and_stencil_have_their_own_transfer_operations(void **state) {
    (void)state;
    glClearDepth(1);
    glClearStencil(3);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    assert_int_equal(read_depth_stencil(0, 0), 0xffffff03);
    glPixelTransferf(GL_DEPTH_SCALE, 0.25f);
    glPixelTransferi(GL_INDEX_SHIFT, 2);
    glPixelTransferi(GL_INDEX_OFFSET, 1);
    assert_int_equal(read_depth_stencil(0, 0), 0x4000000d);
    glPixelMapuiv(GL_PIXEL_MAP_S_TO_S, 2, (GLuint[]){7, 9});
    glPixelTransferi(GL_MAP_STENCIL, GL_TRUE);
    GLshort index;
    glReadPixels(0, 0, 1, 1, GL_STENCIL_INDEX, GL_SHORT, &index);
    assert_int_equal(index, 9);
    GLubyte bits = 0;
    glReadPixels(0, 0, 3, 1, GL_STENCIL_INDEX, GL_BITMAP, &bits);
    assert_int_equal(bits, 0xe0);
}

static void a_pair_that_does_not_match_is_an_error(void **state) {
    (void)state;
    static const GLenum cases[][3] = {
        {GL_RGBA8, GL_UNSIGNED_BYTE, GL_INVALID_ENUM},
        {GL_RGBA, GL_DOUBLE, GL_INVALID_ENUM},
        {GL_RGBA, GL_BITMAP, GL_INVALID_ENUM},
        {GL_DEPTH_STENCIL, GL_UNSIGNED_INT, GL_INVALID_ENUM},
        {GL_RGBA, GL_UNSIGNED_SHORT_5_6_5, GL_INVALID_OPERATION},
        {GL_BGR, GL_UNSIGNED_SHORT_5_6_5, GL_INVALID_OPERATION},
        {GL_RGB, GL_UNSIGNED_INT_8_8_8_8, GL_INVALID_OPERATION},
        {GL_LUMINANCE_ALPHA, GL_UNSIGNED_INT_24_8, GL_INVALID_OPERATION},
        {GL_COLOR_INDEX, GL_UNSIGNED_BYTE, GL_INVALID_OPERATION},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint32_t pixel = 7;
        glReadPixels(0, 0, 1, 1, cases[i][0], cases[i][1], &pixel);
        assert_gl_error(cases[i][2]);
        assert_int_equal(pixel, 7);
    }
}

static void storage_modes_are_checked_and_are_client_attributes(void **state) {
    (void)state;
    glPixelStorei(GL_PACK_ALIGNMENT, 3);
    assert_gl_error(GL_INVALID_VALUE);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, -1);
    assert_gl_error(GL_INVALID_VALUE);
    glPixelStorei(GL_RED_SCALE, 1);
    assert_gl_error(GL_INVALID_ENUM);
    glPushClientAttrib(GL_CLIENT_PIXEL_STORE_BIT);
    glPixelStorei(GL_PACK_ALIGNMENT, 8);
    assert_int_equal(get_integer(GL_PACK_ALIGNMENT), 8);
    glPopClientAttrib();
    assert_int_equal(get_integer(GL_PACK_ALIGNMENT), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(each_format_orders_its_components_and_fills_in_the_rest),
        GL_TEST(signed_bytes_follow_table_2_9),
        GL_TEST(packed_types_put_the_first_component_where_the_tables_say),
        GL_TEST(each_internal_format_keeps_its_own_components),
        GL_TEST(luminance_is_a_sum_from_a_buffer_and_red_from_a_texture),
        GL_TEST(rows_start_at_multiples_of_the_alignment),
        GL_TEST(skips_and_lengths_select_a_block_of_a_larger_volume),
        GL_TEST(swapping_reverses_elements_and_leaves_bytes_alone),
        GL_TEST(colours_are_scaled_biased_clamped_and_mapped),
        GL_TEST(colour_indices_are_shifted_offset_and_looked_up),
        GL_TEST(depth_and_stencil_have_their_own_transfer_operations),
        GL_TEST(a_pair_that_does_not_match_is_an_error),
        GL_TEST(storage_modes_are_checked_and_are_client_attributes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
