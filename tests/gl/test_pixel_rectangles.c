/* glBitmap, glDrawPixels, glCopyPixels and pixel buffer objects. */
#include "tests/gl/images.h"
#include "tools/common/basics/random.h"

static void a_bitmap_is_placed_by_its_origin_and_moves_the_position(void **state) {
    (void)state;
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glColor3f(0, 1, 0);
    glWindowPos2f(2.5f, 0.99999f);
    glColor3f(1, 0, 0);
    for (int32_t i = 0; i < 2; i++) {
        glBitmap(3, 2, 1, 0, 4, -1, (GLubyte[]){0xff, 0x9f});
    }
    assert_shape(".#......", ".###.#..", ".....###");
    assert_pixel(1, 1, GREEN);
}

static void a_bitmap_obeys_the_bit_order_and_skipped_pixels(void **state) {
    (void)state;
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 6);
    glBitmap(5, 1, 0, 0, 0, 1, (GLubyte[]){0x02, 0xa0});
    glPixelStorei(GL_UNPACK_LSB_FIRST, GL_TRUE);
    glBitmap(5, 1, 0, 0, -2, 1, (GLubyte[]){0x80, 0x03});
    glBitmap(5, 1, 0, 0, 0, 1, (GLubyte[]){0x80, 0x05});
    assert_shape("#.#..", ".###.", "#.#.#");
}

static void thousands_of_queued_bitmaps_each_keep_their_own_bits(void **state) {
    (void)state;
    GLubyte parity[TARGET_SIZE][4] = {0};
    Random random = {1};
    glEnable(GL_COLOR_LOGIC_OP);
    glLogicOp(GL_XOR);
    for (int32_t n = 0; n < 3000; n++) {
        GLubyte bits[TARGET_SIZE][4];
        const int32_t height = random_int(&random, 1, TARGET_SIZE);
        for (int32_t i = 0; i < 4 * height; i++) {
            bits[i / 4][i % 4] = (GLubyte)random_bits(&random);
            parity[i / 4][i % 4] ^= bits[i / 4][i % 4];
        }
        glBitmap(TARGET_SIZE, height, 0, 0, 0, 0, (const GLubyte *)bits);
    }
    for (int32_t i = 0; i < TARGET_SIZE * TARGET_SIZE; i++) {
        const int32_t x = i % TARGET_SIZE;
        const int32_t y = i / TARGET_SIZE;
        assert_pixel(x, y, parity[y][x / 8] << x % 8 & 0x80 ? WHITE : CLEAR);
    }
}

static void draw_corner(void) {
    const uint32_t pixels[] = {RED, RED, RED, CLEAR};
    glDrawPixels(2, 2, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

static void zoom_stretches_and_mirrors_about_the_raster_position(void **state) {
    (void)state;
    glPixelZoom(3, 1);
    draw_corner();
    assert_shape("###...", "######");
    clear_to(CLEAR);
    glWindowPos2f(3.5f, 2);
    glPixelZoom(-1.5f, -1);
    draw_corner();
    assert_shape("###", "..#");
    clear_to(CLEAR);
    glPixelZoom(1, -1);
    draw_corner();
    assert_shape("...##", "...#.");
}

static void drawn_pixels_are_clipped_but_an_invalid_position_draws_none(void **state) {
    (void)state;
    glRasterPos2f(-1.01f, -1);
    draw_corner();
    assert_all_pixels(CLEAR);
    glWindowPos2i(-1, 0);
    draw_corner();
    assert_shape(".", "#");
}

static void drawn_pixels_are_fragments(void **state) {
    (void)state;
    clear_to(RGBA(0, 0, 100, 0));
    use_solid_texture(RGBA(51, 255, 255, 255));
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
    glWindowPos3f(0, 0, 1);
    draw_corner();
    assert_pixel(0, 0, RGBA(51, 0, 100, 255));
    assert_int_equal(depth_at(1, 1), DEPTH_MAX);
}

static void drawn_pixels_obey_masks_scissors_and_queries_with_no_other_state(void **state) {
    (void)state;
    glColorMask(GL_FALSE, GL_TRUE, GL_TRUE, GL_TRUE);
    draw_corner();
    assert_pixel(0, 0, BLACK);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glScissor(1, 0, 5, 5);
    glEnable(GL_SCISSOR_TEST);
    draw_corner();
    assert_pixel(0, 0, BLACK);
    assert_pixel(1, 0, RED);
    GLuint samples = 0;
    glBeginQuery(GL_SAMPLES_PASSED, 1);
    draw_corner();
    glEndQuery(GL_SAMPLES_PASSED);
    glGetQueryObjectuiv(1, GL_QUERY_RESULT, &samples);
    assert_int_equal(samples, 2);
}

static void depths_are_tested_and_stencil_indices_only_masked(void **state) {
    (void)state;
    glClearDepth(0.5);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDrawPixels(2, 1, GL_DEPTH_COMPONENT, GL_FLOAT, (GLfloat[]){0.75f, 0.25f});
    assert_shape(".#");
    glStencilMask(0x3c);
    glDrawPixels(2, 1, GL_STENCIL_INDEX, GL_UNSIGNED_SHORT, (GLushort[]){0x1ff, 0x11});
    assert_int_equal(read_depth_stencil(0, 0), 0x8000003c);
    assert_int_equal(read_depth_stencil(1, 0), 0x40000010);
    glDrawPixels(1, 1, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, &(GLuint){0xabcdef04});
    assert_int_equal(read_depth_stencil(0, 0), 0xabcdef04);
    assert_shape(".#");
}

static void an_overlapping_copy_reads_before_it_writes(void **state) {
    (void)state;
    draw_corner();
    glWindowPos2i(1, 1);
    glCopyPixels(0, 0, TARGET_SIZE, TARGET_SIZE, GL_COLOR);
    assert_shape(".#.", "###", "##.");
    glWindowPos2i(2, 0);
    glCopyPixels(-2, 1, 3, 1, GL_COLOR);
    assert_shape(".#...", "###..", "##..#");
}

static void a_copy_within_one_buffer_keeps_its_place_among_the_draws(void **state) {
    (void)state;
    paint(0, 0, 2, 1, RED);
    glWindowPos2i(4, 3);
    glPixelZoom(2, -1);
    glCopyPixels(0, 0, 2, 2, GL_COLOR);
    paint(0, 0, 2, 1, CLEAR);
    assert_shape("....####", "........", "........");
}

static GLuint use_new_buffer(GLenum target, GLsizeiptr size) {
    GLuint name;
    glGenBuffers(1, &name);
    glBindBuffer(target, name);
    glBufferData(target, size, NULL, GL_STREAM_COPY);
    return name;
}

static void pixels_go_through_a_buffer_object_at_an_offset(void **state) {
    (void)state;
    clear_to(GREEN);
    const GLuint buffer = use_new_buffer(GL_PIXEL_PACK_BUFFER, 12);
    glReadPixels(0, 0, 2, 1, GL_RGBA, GL_UNSIGNED_BYTE, (void *)4);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 3, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    assert_int_equal(texel_at(0, 0, 0), CLEAR);
    assert_int_equal(texel_at(0, 2, 0), GREEN);
}

static void a_range_of_a_buffer_object_can_be_mapped(void **state) {
    (void)state;
    paint(1, 0, 1, 1, BLUE);
    use_new_buffer(GL_PIXEL_PACK_BUFFER, 8);
    glReadPixels(0, 0, 2, 1, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    assert_null(glMapBufferRange(GL_PIXEL_PACK_BUFFER, 4, 5, GL_MAP_READ_BIT));
    assert_gl_error(GL_INVALID_VALUE);
    assert_null(
        glMapBufferRange(GL_PIXEL_PACK_BUFFER, 4, 4, GL_MAP_READ_BIT | GL_MAP_UNSYNCHRONIZED_BIT));
    assert_gl_error(GL_INVALID_OPERATION);
    assert_memory_equal(glMapBufferRange(GL_PIXEL_PACK_BUFFER, 4, 4, GL_MAP_READ_BIT),
                        &(uint32_t){BLUE}, 4);
    glFlushMappedBufferRange(GL_PIXEL_PACK_BUFFER, 0, 4);
    assert_gl_error(GL_INVALID_OPERATION);
}

static void a_buffer_object_must_hold_the_whole_rectangle_and_be_unmapped(void **state) {
    (void)state;
    glBindBuffer(GL_PIXEL_PACK_BUFFER, use_new_buffer(GL_PIXEL_UNPACK_BUFFER, 7));
    glDrawPixels(1, 2, GL_RGB, GL_UNSIGNED_BYTE, NULL);
    assert_gl_error(GL_NO_ERROR);
    glDrawPixels(1, 2, GL_RGB, GL_UNSIGNED_BYTE, (void *)1);
    assert_gl_error(GL_INVALID_OPERATION);
    glReadPixels(0, 0, 1, 1, GL_RED, GL_UNSIGNED_SHORT, (void *)1);
    assert_gl_error(GL_INVALID_OPERATION);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, (void *)(UINTPTR_MAX - 1));
    assert_gl_error(GL_INVALID_OPERATION);
    glBitmap(8, 3, 0, 0, 0, 0, NULL);
    assert_gl_error(GL_INVALID_OPERATION);
    glPixelMapfv(GL_PIXEL_MAP_R_TO_R, 2, NULL);
    assert_gl_error(GL_INVALID_OPERATION);
    glMapBuffer(GL_PIXEL_UNPACK_BUFFER, GL_READ_ONLY);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    assert_gl_error(GL_INVALID_OPERATION);
    assert_int_equal(level_parameter(0, GL_TEXTURE_WIDTH), 0);
}

static void a_read_or_a_copy_is_not_confined_to_the_smallest_attachment(void **state) {
    (void)state;
    use_new_framebuffer();
    attach_new_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, 8);
    paint(7, 7, 1, 1, RED);
    attach_new_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT, 2);
    assert_int_equal(read_color(7, 7), RED);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 6, 6, 2, 2, 0);
    assert_int_equal(texel_at(0, 1, 1), RED);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 7, 7, 1, 1);
    assert_int_equal(texel_at(0, 0, 0), RED);
    glWindowPos2i(0, 0);
    glCopyPixels(7, 7, 1, 1, GL_COLOR);
    assert_int_equal(read_color(0, 0), RED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_bitmap_is_placed_by_its_origin_and_moves_the_position),
        GL_TEST(a_bitmap_obeys_the_bit_order_and_skipped_pixels),
        GL_TEST(thousands_of_queued_bitmaps_each_keep_their_own_bits),
        GL_TEST(zoom_stretches_and_mirrors_about_the_raster_position),
        GL_TEST(drawn_pixels_are_clipped_but_an_invalid_position_draws_none),
        GL_TEST(drawn_pixels_are_fragments),
        GL_TEST(drawn_pixels_obey_masks_scissors_and_queries_with_no_other_state),
        GL_TEST(depths_are_tested_and_stencil_indices_only_masked),
        GL_TEST(an_overlapping_copy_reads_before_it_writes),
        GL_TEST(a_copy_within_one_buffer_keeps_its_place_among_the_draws),
        GL_TEST(pixels_go_through_a_buffer_object_at_an_offset),
        GL_TEST(a_range_of_a_buffer_object_can_be_mapped),
        GL_TEST(a_buffer_object_must_hold_the_whole_rectangle_and_be_unmapped),
        GL_TEST(a_read_or_a_copy_is_not_confined_to_the_smallest_attachment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
