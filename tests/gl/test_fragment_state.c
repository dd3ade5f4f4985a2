/* The per-fragment operations, as the GL calls set them up. */
#include "gl_subset/api/blend_names.h"
#include "oracle/model/exact_blend.h"
#include "tests/gl/fixture.h"
#include "tools/common/basics/random.h"

enum { PIXELS = TARGET_SIZE * TARGET_SIZE };

typedef struct Layers {
    uint32_t source[PIXELS], destination[PIXELS], constant;
} Layers;

static void draw_texture(GLuint name) {
    glBindTexture(GL_TEXTURE_2D, name);
    draw_cover(0);
}

/* Texture 1 is the destination, and 2 the source. A quarter of the bytes are 0 or 255. */
static void make_layers(Layers *layers) {
    Random random = {1};
    uint8_t *bytes = (uint8_t *)layers;
    for (size_t i = 0; i < sizeof *layers; i++) {
        const uint32_t bits = random_bits(&random);
        bytes[i] = (uint8_t)(bits >> 30 ? bits : (bits & 1) * 255);
    }
    layers->constant = RGBA(17, 130, 251, 99);
    glBlendColor(17 / 255.0f, 130 / 255.0f, 251 / 255.0f, 99 / 255.0f);
    glEnable(GL_TEXTURE_2D);
    for (GLuint name = 1; name <= 2; name++) {
        glBindTexture(GL_TEXTURE_2D, name);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, TARGET_SIZE, TARGET_SIZE, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, name == 1 ? layers->destination : layers->source);
    }
}

static void draw_layers(GLenum capability, uint32_t result[PIXELS]) {
    draw_texture(1);
    glEnable(capability);
    draw_texture(2);
    glDisable(capability);
    glReadPixels(0, 0, TARGET_SIZE, TARGET_SIZE, GL_RGBA, GL_UNSIGNED_BYTE, result);
}

static void check_blend(const Layers *layers, BlendRule rgb, BlendRule alpha) {
    uint32_t result[PIXELS];
    draw_layers(GL_BLEND, result);
    for (int i = 0; i < PIXELS; i++) {
        assert_int_equal(result[i], exact_blend(rgb, alpha, layers->source[i],
                                                layers->destination[i], layers->constant));
    }
}

/* 15 source factors, 14 destination factors and 5 equations. */
enum { RULES = 15 * 14 * 5 };

static BlendRule rule_number(uint32_t number) {
    return (BlendRule){number % 15, number / 15 % 14, number / 210};
}

static void every_factor_pair_is_exact_under_every_equation(void **state) {
    static Layers layers;
    (void)state;
    make_layers(&layers);
    for (uint32_t number = 0; number < RULES; number++) {
        const BlendRule rule = rule_number(number);
        glBlendFunc(factor_names[rule.source], factor_names[rule.destination]);
        glBlendEquation(equation_names[rule.equation]);
        check_blend(&layers, rule, rule);
    }
}

static void colour_and_alpha_may_blend_apart(void **state) {
    static Layers layers;
    Random random = {2};
    (void)state;
    make_layers(&layers);
    for (int i = 0; i < 200; i++) {
        const BlendRule rgb = rule_number(random_below(&random, RULES));
        const BlendRule alpha = rule_number(random_below(&random, RULES));
        glBlendFuncSeparate(factor_names[rgb.source], factor_names[rgb.destination],
                            factor_names[alpha.source], factor_names[alpha.destination]);
        glBlendEquationSeparate(equation_names[rgb.equation], equation_names[alpha.equation]);
        assert_int_equal(get_integer(GL_BLEND_DST_ALPHA), factor_names[alpha.destination]);
        check_blend(&layers, rgb, alpha);
    }
}

static void a_logic_operation_follows_its_table_and_overrides_blending(void **state) {
    static Layers layers;
    (void)state;
    make_layers(&layers);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (GLenum operation = GL_CLEAR; operation <= GL_SET; operation++) {
        uint32_t result[PIXELS];
        glClear(GL_COLOR_BUFFER_BIT);
        glLogicOp(operation);
        draw_layers(GL_COLOR_LOGIC_OP, result);
        for (int i = 0; i < PIXELS; i++) {
            const uint32_t s = layers.source[i];
            const uint32_t d = layers.destination[i];
            const uint32_t table[] = {0,     s & d,  s & ~d,   s,        ~s & d, d,
                                      s ^ d, s | d,  ~(s | d), ~(s ^ d), ~d,     s | ~d,
                                      ~s,    ~s | d, ~(s & d), ~0U};
            assert_int_equal(result[i], table[operation - GL_CLEAR]);
        }
    }
}

static void each_stencil_operation_applies_at_its_own_outcome(void **state) {
    static const struct {
        GLenum operation;
        uint8_t from_0, from_255;
    } cases[] = {{GL_KEEP, 0, 255},    {GL_ZERO, 0, 0},         {GL_REPLACE, 9, 9},
                 {GL_INCR, 1, 255},    {GL_DECR, 0, 254},       {GL_INVERT, 255, 0},
                 {GL_INCR_WRAP, 1, 0}, {GL_DECR_WRAP, 255, 254}};
    (void)state;
    glEnable(GL_STENCIL_TEST);
    glEnable(GL_DEPTH_TEST);
    for (size_t i = 0; i < 6 * COUNT_OF(cases); i++) {
        const size_t outcome = i / 2 % 3;
        GLenum operations[] = {GL_KEEP, GL_KEEP, GL_KEEP};
        operations[outcome] = cases[i / 6].operation;
        glClearStencil(i % 2 ? 255 : 0);
        glClear(GL_STENCIL_BUFFER_BIT);
        glStencilFunc(outcome == 0 ? GL_NEVER : GL_ALWAYS, 9, 0xff);
        glDepthFunc(outcome == 1 ? GL_NEVER : GL_ALWAYS);
        glStencilOp(operations[0], operations[1], operations[2]);
        draw_cover(0);
        assert_int_equal(stencil_at(5, 5), i % 2 ? cases[i / 6].from_255 : cases[i / 6].from_0);
    }
}

static void the_stencil_reference_is_clamped_and_both_masks_apply(void **state) {
    (void)state;
    glClearStencil(0x0f);
    glClear(GL_STENCIL_BUFFER_BIT);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 0x100, 0x0f);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    glStencilMask(0x30);
    draw_cover(0);
    assert_all_pixels(WHITE);
    assert_int_equal(stencil_at(0, 0), 0x3f);
}

static void the_scissor_box_and_colour_mask_limit_a_draw(void **state) {
    (void)state;
    glEnable(GL_SCISSOR_TEST);
    glScissor(1, -5, 2, 7);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, 7);
    draw_cover(0);
    assert_shape(".##", ".##");
    assert_pixel(1, 0, GREEN);
}

static GLuint samples_of(GLuint query) {
    GLuint samples = 12345;
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &samples);
    return samples;
}

static void a_query_counts_the_fragments_that_pass_while_it_is_active(void **state) {
    (void)state;
    use_window_coordinates();
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    for (GLuint query = 1; query <= 2; query++) {
        glBeginQuery(GL_SAMPLES_PASSED, query);
        glRecti(0, 0, 4, 3 * (GLint)query + (GLint)query / 2);
        samples_of(query);
        assert_gl_error(GL_INVALID_OPERATION);
        glEndQuery(GL_SAMPLES_PASSED);
    }
    glRecti(10, 10, 20, 20);
    assert_int_equal(samples_of(1), 12);
    assert_int_equal(samples_of(2), 16);
    glBeginQuery(GL_SAMPLES_PASSED, 1);
    glEndQuery(GL_SAMPLES_PASSED);
    assert_int_equal(samples_of(1), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(every_factor_pair_is_exact_under_every_equation),
        GL_TEST(colour_and_alpha_may_blend_apart),
        GL_TEST(a_logic_operation_follows_its_table_and_overrides_blending),
        GL_TEST(each_stencil_operation_applies_at_its_own_outcome),
        GL_TEST(the_stencil_reference_is_clamped_and_both_masks_apply),
        GL_TEST(the_scissor_box_and_colour_mask_limit_a_draw),
        GL_TEST(a_query_counts_the_fragments_that_pass_while_it_is_active),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
