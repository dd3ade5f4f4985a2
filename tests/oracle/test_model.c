/* The model's steps against real arithmetic, and against the bounds in
 * docs/reference/arithmetic.md. */
#include "oracle/model/blending.h"
#include "oracle/model/coverage.h"
#include "oracle/model/environment.h"
#include "tests/oracle/trial.h"

static void the_logarithm_and_the_exponential_keep_their_bounds(void **state) {
    (void)state;
    for (int i = 1; i <= 4096; i++) {
        const float x = (float)i / 512;
        assert_true(fabs(log2_polynomial(x) - log2((double)x)) < 2e-5);
        assert_true(fabs(exp2_polynomial(-x) - exp2((double)-x)) < 5e-6);
    }
}

static void a_blend_of_bytes_is_correctly_rounded(void **state) {
    (void)state;
    const BlendRule over = {FACTOR_SRC_ALPHA, FACTOR_ONE_MINUS_SRC_ALPHA, EQUATION_ADD};
    const Blend blend = {.rgb = over, .alpha = over};
    for (uint32_t i = 0; i < 1 << 24; i += 61) {
        const uint32_t s = byte_of(i, 0), d = byte_of(i, 1), a = byte_of(i, 2);
        const uint32_t pixel = model_blend(&blend, color_from_pixel(s | a << 24), d);
        assert_int_equal(byte_of(pixel, RED), (s * a + d * (255 - a) + 127) / 255);
    }
}

static void blend_mixes_towards_the_environment_colour(void **state) {
    (void)state;
    const TextureUnit texture_unit = {.sampler.format = BASE_RGB, .env.mode = ENV_BLEND};
    EnvSources sources = {.arithmetic = own_env_arithmetic};
    sources.color[SOURCE_PREVIOUS] = color_from_state((const float[]){0.5f, 1, 0.5f, 1});
    sources.color[SOURCE_CONSTANT] = color_from_state((const float[]){0.6f, 0.3f, 0.3f, 1});
    sources.color[SOURCE_TEXTURE0] = color_from_state((const float[]){0.8f, 0.8f, 1, 1});
    const ModelColor result = model_environment(&texture_unit, 0, &sources);
    const ModelColor expected = color_from_state((const float[]){0.58f, 0.44f, 0.3f, 1});
    for (int i = 0; i < CHANNELS; i++) {
        assert_true(fabsf(result.c[i] - expected.c[i]) < 1e-3f);
    }
}

static int times_covered(const Vec4 corners[4], int32_t x, int32_t y) {
    int times = 0;
    for (int i = 1; i <= 2; i++) {
        const Vec4 *const vertices[3] = {&corners[0], &corners[i], &corners[i + 1]};
        const Outline outline = model_snap(vertices, SHAPE_TRIANGLE);
        times += model_covers(&outline, x, y);
    }
    return times;
}

static void left_and_bottom_edges_own_their_centres_in_either_winding(void **state) {
    (void)state;
    static const Vec4 squares[2][4] = {
        {{0.5f, 0.5f}, {2.5f, 0.5f}, {2.5f, 2.5f}, {0.5f, 2.5f}},
        {{2.5f, 0.5f}, {0.5f, 0.5f}, {0.5f, 2.5f}, {2.5f, 2.5f}},
    };
    for (int32_t i = 0; i < 2 * 16; i++) {
        const int32_t x = i % 4, y = i / 4 % 4;
        assert_int_equal(times_covered(squares[i / 16], x, y), x < 2 && y < 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_logarithm_and_the_exponential_keep_their_bounds),
        cmocka_unit_test(a_blend_of_bytes_is_correctly_rounded),
        cmocka_unit_test(blend_mixes_towards_the_environment_colour),
        cmocka_unit_test(left_and_bottom_edges_own_their_centres_in_either_winding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
