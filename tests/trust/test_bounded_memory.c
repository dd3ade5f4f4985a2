/* Programs that never flush, read or swap. */
#include "tests/gl/fixture.h"
#include "tests/trust/allocator.h"

/* A second queue, and the images that are made between two finishes. Keeping 16 bytes for each of
 * two million draws would pass it. */
enum { MILLION = 1000 * 1000, MOST_GROWTH = 24 << 20 };

static size_t bytes_at_start;

static int set_up(void **state) {
    fixture_set_up(state);
    use_window_coordinates();
    allocator.most_bytes_in_use = bytes_at_start = allocator.bytes_in_use;
    return 0;
}

static void assert_bounded(void) {
    assert_in_range(allocator.most_bytes_in_use - bytes_at_start, 0, MOST_GROWTH);
}

/* Each draw over pixel (0, 0) inverts it, so that an odd number leaves it white. */
static void invert_each_time(void) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE_MINUS_DST_COLOR, GL_ZERO);
}

static void millions_of_draws(void **state) {
    (void)state;
    invert_each_time();
    for (int i = 0; i < 2 * MILLION + 1; i++) {
        glRectf(0, 0, 1, 1);
    }
    assert_pixel(0, 0, WHITE);
    assert_bounded();
}

static void millions_of_vertices_in_one_begin(void **state) {
    (void)state;
    static const GLenum modes[] = {GL_POINTS,    GL_LINES,          GL_LINE_LOOP,
                                   GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_TRIANGLE_FAN};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        glClear(GL_COLOR_BUFFER_BIT);
        glBegin(modes[i]);
        for (int vertex = 0; vertex < MILLION; vertex++) {
            glVertex2f(-8, 0.5f);
        }
        glVertex2f(8, 0.5f);
        glVertex2f(0, 8);
        glVertex2f(8, 8);
        glEnd();
        assert_true(count_pixels(WHITE) > 0);
    }
    assert_bounded();
}

static void a_change_of_state_for_each_draw(void **state) {
    (void)state;
    invert_each_time();
    glEnable(GL_SCISSOR_TEST);
    for (int i = 0; i < MILLION / 4 + 1; i++) {
        glScissor(0, 0, 1 + i % 2, 1);
        glRectf(0, 0, 1, 1);
    }
    assert_pixel(0, 0, WHITE);
    assert_bounded();
}

static void a_new_texture_for_each_draw(void **state) {
    (void)state;
    static uint32_t texels[32 * 32] = {0xff00ff00};
    glEnable(GL_TEXTURE_2D);
    for (GLuint name = 1; name <= 20000; name++) {
        glBindTexture(GL_TEXTURE_2D, name);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 32, 32, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
        glRectf(0, 0, 1, 1);
        glDeleteTextures(1, &name);
    }
    assert_pixel(0, 0, GREEN);
    assert_bounded();
}

static void pixel_rectangles_without_end(void **state) {
    (void)state;
    static uint32_t pixels[64 * 64] = {0xff0000ff};
    glWindowPos2i(0, 0);
    glEnable(GL_ALPHA_TEST);
    for (int i = 0; i < 20000; i++) {
        glDrawPixels(32, 32, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        glBitmap(32, 32, 0, -1, 0, 0, (const GLubyte *)pixels);
    }
    assert_pixel(0, 0, RED);
    assert_bounded();
}

static void clears_without_end(void **state) {
    (void)state;
    glClearColor(0, 0, 1, 1);
    for (int i = 0; i < MILLION / 2; i++) {
        glClear(GL_COLOR_BUFFER_BIT);
    }
    assert_all_pixels(BLUE);
    assert_bounded();
}

#define STAYS_BOUNDED(test)                                                                        \
    { "memory_stays_bounded_with_" #test, test, set_up, fixture_tear_down, NULL }

int main(void) {
    const struct CMUnitTest tests[] = {
        STAYS_BOUNDED(millions_of_draws),
        STAYS_BOUNDED(millions_of_vertices_in_one_begin),
        STAYS_BOUNDED(a_change_of_state_for_each_draw),
        STAYS_BOUNDED(a_new_texture_for_each_draw),
        STAYS_BOUNDED(pixel_rectangles_without_end),
        STAYS_BOUNDED(clears_without_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
