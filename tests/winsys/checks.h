/* What the tests of every route check. These call whichever GL the test is linked with. */
#ifndef TESTS_WINSYS_CHECKS_H
#define TESTS_WINSYS_CHECKS_H

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "tests/clients/quad.h"
#include "tests/support/check.h"
#include "tools/common/file/path.h"

static inline Path built(const char *name) {
    Path path;
    assert_true(path_format(&path, &(Problem){0}, "%s/%s", getenv("SPANGL_BUILD"), name));
    return path;
}

static inline void assert_is_spangl(const void *renderer) {
    assert_non_null(renderer);
    assert_memory_equal(renderer, "spangl", strlen("spangl"));
}

/* Checks the first `components` of each corner of draw_quads(), in RGBA bytes. */
static inline void assert_quad_corners(const uint8_t *bottom_row, ptrdiff_t stride,
                                       int components) {
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner % 2, top = corner / 2;
        const uint8_t *pixel = bottom_row + (QUAD_SIZE - 1) * (top * stride + (ptrdiff_t)right * 4);
        for (int i = 0; i < components; i++) {
            assert_int_equal(pixel[i], quad_corner_component(right, top, i));
        }
    }
}

static inline void assert_draws_quads(void) {
    uint8_t pixels[QUAD_BYTES] = {0};
    assert_is_spangl(glGetString(GL_RENDERER));
    draw_quads();
    glReadPixels(0, 0, QUAD_SIZE, QUAD_SIZE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    assert_quad_corners(pixels, sizeof pixels / QUAD_SIZE, 3);
}

static inline void clear_to_red(int red) {
    glClearColor((GLfloat)red / 255, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

/* What read_pixel() gives after clear_to_red(). */
static inline uint32_t opaque_red(int red) {
    return 0xff000000 | (uint32_t)red;
}

static inline uint32_t read_pixel(int x, int y) {
    uint32_t pixel = 0xdeadbeef;
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
    return pixel;
}

/* Returns the function's result once the thread has exited. */
static inline void *call_in_thread(void *(*function)(void *), void *argument) {
    pthread_t thread;
    void *result = NULL;
    assert_int_equal(pthread_create(&thread, NULL, function, argument), 0);
    pthread_join(thread, &result);
    return result;
}

#endif
