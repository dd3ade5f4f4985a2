/* glBlitFramebuffer (ARB_framebuffer_object, section 4.3.3). */
#include "tests/gl/images.h"

static void a_blit_flips_stretches_clips_and_may_overlap(void **state) {
    (void)state;
    paint(0, 0, 2, 1, RED);
    paint(0, 1, 1, 1, RED);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glBlitFramebuffer(0, 0, 2, 2, 4, 2, 0, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    assert_shape("####", "..##");
    glBlitFramebuffer(-3, 0, 1, 2, 2, 1, 6, 3, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    assert_shape(".....#", "####..", "..##..");
}

static void a_linear_blit_filters_at_pixel_centres(void **state) {
    (void)state;
    paint(1, 0, TARGET_SIZE, 2, RGBA(100, 0, 0, 0));
    glBlitFramebuffer(0, 0, 2, 1, 0, 4, 4, 5, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    const uint32_t reds[] = {0, 25, 75, 100};
    for (int32_t x = 0; x < 4; x++) {
        assert_pixel(x, 4, reds[x]);
    }
    glBlitFramebuffer(0, 0, 1, 1, 0, 0, 1, 1, GL_DEPTH_BUFFER_BIT, GL_LINEAR);
    assert_gl_error(GL_INVALID_OPERATION);
}

static void depth_and_stencil_move_between_packed_and_separate_images(void **state) {
    (void)state;
    glClearDepth(0.25);
    glClearStencil(9);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    const GLuint framebuffer = use_new_framebuffer();
    attach_new_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, 4);
    attach_new_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, 8);
    attach_new_renderbuffer(GL_STENCIL_ATTACHMENT, GL_STENCIL_INDEX8, 6);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, 2, 1, 0, 0, 2, 1, GL_STENCIL_BUFFER_BIT, GL_NEAREST);
    glBlitFramebuffer(0, 0, 2, 1, 1, 0, 3, 1, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    const uint32_t expected[] = {0x00000009, 0x40000009, 0x40000000, 0};
    for (int32_t x = 0; x < 4; x++) {
        assert_int_equal(read_depth_stencil(x, 0), expected[x]);
    }
}

static void blit_square(GLint side, GLbitfield mask) {
    glBlitFramebuffer(0, 0, side, side, 0, 0, side, side, mask, GL_NEAREST);
}

static void a_blit_is_limited_only_by_the_buffers_that_it_copies(void **state) {
    (void)state;
    clear_to(GREEN);
    const GLuint framebuffer = use_new_framebuffer();
    attach_new_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, 8);
    attach_new_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, 2);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    blit_square(16, GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    clear_to(RED);
    blit_square(16, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    assert_int_equal(count_pixels(GREEN), 2 * 2);
    blit_square(16, GL_COLOR_BUFFER_BIT);
    assert_int_equal(count_pixels(GREEN), 8 * 8);
}

static void depth_and_stencil_formats_must_match(void **state) {
    static const struct {
        GLenum point, from, to, error;
    } cases[] = {
        {GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT24, GL_INVALID_OPERATION},
        {GL_DEPTH_ATTACHMENT, GL_DEPTH24_STENCIL8, GL_DEPTH_COMPONENT16, GL_INVALID_OPERATION},
        {GL_DEPTH_ATTACHMENT, GL_DEPTH24_STENCIL8, GL_DEPTH_COMPONENT24, GL_NO_ERROR},
        {GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT, GL_DEPTH_COMPONENT24, GL_NO_ERROR},
        {GL_STENCIL_ATTACHMENT, GL_STENCIL_INDEX4, GL_STENCIL_INDEX8, GL_INVALID_OPERATION},
        {GL_STENCIL_ATTACHMENT, GL_STENCIL_INDEX8, GL_DEPTH24_STENCIL8, GL_NO_ERROR},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const GLuint from = use_new_framebuffer();
        attach_new_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, 2);
        attach_new_renderbuffer(cases[i].point, cases[i].from, 2);
        use_new_framebuffer();
        attach_new_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGB8, 2);
        attach_new_renderbuffer(cases[i].point, cases[i].to, 2);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
        blit_square(2, GL_COLOR_BUFFER_BIT);
        assert_gl_error(GL_NO_ERROR);
        blit_square(2, GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        assert_gl_error(cases[i].error);
    }
}

static void only_the_ext_blit_goes_into_a_display_list(void **state) {
    (void)state;
    paint(0, 0, 1, 1, RED);
    glNewList(1, GL_COMPILE);
    glBlitFramebuffer(0, 0, 1, 1, 1, 0, 2, 1, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBlitFramebufferEXT(0, 0, 1, 1, 2, 0, 3, 1, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glEndList();
    assert_shape("##.");
    paint(1, 0, 1, 1, CLEAR);
    glCallList(1);
    assert_shape("#.#");
}

/* OpenGL 1.5, appendix B, corollary 18. */
static void a_blit_does_nothing_while_selecting(void **state) {
    GLuint hits[4];
    (void)state;
    paint(0, 0, 1, 1, RED);
    glSelectBuffer(4, hits);
    glRenderMode(GL_SELECT);
    glBlitFramebuffer(0, 0, 1, 1, 1, 0, 2, 1, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glRenderMode(GL_RENDER);
    assert_shape("#.");
}

static void a_linear_blit_that_keeps_the_size_does_not_filter(void **state) {
    enum { WIDTH = 16381 };
    (void)state;
    fixture_open(API_DESKTOP, WIDTH, 2);
    for (int32_t x = 0; x < WIDTH; x += 7) {
        paint(x, 0, 1, 1, WHITE);
    }
    const int32_t white = count_pixels(WHITE);
    glBlitFramebuffer(0, 0, WIDTH, 1, WIDTH, 1, 0, 2, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    assert_int_equal(count_pixels(WHITE), 2 * white);
    assert_int_equal(count_pixels(CLEAR), 2 * (WIDTH - white));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_blit_flips_stretches_clips_and_may_overlap),
        GL_TEST(a_linear_blit_filters_at_pixel_centres),
        GL_TEST(depth_and_stencil_move_between_packed_and_separate_images),
        GL_TEST(a_blit_is_limited_only_by_the_buffers_that_it_copies),
        GL_TEST(depth_and_stencil_formats_must_match),
        GL_TEST(only_the_ext_blit_goes_into_a_display_list),
        GL_TEST(a_blit_does_nothing_while_selecting),
        GL_TEST(a_linear_blit_that_keeps_the_size_does_not_filter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
