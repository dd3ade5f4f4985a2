/* Texture objects, images, completeness and environments. */
#include "tests/gl/images.h"

static void assert_draws(uint32_t color) {
    draw_cover(0);
    assert_all_pixels(color);
}

static void a_mipmap_applies_only_when_its_levels_agree(void **state) {
    (void)state;
    glEnable(GL_TEXTURE_2D);
    fill_level(GL_TEXTURE_2D, 0, 4, 2, GREEN);
    fill_level(GL_TEXTURE_2D, 1, 2, 1, GREEN);
    assert_draws(WHITE);
    fill_level(GL_TEXTURE_2D, 2, 2, 1, GREEN);
    assert_draws(WHITE);
    glTexImage2D(GL_TEXTURE_2D, 2, GL_RGB, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    assert_draws(WHITE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 1);
    assert_draws(GREEN);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, 2);
    assert_draws(WHITE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    assert_draws(BLACK);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, INT32_MAX);
    assert_draws(WHITE);
}

static void biases_and_limits_choose_the_level(void **state) {
    (void)state;
    const uint32_t colors[] = {RED, GREEN, BLUE, BLACK};
    use_new_texture(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 3);
    for (GLint level = 0; level < 4; level++) {
        fill_level(GL_TEXTURE_2D, level, TARGET_SIZE >> level, TARGET_SIZE >> level, colors[level]);
    }
    assert_draws(RED);
    glTexEnvf(GL_TEXTURE_FILTER_CONTROL, GL_TEXTURE_LOD_BIAS, 1);
    assert_draws(GREEN);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, 2);
    assert_draws(BLACK);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_LOD, 2);
    assert_draws(BLUE);
}

static void the_highest_enabled_target_applies_even_if_it_is_incomplete(void **state) {
    (void)state;
    use_new_texture(GL_TEXTURE_1D);
    glTexImage1D(GL_TEXTURE_1D, 0, GL_RGBA, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &(uint32_t){RED});
    assert_draws(RED);
    use_solid_texture(GREEN);
    assert_draws(GREEN);
    use_new_texture(GL_TEXTURE_RECTANGLE);
    fill_level(GL_TEXTURE_RECTANGLE, 0, 3, 5, BLUE);
    assert_draws(BLUE);
    use_new_texture(GL_TEXTURE_3D);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGB, 2, 2, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL);
    assert_draws(BLACK);
    use_new_texture(GL_TEXTURE_CUBE_MAP);
    for (GLenum face = 0; face < CUBE_FACES; face++) {
        assert_draws(WHITE);
        fill_level(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, 2, 2, RED);
    }
    assert_draws(RED);
}

static void a_sub_image_counts_from_inside_the_border(void **state) {
    (void)state;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 4, 1, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    const uint32_t texels[] = {RED, GREEN};
    glTexSubImage2D(GL_TEXTURE_2D, 0, -1, 2, 2, 1, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    assert_int_equal(texel_at(0, 0, 3), RED);
    assert_int_equal(texel_at(0, 1, 3), GREEN);
    assert_int_equal(texel_at(0, 2, 3), CLEAR);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 2, 0, 2, 1, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    assert_gl_error(GL_INVALID_VALUE);
    glTexSubImage2D(GL_TEXTURE_2D, 1, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    assert_gl_error(GL_INVALID_OPERATION);
}

static void the_border_colour_has_the_components_of_the_texture(void **state) {
    (void)state;
    use_new_texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_INTENSITY, 1, 1, 0, GL_RED, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, (GLfloat[]){0.2f, 1, 1, 1});
    glMatrixMode(GL_TEXTURE);
    glTranslatef(5, 0, 0);
    assert_draws(RGBA(51, 51, 51, 51));
}

static void a_depth_texture_compares_and_follows_its_mode(void **state) {
    (void)state;
    use_new_texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, 1, 1, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                 &(GLfloat){0.4f});
    assert_draws(RGBA(102, 102, 102, 255));
    glTexParameteri(GL_TEXTURE_2D, GL_DEPTH_TEXTURE_MODE, GL_ALPHA);
    assert_draws(RGBA(255, 255, 255, 102));
    glTexParameteri(GL_TEXTURE_2D, GL_DEPTH_TEXTURE_MODE, GL_INTENSITY);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_R_TO_TEXTURE);
    assert_draws(WHITE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_GREATER);
    assert_draws(CLEAR);
}

static void a_copy_converts_and_keeps_what_lies_outside_the_buffer(void **state) {
    (void)state;
    clear_to(RGBA(10, 20, 30, 40));
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE_ALPHA, 0, 0, 2, 2, 0);
    assert_int_equal(texel_at(0, 1, 1), RGBA(10, 0, 0, 40));
    fill_level(GL_TEXTURE_2D, 0, 4, 4, RED);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 1, 1, -1, TARGET_SIZE - 1, 2, 2);
    for (int32_t i = 0; i < 16; i++) {
        assert_int_equal(texel_at(0, i % 4, i / 4), i == 6 ? RGBA(10, 20, 30, 40) : RED);
    }
}

static void generated_levels_are_means_by_area(void **state) {
    (void)state;
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    const GLubyte texels[2][5] = {{100, 0, 50, 0, 200}, {0, 50, 50, 0, 0}};
    glTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA, 5, 2, 0, GL_ALPHA, GL_UNSIGNED_BYTE, texels);
    assert_int_equal(texel_at(1, 0, 0) >> 24, (2 * 100 + 2 * 50 + 100) / 10);
    assert_int_equal(texel_at(1, 1, 0) >> 24, (100 + 2 * 200) / 10);
    assert_int_equal(texel_at(2, 0, 0) >> 24, 45);
    assert_int_equal(level_parameter(3, GL_TEXTURE_WIDTH), 0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 4, 0, 1, 1, GL_ALPHA, GL_UNSIGNED_BYTE, &(GLubyte){0});
    assert_int_equal(texel_at(2, 0, 0) >> 24, 25);
}

static void volumes_depths_and_borders_have_generated_levels_too(void **state) {
    (void)state;
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    GLubyte mean;
    glTexImage3D(GL_TEXTURE_3D, 0, GL_ALPHA, 2, 2, 2, 0, GL_ALPHA, GL_UNSIGNED_BYTE,
                 (GLubyte[]){8, 0, 0, 0, 0, 0, 0, 80});
    glGenerateMipmap(GL_TEXTURE_3D);
    glGetTexImage(GL_TEXTURE_3D, 1, GL_ALPHA, GL_UNSIGNED_BYTE, &mean);
    assert_int_equal(mean, 11);

    GLubyte bordered[3];
    glTexImage1D(GL_TEXTURE_1D, 0, GL_ALPHA, 4, 1, GL_ALPHA, GL_UNSIGNED_BYTE,
                 (GLubyte[]){1, 10, 20, 99});
    glGenerateMipmap(GL_TEXTURE_1D);
    glGetTexImage(GL_TEXTURE_1D, 1, GL_ALPHA, GL_UNSIGNED_BYTE, bordered);
    assert_memory_equal(bordered, ((GLubyte[]){1, 15, 99}), 3);

    GLuint depth;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_STENCIL, 2, 1, 0, GL_DEPTH_STENCIL,
                 GL_UNSIGNED_INT_24_8, (GLuint[]){0xffffff05, 0x00000107});
    glGenerateMipmap(GL_TEXTURE_2D);
    glGetTexImage(GL_TEXTURE_2D, 1, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, &depth);
    assert_int_equal(depth, 0x80000005);
}

static void a_bad_image_is_an_error_and_changes_nothing(void **state) {
    (void)state;
    static const struct {
        GLenum target;
        GLint level, internal_format, width, height, border;
        GLenum format, error;
    } cases[] = {
        {GL_TEXTURE_1D, 0, GL_RGB, 2, 2, 0, GL_RGB, GL_INVALID_ENUM},
        {GL_TEXTURE_CUBE_MAP, 0, GL_RGB, 2, 2, 0, GL_RGB, GL_INVALID_ENUM},
        {GL_TEXTURE_2D, 0, GL_RGB, 2, 2, 0, GL_STENCIL_INDEX, GL_INVALID_ENUM},
        {GL_TEXTURE_2D, -1, GL_RGB, 2, 2, 0, GL_RGB, GL_INVALID_VALUE},
        {GL_TEXTURE_2D, 15, GL_RGB, 1, 1, 0, GL_RGB, GL_INVALID_VALUE},
        {GL_TEXTURE_2D, 14, GL_RGB, 2, 1, 0, GL_RGB, GL_INVALID_VALUE},
        {GL_TEXTURE_2D, 0, GL_RGB565, 2, 2, 0, GL_RGB, GL_INVALID_VALUE},
        {GL_TEXTURE_2D, 0, 5, 2, 2, 0, GL_RGB, GL_INVALID_VALUE},
        {GL_TEXTURE_2D, 0, GL_RGB, -1, 2, 0, GL_RGB, GL_INVALID_VALUE},
        {GL_TEXTURE_2D, 0, GL_RGB, 16385, 1, 0, GL_RGB, GL_INVALID_VALUE},
        {GL_TEXTURE_2D, 0, GL_RGB, 1, 4, 1, GL_RGB, GL_INVALID_VALUE},
        {GL_TEXTURE_2D, 0, GL_RGB, 6, 6, 2, GL_RGB, GL_INVALID_VALUE},
        {GL_TEXTURE_RECTANGLE, 1, GL_RGB, 2, 2, 0, GL_RGB, GL_INVALID_VALUE},
        {GL_TEXTURE_CUBE_MAP_NEGATIVE_Y, 0, GL_RGB, 2, 4, 0, GL_RGB, GL_INVALID_VALUE},
        {GL_TEXTURE_2D, 0, GL_RGB, 2, 2, 0, GL_DEPTH_COMPONENT, GL_INVALID_OPERATION},
        {GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, 2, 2, 0, GL_RED, GL_INVALID_OPERATION},
    };
    use_solid_texture(GREEN);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        glTexImage2D(cases[i].target, cases[i].level, cases[i].internal_format, cases[i].width,
                     cases[i].height, cases[i].border, cases[i].format, GL_UNSIGNED_BYTE, NULL);
        assert_gl_error(cases[i].error);
    }
    assert_draws(GREEN);
}

static GLint proxy_width(GLsizei width) {
    GLint accepted = -1;
    glTexImage2D(GL_PROXY_TEXTURE_2D, 0, GL_RGBA, width, width, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glGetTexLevelParameteriv(GL_PROXY_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &accepted);
    return accepted;
}

static void a_proxy_says_what_would_fit_without_an_error(void **state) {
    (void)state;
    assert_int_equal(proxy_width(16384), 16384);
    assert_int_equal(proxy_width(16385), 0);
    assert_int_equal(level_parameter(0, GL_TEXTURE_WIDTH), 0);
}

static void the_widest_texture_reaches_its_last_texel(void **state) {
    (void)state;
    use_new_texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 16384, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 16383, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &(uint32_t){BLUE});
    glTexCoord1f(16383.5f / 16384);
    glRectf(-1, -1, 1, 1);
    assert_all_pixels(BLUE);
}

static void a_name_keeps_its_first_target_until_it_is_deleted(void **state) {
    (void)state;
    GLuint name;
    glGenTextures(1, &name);
    assert_false(glIsTexture(name));
    glBindTexture(GL_TEXTURE_2D, name);
    assert_true(glIsTexture(name));
    glBindTexture(GL_TEXTURE_1D, name);
    assert_gl_error(GL_INVALID_OPERATION);
    glActiveTexture(GL_TEXTURE7);
    glDeleteTextures(1, &name);
    glBindTexture(GL_TEXTURE_1D, name);
    assert_int_equal(get_integer(GL_TEXTURE_BINDING_1D), name);
    glActiveTexture(GL_TEXTURE0);
    assert_int_equal(get_integer(GL_TEXTURE_BINDING_2D), 0);
}

static GLint parameter(GLenum target, GLenum name) {
    GLint value = -1;
    glGetTexParameteriv(target, name, &value);
    return value;
}

static void a_refused_parameter_keeps_its_default(void **state) {
    (void)state;
    static const GLint cases[][5] = {
        {GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_REPEAT, GL_INVALID_ENUM,
         GL_NEAREST_MIPMAP_LINEAR},
        {GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR_MIPMAP_LINEAR, GL_INVALID_ENUM, GL_LINEAR},
        {GL_TEXTURE_3D, GL_TEXTURE_WRAP_R, 0, GL_INVALID_ENUM, GL_REPEAT},
        {GL_TEXTURE_1D, GL_TEXTURE_MAX_LEVEL, -1, GL_INVALID_VALUE, 1000},
        {GL_TEXTURE_2D, GL_DEPTH_TEXTURE_MODE, GL_RGB, GL_INVALID_ENUM, GL_LUMINANCE},
        {GL_TEXTURE_RECTANGLE, GL_TEXTURE_BASE_LEVEL, 1, GL_INVALID_VALUE, 0},
        {GL_TEXTURE_RECTANGLE, GL_TEXTURE_WRAP_T, GL_REPEAT, GL_INVALID_ENUM, GL_CLAMP_TO_EDGE},
        {GL_TEXTURE_RECTANGLE, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR, GL_INVALID_ENUM,
         GL_LINEAR},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        glTexParameteri((GLenum)cases[i][0], (GLenum)cases[i][1], cases[i][2]);
        assert_gl_error(cases[i][3]);
        assert_int_equal(parameter((GLenum)cases[i][0], (GLenum)cases[i][1]), cases[i][4]);
    }
    glTexEnvi(GL_TEXTURE_2D, GL_TEXTURE_ENV_MODE, GL_DECAL);
    assert_gl_error(GL_INVALID_ENUM);
    glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_ALPHA, GL_DOT3_RGB);
    assert_gl_error(GL_INVALID_ENUM);
    glTexEnvi(GL_TEXTURE_ENV, GL_RGB_SCALE, 3);
    assert_gl_error(GL_INVALID_VALUE);
}

static void the_attribute_stack_restores_bindings_parameters_and_environments(void **state) {
    (void)state;
    use_solid_texture(GREEN);
    glPushAttrib(GL_TEXTURE_BIT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, 3);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_ADD);
    use_solid_texture(RED);
    glActiveTexture(GL_TEXTURE3);
    glPopAttrib();
    assert_int_equal(get_integer(GL_ACTIVE_TEXTURE), GL_TEXTURE0);
    assert_draws(GREEN);

    glPushAttrib(GL_TEXTURE_BIT);
    glDeleteTextures(1, &(GLuint){(GLuint)get_integer(GL_TEXTURE_BINDING_2D)});
    glPopAttrib();
    assert_int_equal(get_integer(GL_TEXTURE_BINDING_2D), 0);
}

static void eight_units_apply_in_order(void **state) {
    (void)state;
    glColor4ub(0, 0, 0, 255);
    for (GLenum unit = 0; unit < 8; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        use_solid_texture(RGBA((uint8_t)(1 << unit), 1, 0, 255));
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, unit == 2 ? GL_REPLACE : GL_ADD);
    }
    assert_draws(RGBA(0xfc, 6, 0, 255));
}

static void combine(GLint function, GLint first, GLint second) {
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
    glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, function);
    glTexEnvi(GL_TEXTURE_ENV, GL_SRC0_RGB, first);
    glTexEnvi(GL_TEXTURE_ENV, GL_SRC1_RGB, second);
}

static void a_combiner_reads_other_units_by_their_gl_numbers(void **state) {
    (void)state;
    glActiveTexture(GL_TEXTURE5);
    use_solid_texture(RGBA(10, 20, 30, 255));
    combine(GL_REPLACE, GL_PREVIOUS, GL_TEXTURE0);
    glActiveTexture(GL_TEXTURE2);
    use_solid_texture(RGBA(50, 50, 50, 255));
    combine(GL_SUBTRACT, GL_TEXTURE, GL_TEXTURE5);
    glTexEnvi(GL_TEXTURE_ENV, GL_RGB_SCALE, 2);
    assert_draws(RGBA(80, 60, 40, 255));
    glTexEnvi(GL_TEXTURE_ENV, GL_OPERAND1_RGB, GL_ONE_MINUS_SRC_ALPHA);
    assert_draws(RGBA(100, 100, 100, 255));
    glTexEnvi(GL_TEXTURE_ENV, GL_SRC1_RGB, GL_TEXTURE1);
    assert_draws(WHITE);
}

static void only_the_standard_dot_product_is_scaled(void **state) {
    (void)state;
    use_solid_texture(RGBA(255, 128, 127, 0));
    glColor4ub(160, 128, 128, 0);
    glTexEnvi(GL_TEXTURE_ENV, GL_RGB_SCALE, 2);
    combine(GL_DOT3_RGBA, GL_TEXTURE, GL_PRIMARY_COLOR);
    assert_draws(RGBA(130, 130, 130, 65));
    combine(GL_DOT3_RGBA_EXT, GL_TEXTURE, GL_PRIMARY_COLOR);
    assert_draws(RGBA(65, 65, 65, 65));
}

static void ext_texture_has_its_own_name_for_replacing(void **state) {
    (void)state;
    use_solid_texture(GREEN);
    glColor3f(1, 0, 0);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE_EXT);
    assert_draws(GREEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_mipmap_applies_only_when_its_levels_agree),
        GL_TEST(biases_and_limits_choose_the_level),
        GL_TEST(the_highest_enabled_target_applies_even_if_it_is_incomplete),
        GL_TEST(a_sub_image_counts_from_inside_the_border),
        GL_TEST(the_border_colour_has_the_components_of_the_texture),
        GL_TEST(a_depth_texture_compares_and_follows_its_mode),
        GL_TEST(a_copy_converts_and_keeps_what_lies_outside_the_buffer),
        GL_TEST(generated_levels_are_means_by_area),
        GL_TEST(volumes_depths_and_borders_have_generated_levels_too),
        GL_TEST(a_bad_image_is_an_error_and_changes_nothing),
        GL_TEST(a_proxy_says_what_would_fit_without_an_error),
        GL_TEST(the_widest_texture_reaches_its_last_texel),
        GL_TEST(a_name_keeps_its_first_target_until_it_is_deleted),
        GL_TEST(a_refused_parameter_keeps_its_default),
        GL_TEST(the_attribute_stack_restores_bindings_parameters_and_environments),
        GL_TEST(eight_units_apply_in_order),
        GL_TEST(a_combiner_reads_other_units_by_their_gl_numbers),
        GL_TEST(only_the_standard_dot_product_is_scaled),
        GL_TEST(ext_texture_has_its_own_name_for_replacing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
