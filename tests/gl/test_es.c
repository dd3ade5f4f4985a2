/* Where OpenGL ES 1.1 differs from OpenGL 1.5. Sections are those of its full specification. */
#include "tests/gl/fixture.h"

static int set_up_es(void **state) {
    *state = fixture_open(API_ES, TARGET_SIZE, TARGET_SIZE);
    return 0;
}

#define ES_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_es, fixture_tear_down)

static GLfixed get_fixed(GLenum name) {
    GLfixed values[MAX_QUERY_VALUES] = {0};
    glGetFixedv(name, values);
    return values[0];
}

/* Section 6.1.2. */
static void a_fixed_point_query_scales_everything_but_an_enum(void **state) {
    (void)state;
    assert_int_equal(get_fixed(GL_MATRIX_MODE), GL_MODELVIEW);
    assert_int_equal(get_fixed(GL_ACTIVE_TEXTURE), GL_TEXTURE0);
    assert_int_equal(get_fixed(GL_BLEND_SRC), GL_ONE);
    assert_int_equal(get_fixed(GL_COMPRESSED_TEXTURE_FORMATS), GL_PALETTE4_RGB8_OES);
    assert_int_equal(get_fixed(GL_DITHER), 0x10000);
    assert_int_equal(get_fixed(GL_DEPTH_WRITEMASK), 0x10000);
    assert_int_equal(get_fixed(GL_PACK_ALIGNMENT), 0x40000);
    assert_int_equal(get_fixed(GL_STENCIL_WRITEMASK), INT32_MAX);
    glLineWidth(1.5f);
    assert_int_equal(get_fixed(GL_LINE_WIDTH), 0x18000);
}

static void an_es_context_refuses_what_es_lacks(void **state) {
    (void)state;
    assert_raises(glBegin(GL_POINTS), GL_INVALID_OPERATION);
    assert_raises(glNewList(1, GL_COMPILE), GL_INVALID_OPERATION);
    assert_raises(glDrawArrays(GL_QUADS, 0, 0), GL_INVALID_ENUM);
    assert_raises(glBindTexture(GL_TEXTURE_1D, 1), GL_INVALID_ENUM);
    assert_raises(glVertexPointer(2, GL_DOUBLE, 0, NULL), GL_INVALID_ENUM);
    assert_raises(glVertexPointer(2, GL_FIXED, 0, NULL), GL_NO_ERROR);
    assert_raises(glMaterialx(GL_FRONT, GL_SHININESS, 0), GL_INVALID_ENUM);
    assert_raises(glTexParameterx(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP), GL_INVALID_ENUM);
    assert_raises(glTexImage2D(GL_TEXTURE_2D, 0, 3, 1, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL),
                  GL_INVALID_VALUE);
    assert_raises(glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL),
                  GL_INVALID_OPERATION);
    assert_raises(glEnable(GL_VERTEX_ARRAY), GL_INVALID_ENUM);
    assert_raises(glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE_EXT), GL_INVALID_ENUM);
    assert_raises(glEnable(GL_TEXTURE_1D), GL_INVALID_ENUM);
    assert_raises(get_integer(GL_POLYGON_MODE), GL_INVALID_ENUM);
    assert_raises(glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, GL_DOT3_RGB_EXT), GL_INVALID_ENUM);
    assert_raises(glTexGeniOES(GL_TEXTURE_GEN_STR_OES, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP),
                  GL_INVALID_OPERATION);
    assert_raises(glEnable(GL_BLEND), GL_NO_ERROR);
    assert_true(glIsEnabled(GL_BLEND));
}

static void forms_of_a_call_that_es_lacks_are_refused(void **state) {
    (void)state;
    assert_raises(glColor3f(0, 0, 0), GL_INVALID_OPERATION);
    assert_raises(glOrtho(0, 1, 0, 1, 0, 1), GL_INVALID_OPERATION);
    assert_raises(glClearDepth(0), GL_INVALID_OPERATION);
    assert_raises(glFogi(GL_FOG_MODE, GL_LINEAR), GL_INVALID_OPERATION);
    assert_int_equal(get_fixed(GL_CURRENT_COLOR), 0x10000);
    assert_raises(glColor4ub(0, 0, 0, 0), GL_NO_ERROR);
    assert_raises(glOrthof(0, 1, 0, 1, 0, 1), GL_NO_ERROR);
    assert_int_equal(get_fixed(GL_CURRENT_COLOR), 0);
    assert_int_equal(get_fixed(GL_MODELVIEW_MATRIX), 0x20000);
}

/* Section 2.11. */
static void every_clip_plane_that_is_counted_can_be_used(void **state) {
    (void)state;
    const GLenum past = GL_CLIP_PLANE0 + (GLenum)get_integer(GL_MAX_CLIP_PLANES);
    assert_raises(glClipPlanef(past - 1, (GLfloat[4]){1}), GL_NO_ERROR);
    assert_raises(glEnable(past - 1), GL_NO_ERROR);
    assert_raises(glEnable(past), GL_INVALID_ENUM);
}

/* The table of OES_blend_func_separate replaces table 4.1. */
static void either_colour_is_a_source_or_a_destination_factor(void **state) {
    (void)state;
    assert_raises(glBlendFunc(GL_SRC_COLOR, GL_ONE_MINUS_DST_COLOR), GL_NO_ERROR);
    assert_raises(glBlendFunc(GL_CONSTANT_COLOR, GL_ONE), GL_INVALID_ENUM);
    assert_raises(glBlendEquationOES(GL_MIN), GL_INVALID_ENUM);
}

static void a_renderbuffer_takes_only_the_sized_formats_of_the_extensions(void **state) {
    static const GLenum taken[] = {GL_RGB565,
                                   GL_RGBA4,
                                   GL_RGB5_A1,
                                   GL_RGB8,
                                   GL_RGBA8,
                                   GL_DEPTH_COMPONENT16,
                                   GL_DEPTH_COMPONENT24,
                                   GL_STENCIL_INDEX8};
    static const GLenum refused[] = {GL_RGB,
                                     GL_RGBA,
                                     GL_ALPHA,
                                     GL_LUMINANCE,
                                     GL_RGB5,
                                     GL_DEPTH_COMPONENT32,
                                     GL_STENCIL_INDEX4,
                                     GL_DEPTH24_STENCIL8};
    (void)state;
    glBindRenderbufferOES(GL_RENDERBUFFER, 1);
    for (size_t i = 0; i < COUNT_OF(taken); i++) {
        assert_raises(glRenderbufferStorageOES(GL_RENDERBUFFER, taken[i], 1, 1), GL_NO_ERROR);
    }
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_raises(glRenderbufferStorageOES(GL_RENDERBUFFER, refused[i], 1, 1), GL_INVALID_ENUM);
    }
}

static void ask_attachment(GLenum name, GLint *value) {
    glGetFramebufferAttachmentParameterivOES(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, name, value);
}

static void attach_level(GLint level) {
    glFramebufferTexture2DOES(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 1, level);
}

static void framebuffer_objects_have_the_limits_of_the_oes_extension(void **state) {
    GLint value = -1;
    (void)state;
    assert_raises(ask_attachment(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &value),
                  GL_INVALID_OPERATION);
    assert_raises(glCheckFramebufferStatusOES(GL_READ_FRAMEBUFFER), GL_INVALID_ENUM);
    glBindFramebufferOES(GL_FRAMEBUFFER, 1);
    glBindRenderbufferOES(GL_RENDERBUFFER, 1);
    glRenderbufferStorageOES(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, 2, 2);
    glFramebufferRenderbufferOES(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 1);
    assert_int_equal(glCheckFramebufferStatusOES(GL_FRAMEBUFFER), GL_FRAMEBUFFER_COMPLETE);
    glBindTexture(GL_TEXTURE_2D, 1);
    assert_raises(attach_level(1), GL_INVALID_VALUE);
    attach_level(0);
    ask_attachment(GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_3D_ZOFFSET_EXT, &value);
    assert_int_equal(value, 0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA, 2, 2, 0, GL_ALPHA, GL_UNSIGNED_BYTE, NULL);
    assert_int_equal(glCheckFramebufferStatusOES(GL_FRAMEBUFFER),
                     GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 4, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL);
    assert_int_equal(glCheckFramebufferStatusOES(GL_FRAMEBUFFER),
                     GL_FRAMEBUFFER_INCOMPLETE_DIMENSIONS_EXT);
}

/* Sections 2.3 and 6.1.2. */
static void a_boolean_parameter_is_one_point_zero_in_fixed_point(void **state) {
    GLfixed values[2] = {0};
    (void)state;
    glTexParameterx(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    glGetTexParameterxv(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, &values[0]);
    glTexEnvxv(GL_POINT_SPRITE, GL_COORD_REPLACE, &values[0]);
    glGetTexEnvxv(GL_POINT_SPRITE, GL_COORD_REPLACE, &values[1]);
    assert_true(values[0] == 0x10000 && values[1] == 0x10000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ES_TEST(a_fixed_point_query_scales_everything_but_an_enum),
        ES_TEST(an_es_context_refuses_what_es_lacks),
        ES_TEST(forms_of_a_call_that_es_lacks_are_refused),
        ES_TEST(every_clip_plane_that_is_counted_can_be_used),
        ES_TEST(either_colour_is_a_source_or_a_destination_factor),
        ES_TEST(a_renderbuffer_takes_only_the_sized_formats_of_the_extensions),
        ES_TEST(framebuffer_objects_have_the_limits_of_the_oes_extension),
        ES_TEST(a_boolean_parameter_is_one_point_zero_in_fixed_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
