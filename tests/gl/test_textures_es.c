/* What OpenGL ES 1.1 refuses of images (its sections 3.6, 3.7 and 4.3). */
#include "tests/gl/images.h"

static void open_es(bool alpha) {
    Context *context = fixture_open(API_ES, 1, 1);
    Surface *surface = surface_create((SurfaceFormat){.alpha = alpha}, 4, 4);
    context_make_current(context, surface, surface);
    surface_release(surface);
    glViewport(0, 0, 4, 4);
}

static void specify(GLint level, GLenum format, GLsizei size) {
    glTexImage2D(GL_TEXTURE_2D, level, (GLint)format, size, size, 0, format, GL_UNSIGNED_BYTE,
                 NULL);
}

static const struct {
    GLenum format, type, error;
} pairs[] = {
    {GL_RGBA, GL_UNSIGNED_BYTE, GL_NO_ERROR},
    {GL_RGB, GL_UNSIGNED_BYTE, GL_NO_ERROR},
    {GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4, GL_NO_ERROR},
    {GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1, GL_NO_ERROR},
    {GL_RGB, GL_UNSIGNED_SHORT_5_6_5, GL_NO_ERROR},
    {GL_LUMINANCE_ALPHA, GL_UNSIGNED_BYTE, GL_NO_ERROR},
    {GL_LUMINANCE, GL_UNSIGNED_BYTE, GL_NO_ERROR},
    {GL_ALPHA, GL_UNSIGNED_BYTE, GL_NO_ERROR},
    {GL_RGBA, GL_UNSIGNED_SHORT_5_6_5, GL_INVALID_OPERATION},
    {GL_RGB, GL_UNSIGNED_SHORT_4_4_4_4, GL_INVALID_OPERATION},
    {GL_RGBA, GL_FLOAT, GL_INVALID_ENUM},
    {GL_RGBA, GL_BYTE, GL_INVALID_ENUM},
    {GL_RGBA, GL_SHORT, GL_INVALID_ENUM},
    {GL_ALPHA, GL_UNSIGNED_SHORT, GL_INVALID_ENUM},
    {GL_ALPHA, GL_UNSIGNED_INT, GL_INVALID_ENUM},
};

static void an_image_has_a_format_and_type_of_table_3_4(void **state) {
    (void)state;
    open_es(true);
    const GLfloat pixel[4] = {0};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        const GLenum format = pairs[i].format;
        glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, 1, 1, 0, format, pairs[i].type, pixel);
        assert_gl_error(pairs[i].error);
        specify(0, format, 1);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, format, pairs[i].type, pixel);
        assert_gl_error(pairs[i].error);
    }
}

static void pixels_are_read_as_rgba_bytes_alone(void **state) {
    (void)state;
    open_es(true);
    assert_int_equal(get_integer(GL_IMPLEMENTATION_COLOR_READ_FORMAT), pairs[0].format);
    assert_int_equal(get_integer(GL_IMPLEMENTATION_COLOR_READ_TYPE), pairs[0].type);
    clear_to(RED);
    assert_int_equal(read_color(0, 0), RED);
    for (size_t i = 1; i < COUNT_OF(pairs); i++) {
        uint32_t pixel[4] = {0};
        glReadPixels(0, 0, 1, 1, pairs[i].format, pairs[i].type, pixel);
        assert_gl_error(pairs[i].error ? pairs[i].error : GL_INVALID_OPERATION);
        assert_int_equal(pixel[0], 0);
    }
}

static void an_internal_format_is_one_of_table_3_8(void **state) {
    (void)state;
    open_es(true);
    static const GLint others[] = {
        3,         GL_RGB8,          GL_INTENSITY,     GL_DEPTH_COMPONENT,
        GL_RGB565, GL_DEPTH_STENCIL, GL_COMPRESSED_RGB};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        glTexImage2D(GL_TEXTURE_2D, 0, others[i], 1, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL);
        assert_gl_error(GL_INVALID_VALUE);
        glCopyTexImage2D(GL_TEXTURE_2D, 0, (GLenum)others[i], 0, 0, 1, 1, 0);
        assert_gl_error(GL_INVALID_VALUE);
    }
}

static void neither_an_image_nor_a_sub_image_converts_its_format(void **state) {
    (void)state;
    open_es(true);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    assert_gl_error(GL_INVALID_OPERATION);
    specify(0, GL_RGB, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &(uint32_t){RED});
    assert_gl_error(GL_INVALID_OPERATION);
}

static void a_copy_drops_components_but_adds_none(void **state) {
    (void)state;
    static const GLenum formats[] = {GL_LUMINANCE, GL_RGB, GL_ALPHA, GL_LUMINANCE_ALPHA, GL_RGBA};
    for (int32_t alpha = 0; alpha < 2; alpha++) {
        open_es(alpha);
        for (size_t i = 0; i < COUNT_OF(formats); i++) {
            const GLenum error = alpha || i < 2 ? GL_NO_ERROR : GL_INVALID_OPERATION;
            glCopyTexImage2D(GL_TEXTURE_2D, 0, formats[i], 0, 0, 2, 2, 0);
            assert_gl_error(error);
            specify(0, formats[i], 2);
            glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 1, 1);
            assert_gl_error(error);
        }
    }
}

/* Level 0, of 2 by 2 black texels. */
static void specify_paletted(GLint border) {
    const GLubyte data[16 * 3 + 2] = {0};
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_PALETTE4_RGB8_OES, 2, 2, border, sizeof data, data);
}

static bool texture_applies(void) {
    glEnable(GL_TEXTURE_2D);
    glVertexPointer(2, GL_FLOAT, 0, (GLfloat[]){-1, -1, 3, -1, -1, 3});
    glEnableClientState(GL_VERTEX_ARRAY);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    return read_color(0, 0) == BLACK;
}

static void a_paletted_image_comes_whole_from_compressed_data(void **state) {
    (void)state;
    open_es(true);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_PALETTE4_RGB8_OES, 2, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL);
    assert_gl_error(GL_INVALID_OPERATION);
    specify_paletted(1);
    assert_gl_error(GL_INVALID_VALUE);
    specify_paletted(0);
    assert_gl_error(GL_NO_ERROR);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGB, GL_UNSIGNED_BYTE, &(uint32_t){RED});
    assert_gl_error(GL_INVALID_OPERATION);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 2, 2);
    assert_gl_error(GL_INVALID_OPERATION);
}

static void a_paletted_level_does_not_agree_with_a_plain_one(void **state) {
    (void)state;
    open_es(true);
    specify_paletted(0);
    specify(1, GL_RGB, 1);
    assert_false(texture_applies());
    specify(0, GL_RGB, 2);
    assert_true(texture_applies());
}

static void a_paletted_image_gets_no_automatic_mipmap(void **state) {
    (void)state;
    open_es(true);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    specify_paletted(0);
    assert_false(texture_applies());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    assert_true(texture_applies());
}

static void parameters_and_environments_lack_the_desktop_names(void **state) {
    (void)state;
    open_es(true);
    GLint value;
    glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, GL_DOT3_RGBA);
    assert_gl_error(GL_NO_ERROR);
    glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, GL_DOT3_RGB_EXT);
    assert_gl_error(GL_INVALID_ENUM);
    glTexEnvf(GL_TEXTURE_FILTER_CONTROL, GL_TEXTURE_LOD_BIAS, 1);
    assert_gl_error(GL_INVALID_ENUM);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP);
    assert_gl_error(GL_INVALID_ENUM);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_BORDER);
    assert_gl_error(GL_INVALID_ENUM);
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_RESIDENT, &value);
    assert_gl_error(GL_INVALID_ENUM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(an_image_has_a_format_and_type_of_table_3_4),
        GL_TEST(pixels_are_read_as_rgba_bytes_alone),
        GL_TEST(an_internal_format_is_one_of_table_3_8),
        GL_TEST(neither_an_image_nor_a_sub_image_converts_its_format),
        GL_TEST(a_copy_drops_components_but_adds_none),
        GL_TEST(a_paletted_image_comes_whole_from_compressed_data),
        GL_TEST(a_paletted_level_does_not_agree_with_a_plain_one),
        GL_TEST(a_paletted_image_gets_no_automatic_mipmap),
        GL_TEST(parameters_and_environments_lack_the_desktop_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
