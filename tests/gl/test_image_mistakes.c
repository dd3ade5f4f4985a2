/* Extreme rectangles, and images that change while draws wait or another thread draws. */
#include <math.h>
#include <pthread.h>

#include "tests/gl/images.h"

static const GLint extremes[] = {INT32_MIN, INT32_MIN + 1, -70000, 70000, INT32_MAX - 1, INT32_MAX};

static void rectangles_far_outside_the_buffer_touch_nothing(void **state) {
    (void)state;
    clear_to(GREEN);
    fill_level(GL_TEXTURE_2D, 0, 2, 2, RED);
    for (size_t i = 0; i < 2 * COUNT_OF(extremes); i++) {
        const GLint x = i % 2 ? extremes[i / 2] : 0;
        const GLint y = i % 2 ? 0 : extremes[i / 2];
        uint32_t pixels[4] = {0};
        glReadPixels(x, y, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        assert_int_equal(pixels[0] | pixels[1] | pixels[2] | pixels[3], 0);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, x, y, 2, 2);
        glWindowPos2i(0, 0);
        glCopyPixels(x, y, INT32_MAX, INT32_MAX, GL_COLOR);
        glBlitFramebuffer(x, y, INT32_MAX, INT32_MAX, y, x, INT32_MIN, 5, GL_COLOR_BUFFER_BIT,
                          GL_LINEAR);
        glWindowPos2i(x, y);
        glDrawPixels(2, 2, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        glBitmap(2, 2, 0, 0, 0, 0, (GLubyte[8]){0xff});
        assert_gl_error(GL_NO_ERROR);
        glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        assert_gl_error(GL_INVALID_VALUE);
    }
    assert_all_pixels(GREEN);
    assert_int_equal(texel_at(0, 0, 0), RED);
}

static void a_blit_with_the_widest_coordinates_still_maps_pixels_one_to_one(void **state) {
    (void)state;
    paint(0, 0, 1, 1, RED);
    glBlitFramebuffer(INT32_MIN, INT32_MIN, INT32_MAX - 2, INT32_MAX, INT32_MIN + 2, INT32_MIN,
                      INT32_MAX, INT32_MAX, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    assert_shape("#.#");
}

static void any_zoom_and_origin_is_harmless(void **state) {
    (void)state;
    static const float empty[] = {0, 1e-30f, NAN, INFINITY, -INFINITY};
    glWindowPos2i(4, 4);
    for (size_t i = 0; i < COUNT_OF(empty); i++) {
        glPixelZoom(empty[i], 1);
        glDrawPixels(1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &(uint32_t){RED});
        glBitmap(1, 1, 1 / empty[i] + empty[i], 0, 0, 0, (GLubyte[]){0xff});
    }
    assert_all_pixels(CLEAR);
    glWindowPos2i(-1000000, -1000000);
    glPixelZoom(1e30f, 1e9f);
    glDrawPixels(1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &(uint32_t){RED});
    assert_all_pixels(RED);
}

static void a_rectangle_wider_than_any_image_can_be_zoomed_into_view(void **state) {
    (void)state;
    static GLubyte reds[TARGET_SIZE * 2048];
    for (size_t i = 0; i < sizeof reds; i++) {
        reds[i] = (GLubyte)(i / 2048);
    }
    glPixelZoom(1.0f / 2048, 1);
    glDrawPixels(sizeof reds, 1, GL_RED, GL_UNSIGNED_BYTE, reds);
    for (int32_t x = 0; x < TARGET_SIZE; x++) {
        assert_pixel(x, 0, RGBA((uint8_t)x, 0, 0, 255));
    }
}

static void sizes_that_overflow_are_refused_at_once(void **state) {
    (void)state;
    GLfloat pixel[4];
    glReadPixels(0, 0, INT32_MAX, INT32_MAX, GL_RGBA, GL_FLOAT, pixel);
    assert_gl_error(GL_INVALID_OPERATION);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, INT32_MAX);
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, INT32_MAX);
    glPixelStorei(GL_UNPACK_SKIP_IMAGES, INT32_MAX);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA, 1, 1, 1, 0, GL_RGBA, GL_FLOAT, pixel);
    assert_gl_error(GL_INVALID_OPERATION);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGB, 1024, 1024, 1024, 0, GL_RGB, GL_FLOAT, NULL);
    assert_gl_error(GL_OUT_OF_MEMORY);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, INT32_MAX, INT32_MIN, 1, GL_RGB, GL_FLOAT, NULL);
    assert_gl_error(GL_INVALID_VALUE);
}

static void a_draw_sees_a_texture_as_it_was_whatever_happens_next(void **state) {
    (void)state;
    for (GLsizei size = 1; size <= 1024; size *= 4) {
        const GLuint texture = use_new_texture(GL_TEXTURE_2D);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, size, size, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL);
        const uint32_t colors[] = {BLACK, RED, GREEN, BLUE};
        for (int32_t x = 0; x < 4; x++) {
            if (x == 3) {
                fill_level(GL_TEXTURE_2D, 0, 4, 4, colors[x]);
            } else if (x > 0) {
                glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                                &colors[x]);
            }
            glViewport(x, 0, 1, 1);
            glRectf(-1, -1, 1, 1);
        }
        glDeleteTextures(1, &texture);
        for (int32_t x = 0; x < 4; x++) {
            assert_pixel(x, 0, colors[x]);
        }
    }
}

static void a_framebuffer_may_be_deleted_while_its_draws_wait(void **state) {
    (void)state;
    const GLuint texture = use_solid_texture(RED);
    glDisable(GL_TEXTURE_2D);
    const GLuint framebuffer = use_new_framebuffer();
    const GLuint depth = attach_new_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT, 1);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    draw_cover(0);
    glDeleteRenderbuffers(1, &depth);
    glDeleteFramebuffers(1, &framebuffer);
    assert_int_equal(texel_at(0, 0, 0), WHITE);
    assert_all_pixels(CLEAR);
}

static void replaced_images_do_not_pile_up_behind_an_unflushed_queue(void **state) {
    Context *context = *state;
    use_new_texture(GL_TEXTURE_2D);
    draw_cover(0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1024, 1024, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    draw_cover(0);
    Image *first = image_retain(context->described.draw.state.units[0].sampler.images[0]);
    for (int32_t i = 0; i < 8; i++) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1024, 1024, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        draw_cover(0);
    }
    assert_int_equal(atomic_load(&first->references), 1);
    image_release(first);
}

static void *keep_changing(void *context) {
    context_make_current(context, NULL, NULL);
    glBindTexture(GL_TEXTURE_2D, 1);
    for (int32_t i = 0; i < 2000; i++) {
        const uint32_t texels[] = {GREEN, GREEN, GREEN};
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2 + i % 2, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, i % 3 ? GL_REPEAT : GL_MIRRORED_REPEAT);
    }
    glDeleteTextures(1, &(GLuint){1});
    context_make_current(NULL, NULL, NULL);
    return NULL;
}

static void another_thread_may_change_and_delete_a_texture_in_use(void **state) {
    assert_int_equal(use_solid_texture(GREEN), 1);
    Context *other = fixture_context(API_DESKTOP, *state);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, keep_changing, other), 0);
    for (int32_t i = 0; i < 2000; i++) {
        draw_cover(0);
    }
    pthread_join(thread, NULL);
    context_destroy(other);
    assert_false(glIsTexture(1));
    draw_cover(0);
    assert_all_pixels(GREEN);
    assert_int_equal(level_parameter(0, GL_TEXTURE_WIDTH), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(rectangles_far_outside_the_buffer_touch_nothing),
        GL_TEST(a_blit_with_the_widest_coordinates_still_maps_pixels_one_to_one),
        GL_TEST(any_zoom_and_origin_is_harmless),
        GL_TEST(a_rectangle_wider_than_any_image_can_be_zoomed_into_view),
        GL_TEST(sizes_that_overflow_are_refused_at_once),
        GL_TEST(a_draw_sees_a_texture_as_it_was_whatever_happens_next),
        GL_TEST(a_framebuffer_may_be_deleted_while_its_draws_wait),
        GL_TEST(replaced_images_do_not_pile_up_behind_an_unflushed_queue),
        GL_TEST(another_thread_may_change_and_delete_a_texture_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
