/* Faults that other implementations have shipped, each with the cases beside it. */
#include <math.h>

#include "tests/gl/fixture.h"

static void use_texel(GLenum format, GLenum mode, const GLubyte *texel) {
    glEnable(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, texel);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, (GLint)mode);
}

/* Their colours differ in no way, but a skewed corner keeps them from being one rectangle. */
static void draw_two_triangles(void) {
    draw_2d(GL_TRIANGLE_STRIP, (const float[]){-1, -1, 1, -1, -1, 1, 1.5f, 1.25f}, 4);
}

static void decal_mixes_by_the_texels_alpha(void **state) {
    (void)state;
    use_texel(GL_RGBA, GL_DECAL, (const GLubyte[]){0, 0, 255, 64});
    glColor4ub(255, 0, 0, 255);
    draw_cover(0);
    assert_all_pixels(RGBA(191, 0, 64, 255));
}

static void an_alpha_texture_modulates_only_alpha(void **state) {
    (void)state;
    use_texel(GL_ALPHA, GL_MODULATE, (const GLubyte[]){0, 0, 0, 128});
    glColor4ub(255, 128, 0, 255);
    draw_cover(0);
    assert_all_pixels(RGBA(255, 128, 0, 128));
}

typedef struct Inputs {
    double fragment, texel, texel_alpha, constant;
} Inputs;

/* Tables 3.22 and 3.23, for a component that the format has. */
static double texture_function(GLenum mode, GLenum format, bool is_alpha, Inputs in) {
    if (mode == GL_REPLACE) {
        return in.texel;
    }
    if (mode == GL_DECAL) {
        const double weight = format == GL_RGBA ? in.texel_alpha : 1;
        return is_alpha ? in.fragment : in.fragment * (1 - weight) + in.texel * weight;
    }
    if (mode == GL_MODULATE || (is_alpha && format != GL_INTENSITY)) {
        return in.fragment * in.texel;
    }
    return mode == GL_ADD ? fmin(in.fragment + in.texel, 1)
                          : in.fragment * (1 - in.texel) + in.constant * in.texel;
}

static void check_environment(GLenum mode, GLenum format) {
    static const GLubyte fragment[] = {200, 90, 31, 170};
    static const GLubyte texel[] = {77, 250, 140, 60};
    static const GLfloat constant[] = {0.6f, 0.2f, 0.8f, 0.4f};
    const bool has_color = format != GL_ALPHA;
    const bool has_alpha = format != GL_LUMINANCE && format != GL_RGB;
    const bool is_grey = format != GL_RGB && format != GL_RGBA;
    uint32_t expected = 0;
    for (int i = 0; i < 4; i++) {
        const int source = format == GL_INTENSITY || (i < 3 && is_grey) ? 0 : i;
        const Inputs in = {fragment[i] / 255.0, texel[source] / 255.0, texel[3] / 255.0,
                           constant[i]};
        const bool present = i < 3 ? has_color : has_alpha;
        const double value = present ? texture_function(mode, format, i == 3, in) : in.fragment;
        expected |= (uint32_t)lround(value * 255) << 8 * i;
    }
    use_texel(format, mode, texel);
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, constant);
    glColor4ubv(fragment);
    draw_cover(0);
    assert_all_pixels(expected);
}

static void every_environment_follows_its_table_on_every_format(void **state) {
    static const GLenum modes[] = {GL_REPLACE, GL_MODULATE, GL_DECAL, GL_BLEND, GL_ADD};
    static const GLenum formats[] = {GL_RGB,       GL_RGBA,      GL_ALPHA,
                                     GL_LUMINANCE, GL_INTENSITY, GL_LUMINANCE_ALPHA};
    (void)state;
    for (size_t mode = 0; mode < COUNT_OF(modes); mode++) {
        for (size_t i = 0; i < (modes[mode] == GL_DECAL ? 2 : COUNT_OF(formats)); i++) {
            check_environment(modes[mode], formats[i]);
        }
    }
}

static void one_colour_serves_every_triangle_after_it(void **state) {
    (void)state;
    glClearColor(1, 1, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glColor4ub(135, 60, 190, 153);
    draw_two_triangles();
    assert_all_pixels(RGBA(183, 138, 216, 194));
}

static void a_shared_diagonal_is_drawn_once(void **state) {
    (void)state;
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glColor4ub(64, 64, 64, 64);
    draw_two_triangles();
    assert_all_pixels(RGBA(64, 64, 64, 64));
}

static void a_sum_saturates(void **state) {
    (void)state;
    glColor4ub(200, 200, 200, 200);
    draw_cover(0);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glColor4ub(100, 100, 100, 100);
    draw_cover(0);
    assert_all_pixels(WHITE);
}

static bool passes(GLenum func, int difference) {
    const bool results[] = {false, difference<0, difference == 0, difference <= 0, difference> 0,
                            difference != 0, difference >= 0, true};
    return results[func - GL_NEVER];
}

static void check_depth(GLenum func, int difference, bool enabled, bool mask) {
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_ALWAYS);
    glEnable(GL_DEPTH_TEST);
    glColor3f(1, 0, 0);
    draw_cover(0);
    const uint32_t before = depth_at(3, 3);
    (enabled ? glEnable : glDisable)(GL_DEPTH_TEST);
    glDepthFunc(func);
    glDepthMask(mask);
    glColor3f(0, 1, 0);
    draw_cover((float)difference);
    const bool drawn = !enabled || passes(func, difference);
    const uint32_t depths[] = {0, before, DEPTH_MAX};
    assert_all_pixels(drawn ? GREEN : RED);
    assert_int_equal(depth_at(3, 3), enabled && mask && drawn ? depths[difference + 1] : before);
}

static void depth_is_written_only_with_the_test_and_the_mask_on(void **state) {
    (void)state;
    for (GLenum func = GL_NEVER; func <= GL_ALWAYS; func++) {
        for (int i = 0; i < 12; i++) {
            check_depth(func, i % 3 - 1, i / 3 & 1, i / 6);
        }
    }
}

static void the_alpha_test_compares_rounded_values(void **state) {
    (void)state;
    glEnable(GL_ALPHA_TEST);
    for (GLenum func = GL_NEVER; func <= GL_ALWAYS; func++) {
        for (int difference = -1; difference <= 1; difference++) {
            const GLubyte alpha = (GLubyte)(100 + difference);
            glClear(GL_COLOR_BUFFER_BIT);
            glAlphaFunc(func, 100.3f / 255);
            glColor4ub(255, 0, 0, alpha);
            draw_cover(0);
            assert_all_pixels(passes(func, difference) ? RGBA(255, 0, 0, alpha) : CLEAR);
        }
    }
}

static void rows_of_an_upload_are_aligned(void **state) {
    (void)state;
    use_texel(GL_RGB, GL_REPLACE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 2, 0, GL_RGB, GL_UNSIGNED_BYTE,
                 (const GLubyte[]){255, 0, 0, 99, 0, 255, 0, 99});
    draw_cover(0);
    assert_pixel(0, 0, RED);
    assert_pixel(0, TARGET_SIZE - 1, GREEN);
}

static void a_missing_mipmap_turns_texturing_off(void **state) {
    static const GLenum filters[] = {GL_NEAREST_MIPMAP_LINEAR,
                                     GL_NEAREST_MIPMAP_NEAREST,
                                     GL_LINEAR_MIPMAP_NEAREST,
                                     GL_LINEAR_MIPMAP_LINEAR,
                                     GL_NEAREST,
                                     GL_LINEAR};
    const uint32_t texels[] = {BLUE, BLUE, BLUE, BLUE};
    (void)state;
    glEnable(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    glColor3f(1, 0, 0);
    for (size_t i = 0; i < COUNT_OF(filters); i++) {
        if (i > 0) { /* the first is the default */
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, (GLint)filters[i]);
        }
        draw_cover(0);
        assert_all_pixels(i < 4 ? RED : BLUE);
    }
}

static void only_the_clamps_that_reach_the_border_show_it(void **state) {
    static const struct {
        GLenum wrap;
        GLubyte at_edge, outside;
    } cases[] = {{GL_CLAMP, 128, 128},
                 {GL_CLAMP_TO_BORDER, 128, 0},
                 {GL_CLAMP_TO_EDGE, 255, 255},
                 {GL_REPEAT, 255, 255},
                 {GL_MIRRORED_REPEAT, 255, 255}};
    (void)state;
    use_texel(GL_RGBA, GL_REPLACE, (const GLubyte[]){255, 255, 255, 255});
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        const GLubyte grey = i % 2 ? cases[i / 2].outside : cases[i / 2].at_edge;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, (GLint)cases[i / 2].wrap);
        glTexCoord2f(i % 2 ? -2 : 0, 0.5f);
        glRectf(-1, -1, 1, 1);
        assert_all_pixels(RGBA(grey, grey, grey, grey));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(decal_mixes_by_the_texels_alpha),
        GL_TEST(an_alpha_texture_modulates_only_alpha),
        GL_TEST(every_environment_follows_its_table_on_every_format),
        GL_TEST(one_colour_serves_every_triangle_after_it),
        GL_TEST(a_shared_diagonal_is_drawn_once),
        GL_TEST(a_sum_saturates),
        GL_TEST(depth_is_written_only_with_the_test_and_the_mask_on),
        GL_TEST(the_alpha_test_compares_rounded_values),
        GL_TEST(rows_of_an_upload_are_aligned),
        GL_TEST(a_missing_mipmap_turns_texturing_off),
        GL_TEST(only_the_clamps_that_reach_the_border_show_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
