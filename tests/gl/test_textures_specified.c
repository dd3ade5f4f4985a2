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

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(levels_agree_under_any_two_names_for_one_internal_format),
        GL_TEST(faces_agree_under_any_two_names_for_one_internal_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
