/* FXT1 and paletted textures. */
#include "tests/gl/images.h"

enum { FXT1 = GL_COMPRESSED_RGBA_FXT1_3DFX, BLOCK_SIZE = 16 };

/* Random blocks, with what the extension's appendix gives for texels (0, 0), (2, 1), (4, 2)
 * and (6, 3). */
static const struct {
    const char *bytes;
    uint32_t texels[4];
} samples[] = {
    {"\x35\x6a\x7f\xfd\xc8\x2c\xb5\xd5\xc6\x76\x10\xf1\x8b\x84\xdb\x14",
     {0xffad5f46, 0x00000000, 0xffbd6b52, 0xff9c5239}}, /* CC_HI */
    {"\x3f\x2e\x85\x5f\x42\x75\xc1\x85\xc7\x38\xa5\x3f\x18\x81\xa3\x4b",
     {0xffe742bd, 0xff001808, 0xff52d6ff, 0xff393173}}, /* CC_CHROMA */
    {"\xfc\x24\x3c\x5d\x20\x13\xef\x61\x42\x52\x76\x1f\x78\xe0\xdb\x63",
     {0xff1094a5, 0x39007b00, 0x00000000, 0x39007b00}}, /* CC_ALPHA */
    {"\x89\x7b\xcc\xf4\x65\x2e\xf5\x8d\xae\xb7\x0d\x41\x62\x25\x14\x7e",
     {0x1397cb47, 0x29de8400, 0xa87b6e1b, 0xe74a6329}}, /* interpolated */
    {"\x1b\x0f\x56\x00\xc7\x5e\xad\xb8\x0c\x9a\xc1\x3b\x2a\x15\x73\xe9",
     {0xff18e7ef, 0xff638231, 0xff6e68a5, 0xffc6e794}}, /* CC_MIXED */
    {"\x09\x2e\x1f\xcf\x23\xf7\xe2\x7e\x95\x3d\x1f\xc1\x58\x11\xe9\x97",
     {0xffd2763d, 0xfff78a00, 0xff42d37b, 0x00000000}}, /* with alpha */
};

static void every_kind_of_block_decodes_as_the_extension_says(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        glCompressedTexImage2D(GL_TEXTURE_2D, 0, FXT1, 8, 4, 0, BLOCK_SIZE, samples[i].bytes);
        for (int32_t y = 0; y < 4; y++) {
            assert_int_equal(texel_at(0, 2 * y, y), samples[i].texels[y]);
        }
    }
}

static void blocks_come_back_unchanged_and_are_replaced_whole(void **state) {
    (void)state;
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, FXT1, 9, 3, 0, BLOCK_SIZE, NULL);
    assert_gl_error(GL_INVALID_VALUE);
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, FXT1, 9, 3, 0, 2 * BLOCK_SIZE, NULL);
    assert_int_equal(level_parameter(0, GL_TEXTURE_COMPRESSED_IMAGE_SIZE), 2 * BLOCK_SIZE);
    glCompressedTexSubImage2D(GL_TEXTURE_2D, 0, 8, 0, 1, 3, FXT1, BLOCK_SIZE, samples[1].bytes);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 8, 3, GL_RGBA, GL_UNSIGNED_BYTE, (uint32_t[24]){RED});
    GLubyte blocks[2][BLOCK_SIZE];
    glGetCompressedTexImage(GL_TEXTURE_2D, 0, blocks);
    assert_memory_equal(blocks[1], samples[1].bytes, BLOCK_SIZE);
    glCompressedTexSubImage2D(GL_TEXTURE_2D, 0, 1, 0, 8, 3, FXT1, BLOCK_SIZE, blocks);
    assert_gl_error(GL_INVALID_OPERATION);
}

static void two_colours_that_five_bits_hold_survive_compression(void **state) {
    (void)state;
    const uint32_t others[] = {BLUE, RGBA(8, 16, 24, 33)};
    for (size_t n = 0; n < COUNT_OF(others); n++) {
        uint32_t texels[5 * 11];
        for (size_t i = 0; i < COUNT_OF(texels); i++) {
            texels[i] = i % 3 ? RED : others[n];
        }
        glTexImage2D(GL_TEXTURE_2D, 0, FXT1, 11, 5, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
        assert_true(level_parameter(0, GL_TEXTURE_COMPRESSED));
        for (int32_t i = 0; i < 5 * 11; i++) {
            assert_int_equal(texel_at(0, i % 11, i / 11), texels[i]);
        }
    }
}

static void a_paletted_image_holds_its_palette_and_every_level(void **state) {
    (void)state;
    const GLubyte data[16 * 2 + 2] = {[2] = 0x00, 0xf8, 0xe0, 0x07, 0x1f, 0x00, [32] = 0x12, 0x30};
    glCompressedTexImage2D(GL_TEXTURE_2D, -1, GL_PALETTE4_R5_G6_B5_OES, 2, 1, 0, sizeof data, data);
    assert_gl_error(GL_INVALID_ENUM);

    fixture_open(API_ES, 2, 1);
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_PALETTE4_R5_G6_B5_OES, 2, 1, 0, sizeof data, data);
    assert_gl_error(GL_INVALID_VALUE);
    use_new_texture(GL_TEXTURE_2D);
    glCompressedTexImage2D(GL_TEXTURE_2D, -1, GL_PALETTE4_R5_G6_B5_OES, 2, 1, 0, sizeof data, data);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    const GLfloat corners[] = {0, 0, 2, 0, 0, 2};
    glVertexPointer(2, GL_FLOAT, 0, corners);
    glTexCoordPointer(2, GL_FLOAT, 0, corners);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glOrthof(0, 1, 0, 1, -1, 1);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    assert_pixel(0, 0, RED);
    assert_pixel(1, 0, GREEN);
    glMatrixMode(GL_TEXTURE);
    glScalef(2, 2, 1);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    assert_all_pixels(BLUE);
}

static void blocks_that_a_copy_does_not_reach_equal_their_texels(void **state) {
    (void)state;
    const GLenum format = GL_COMPRESSED_RGBA_FXT1_3DFX;
    glCopyTexImage2D(GL_TEXTURE_2D, 0, format, -8, 0, 16, 4, 0);
    assert_int_equal(texel_at(0, 0, 0), CLEAR);
    uint8_t blocks[32];
    glGetCompressedTexImage(GL_TEXTURE_2D, 0, blocks);
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, format, 16, 4, 0, sizeof blocks, blocks);
    assert_int_equal(texel_at(0, 0, 0), CLEAR);
}

static void a_palette_at_an_offset_into_no_buffer_is_an_error(void **state) {
    (void)state;
    fixture_open(API_ES, TARGET_SIZE, TARGET_SIZE);
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_PALETTE4_RGB8_OES, 2, 1, 0, 49, (const void *)16);
    assert_gl_error(GL_INVALID_OPERATION);
}

/* A CC_CHROMA and a CC_MIXED block, whose indices are all 0. */
static void a_short_component_is_widened_by_repeating_its_highest_bits(void **state) {
    (void)state;
    const uint64_t chroma[] = {0, UINT64_C(2) << 61 | 3 << 10 | 7 << 5 | 28};
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, FXT1, 8, 4, 0, BLOCK_SIZE, chroma);
    assert_int_equal(texel_at(0, 0, 0), RGBA(0x18, 0x39, 0xe7, 255));
    const uint64_t mixed[] = {0, UINT64_C(4) << 61 | 6 << 5};
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, FXT1, 8, 4, 0, BLOCK_SIZE, mixed);
    assert_int_equal(texel_at(0, 0, 0), RGBA(0, 0x30, 0, 255));
}

static void assert_uncompressed(GLenum target) {
    GLint format = 0;
    glGetTexLevelParameteriv(target, 0, GL_TEXTURE_INTERNAL_FORMAT, &format);
    assert_int_equal(format, GL_RGBA);
    assert_gl_error(GL_NO_ERROR);
}

static void an_image_that_blocks_cannot_hold_gets_the_base_format(void **state) {
    (void)state;
    glTexImage1D(GL_TEXTURE_1D, 0, FXT1, 8, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    assert_uncompressed(GL_TEXTURE_1D);
    glTexImage3D(GL_TEXTURE_3D, 0, FXT1, 8, 4, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    assert_uncompressed(GL_TEXTURE_3D);
    glTexImage2D(GL_PROXY_TEXTURE_2D, 0, FXT1, 10, 6, 1, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    assert_uncompressed(GL_PROXY_TEXTURE_2D);
    glCopyTexImage2D(GL_TEXTURE_RECTANGLE, 0, FXT1, 0, 0, 8, 4, 0);
    assert_uncompressed(GL_TEXTURE_RECTANGLE);
}

static void blocks_are_for_2d_images_without_a_border(void **state) {
    (void)state;
    const void *data = samples[0].bytes;
    glCompressedTexImage1D(GL_TEXTURE_1D, 0, FXT1, 8, 0, BLOCK_SIZE, data);
    assert_gl_error(GL_INVALID_ENUM);
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, FXT1, 6, 4, 1, BLOCK_SIZE, data);
    assert_gl_error(GL_INVALID_OPERATION);
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_COMPRESSED_RGB, 8, 4, 0, BLOCK_SIZE, data);
    assert_gl_error(GL_INVALID_ENUM);
    glCompressedTexImage2D(GL_PROXY_TEXTURE_2D, 0, FXT1, 16, 4, 0, BLOCK_SIZE, NULL);
    assert_gl_error(GL_INVALID_VALUE);
    glCompressedTexSubImage1D(GL_TEXTURE_1D, 0, 0, 8, FXT1, BLOCK_SIZE, data);
    assert_gl_error(GL_INVALID_ENUM);
    glCompressedTexSubImage2D(GL_TEXTURE_RECTANGLE, 0, 0, 0, 8, 4, FXT1, BLOCK_SIZE, data);
    assert_gl_error(GL_INVALID_ENUM);
    glCompressedTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, 8, 4, 1, FXT1, BLOCK_SIZE, data);
    assert_gl_error(GL_INVALID_ENUM);
}

static void pixels_may_replace_any_part_at_the_corner_of_a_compressed_image(void **state) {
    (void)state;
    glTexImage2D(GL_TEXTURE_2D, 0, FXT1, 16, 8, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &(uint32_t){RED});
    assert_int_equal(texel_at(0, 0, 0), RED);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 3, 3);
    assert_gl_error(GL_NO_ERROR);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 1, 0, 0, 0, 3, 3);
    assert_gl_error(GL_INVALID_OPERATION);
    glCompressedTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 3, 3, FXT1, BLOCK_SIZE, samples[0].bytes);
    assert_gl_error(GL_INVALID_OPERATION);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(every_kind_of_block_decodes_as_the_extension_says),
        GL_TEST(blocks_come_back_unchanged_and_are_replaced_whole),
        GL_TEST(two_colours_that_five_bits_hold_survive_compression),
        GL_TEST(a_paletted_image_holds_its_palette_and_every_level),
        GL_TEST(blocks_that_a_copy_does_not_reach_equal_their_texels),
        GL_TEST(a_palette_at_an_offset_into_no_buffer_is_an_error),
        GL_TEST(a_short_component_is_widened_by_repeating_its_highest_bits),
        GL_TEST(an_image_that_blocks_cannot_hold_gets_the_base_format),
        GL_TEST(blocks_are_for_2d_images_without_a_border),
        GL_TEST(pixels_may_replace_any_part_at_the_corner_of_a_compressed_image),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
