/* Which images a texture takes, and when they agree (sections 3.8.1, 3.8.2 and 3.8.8 to 3.8.11). */
#include "tests/gl/images.h"

static void specify(GLenum target, GLint level, GLint internal_format, GLsizei size) {
    glTexImage2D(target, level, internal_format, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 (uint32_t[]){BLACK, BLACK, BLACK, BLACK});
}

/* Of a texture that is black, over white fragments. */
static bool applies(void) {
    draw_cover(0);
    return pixel_at(0, 0) != WHITE;
}

static void levels_agree_under_any_two_names_for_one_internal_format(void **state) {
    (void)state;
    static const GLint names[][2] = {
        {1, GL_LUMINANCE}, {GL_LUMINANCE_ALPHA, 2},     {3, GL_RGB},
        {GL_RGBA, 4},      {GL_COMPRESSED_RGB, GL_RGB}, {4, GL_COMPRESSED_RGBA},
    };
    glEnable(GL_TEXTURE_2D);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        specify(GL_TEXTURE_2D, 0, names[i][0], 2);
        specify(GL_TEXTURE_2D, 1, names[i][1], 1);
        assert_true(applies());
    }
    assert_int_equal(level_parameter(0, GL_TEXTURE_INTERNAL_FORMAT), 4);
    assert_int_equal(level_parameter(1, GL_TEXTURE_INTERNAL_FORMAT), GL_RGBA);
    specify(GL_TEXTURE_2D, 1, GL_RGBA8, 1);
    assert_false(applies());
}

static void faces_agree_under_any_two_names_for_one_internal_format(void **state) {
    (void)state;
    use_new_texture(GL_TEXTURE_CUBE_MAP);
    for (GLenum face = 0; face < CUBE_FACES; face++) {
        specify(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, face % 2 ? 3 : GL_RGB, 2);
    }
    assert_true(applies());
    glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
    assert_gl_error(GL_NO_ERROR);
}

static void the_smallest_format_of_ext_texture_is_an_rgb_one(void **state) {
    (void)state;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB2_EXT, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 &(uint32_t){RGBA(255, 0, 0, 0)});
    assert_int_equal(texel_at(0, 0, 0), RED);
}

static void depths_suit_neither_a_cube_map_nor_a_volume(void **state) {
    (void)state;
    const GLenum face = GL_TEXTURE_CUBE_MAP_NEGATIVE_Z;
    glTexImage2D(face, 0, GL_DEPTH_COMPONENT, 1, 1, 0, GL_DEPTH_COMPONENT, GL_FLOAT, NULL);
    assert_gl_error(GL_INVALID_OPERATION);
    glTexImage2D(GL_PROXY_TEXTURE_CUBE_MAP, 0, GL_DEPTH_COMPONENT16, 1, 1, 0, GL_DEPTH_COMPONENT,
                 GL_FLOAT, NULL);
    assert_gl_error(GL_INVALID_OPERATION);
    glCopyTexImage2D(face, 0, GL_DEPTH24_STENCIL8, 0, 0, 1, 1, 0);
    assert_gl_error(GL_INVALID_OPERATION);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_DEPTH_COMPONENT, 1, 1, 1, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                 NULL);
    assert_gl_error(GL_INVALID_OPERATION);
    glCopyTexImage2D(GL_TEXTURE_RECTANGLE, 0, GL_DEPTH_COMPONENT, 0, 0, 1, 1, 0);
    assert_gl_error(GL_NO_ERROR);
}

static void stencil_indices_are_no_format_for_a_sub_image(void **state) {
    (void)state;
    specify(GL_TEXTURE_2D, 0, GL_RGB, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, "");
    assert_gl_error(GL_INVALID_ENUM);
}

static void a_level_that_was_never_specified_holds_no_depths(void **state) {
    (void)state;
    GLfloat pixel;
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RED, GL_FLOAT, &pixel);
    assert_gl_error(GL_NO_ERROR);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, GL_FLOAT, &pixel);
    assert_gl_error(GL_INVALID_OPERATION);
}

static void an_unsupported_proxy_has_zeros_for_all_of_its_state(void **state) {
    (void)state;
    static const GLenum names[] = {GL_TEXTURE_WIDTH,      GL_TEXTURE_HEIGHT,
                                   GL_TEXTURE_BORDER,     GL_TEXTURE_RED_SIZE,
                                   GL_TEXTURE_ALPHA_SIZE, GL_TEXTURE_COMPONENTS};
    const GLenum proxy = GL_PROXY_TEXTURE_CUBE_MAP;
    for (GLsizei height = 4; height <= 6; height += 2) {
        glTexImage2D(proxy, 0, GL_RGBA, 4, height, 1, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            GLint value = -1;
            glGetTexLevelParameteriv(proxy, 0, names[i], &value);
            assert_int_equal(value != 0, height == 4);
        }
    }
}

static void only_an_automatic_mipmap_passes_the_maximum_level(void **state) {
    (void)state;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 1);
    fill_level(GL_TEXTURE_2D, 0, 4, 4, RED);
    glGenerateMipmap(GL_TEXTURE_2D);
    assert_int_equal(texel_at(1, 0, 0), RED);
    assert_int_equal(level_parameter(2, GL_TEXTURE_WIDTH), 0);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    fill_level(GL_TEXTURE_2D, 0, 4, 4, GREEN);
    assert_int_equal(texel_at(2, 0, 0), GREEN);
}

static void an_empty_sub_image_generates_no_mipmap(void **state) {
    (void)state;
    fill_level(GL_TEXTURE_2D, 0, 2, 2, RED);
    fill_level(GL_TEXTURE_2D, 1, 1, 1, GREEN);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 1, GL_RGBA, GL_UNSIGNED_BYTE, "");
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 1, 0);
    assert_int_equal(texel_at(1, 0, 0), GREEN);
}

static void a_query_of_an_image_applies_no_transfer_operation(void **state) {
    (void)state;
    fill_level(GL_TEXTURE_2D, 0, 1, 1, RED);
    glPixelTransferf(GL_RED_SCALE, 0);
    glPixelTransferi(GL_MAP_COLOR, GL_TRUE);
    assert_int_equal(texel_at(0, 0, 0), RED);
}

static void the_formats_of_later_versions_are_errors(void **state) {
    (void)state;
    specify(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, 1);
    assert_gl_error(GL_INVALID_VALUE);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, 0, 0, 1, 1, 0);
    assert_gl_error(GL_INVALID_ENUM);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH32F_STENCIL8, 0, 0, 1, 1, 0);
    assert_gl_error(GL_INVALID_ENUM);
    GLuint pixel[2];
    glReadPixels(0, 0, 1, 1, GL_RG, GL_UNSIGNED_BYTE, pixel);
    assert_gl_error(GL_INVALID_ENUM);
    glReadPixels(0, 0, 1, 1, GL_DEPTH_STENCIL, GL_FLOAT_32_UNSIGNED_INT_24_8_REV, pixel);
    assert_gl_error(GL_INVALID_ENUM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(levels_agree_under_any_two_names_for_one_internal_format),
        GL_TEST(faces_agree_under_any_two_names_for_one_internal_format),
        GL_TEST(the_smallest_format_of_ext_texture_is_an_rgb_one),
        GL_TEST(depths_suit_neither_a_cube_map_nor_a_volume),
        GL_TEST(stencil_indices_are_no_format_for_a_sub_image),
        GL_TEST(a_level_that_was_never_specified_holds_no_depths),
        GL_TEST(an_unsupported_proxy_has_zeros_for_all_of_its_state),
        GL_TEST(only_an_automatic_mipmap_passes_the_maximum_level),
        GL_TEST(an_empty_sub_image_generates_no_mipmap),
        GL_TEST(a_query_of_an_image_applies_no_transfer_operation),
        GL_TEST(the_formats_of_later_versions_are_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
