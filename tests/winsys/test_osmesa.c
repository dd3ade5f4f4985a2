/* libOSMesa.so.8. */
#include <osmesa/GL/osmesa.h>

#include "tests/winsys/checks.h"
#include "tests/winsys/refusals.h"

enum { UNTOUCHED = 0xa5 };

static uint8_t memory[2 * QUAD_BYTES];

static void open_context(GLenum format, GLenum type, int width, int height) {
    memset(memory, UNTOUCHED, sizeof memory);
    assert_true(OSMesaMakeCurrent(OSMesaCreateContext(format, NULL), memory, type, width, height));
}

static int close_context(void **state) {
    (void)state;
    OSMesaDestroyContext(OSMesaGetCurrentContext());
    return OSMesaGetCurrentContext() != NULL;
}

static GLint get(GLint name) {
    GLint value = -1;
    OSMesaGetIntegerv(name, &value);
    return value;
}

static void a_flush_writes_the_picture_from_the_bottom(void **state) {
    (void)state;
    open_context(OSMESA_RGBA, GL_UNSIGNED_BYTE, QUAD_SIZE, QUAD_SIZE);
    assert_is_spangl(glGetString(GL_RENDERER));
    draw_quads();
    glFlush();
    assert_quad_corners(memory, QUAD_BYTES / QUAD_SIZE, 4);
    assert_int_equal(memory[QUAD_BYTES], UNTOUCHED);
}

static void each_format_orders_its_bytes(void **state) {
    static const struct {
        GLenum format, type;
        size_t size;
        uint8_t bytes[4];
    } cases[] = {
        {OSMESA_RGBA, GL_UNSIGNED_BYTE, 4, {255, 0, 8, 51}},
        {OSMESA_BGRA, GL_UNSIGNED_BYTE, 4, {8, 0, 255, 51}},
        {OSMESA_ARGB, GL_UNSIGNED_BYTE, 4, {51, 255, 0, 8}},
        {OSMESA_RGB, GL_UNSIGNED_BYTE, 3, {255, 0, 8}},
        {OSMESA_BGR, GL_UNSIGNED_BYTE, 3, {8, 0, 255}},
        {OSMESA_RGB_565, GL_UNSIGNED_SHORT_5_6_5, 2, {0x01, 0xf8}},
    };
    enum { WIDTH = 19, HEIGHT = 3, PIXELS = WIDTH * HEIGHT };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        open_context(cases[i].format, cases[i].type, WIDTH, HEIGHT);
        assert_int_equal(get(OSMESA_FORMAT), cases[i].format);
        assert_int_equal(get(OSMESA_TYPE), cases[i].type);
        glClearColor(1, 0, 8 / 255.0f, 0.2f);
        glClear(GL_COLOR_BUFFER_BIT);
        glFinish();
        for (size_t pixel = 0; pixel < PIXELS; pixel++) {
            assert_memory_equal(memory + pixel * cases[i].size, cases[i].bytes, cases[i].size);
        }
        assert_int_equal(memory[PIXELS * cases[i].size], UNTOUCHED);
        close_context(state);
    }
}

static void rows_can_be_longer_and_run_downward(void **state) {
    (void)state;
    enum { LENGTH = QUAD_SIZE + 5 };
    const ptrdiff_t stride = (ptrdiff_t)LENGTH * 4;
    open_context(OSMESA_RGBA, GL_UNSIGNED_BYTE, QUAD_SIZE, QUAD_SIZE);
    assert_int_equal(get(OSMESA_Y_UP), 1);
    OSMesaPixelStore(OSMESA_ROW_LENGTH, LENGTH);
    OSMesaPixelStore(OSMESA_ROW_LENGTH, -1);
    OSMesaPixelStore(OSMESA_Y_UP, 0);
    assert_int_equal(get(OSMESA_ROW_LENGTH), LENGTH);
    assert_int_equal(get(OSMESA_Y_UP), 0);
    draw_quads();
    glFinish();
    assert_quad_corners(memory + (QUAD_SIZE - 1) * stride, -stride, 4);
    assert_int_equal(memory[stride - 1], UNTOUCHED);
}

/* Mesa gives the same words. */
static void depth_is_in_the_low_24_bits(void **state) {
    (void)state;
    open_context(OSMESA_RGBA, GL_UNSIGNED_BYTE, 3, 2);
    glClearStencil(0x12);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 3, 1);
    glClearDepth(0);
    glClear(GL_DEPTH_BUFFER_BIT);
    GLint width, height, size;
    void *depth;
    assert_true(OSMesaGetDepthBuffer(OSMesaGetCurrentContext(), &width, &height, &size, &depth));
    assert_memory_equal(((GLint[]){width, height, size}), ((GLint[]){3, 2, 4}), 3 * sizeof size);
    assert_int_equal(((uint32_t *)depth)[2], 0x12000000);
    assert_int_equal(((uint32_t *)depth)[3], 0x12ffffff);
}

static void depth_has_16_bits_on_request(void **state) {
    (void)state;
    OSMesaContext context = OSMesaCreateContextExt(OSMESA_RGBA, 16, 0, 0, NULL);
    assert_true(OSMesaMakeCurrent(context, memory, GL_UNSIGNED_BYTE, 3, 2));
    glClearDepth(0.2);
    glClear(GL_DEPTH_BUFFER_BIT);
    GLint width, height, size;
    void *depth;
    assert_true(OSMesaGetDepthBuffer(context, &width, &height, &size, &depth));
    assert_int_equal(size, 2);
    assert_int_equal(((uint16_t *)depth)[5], UINT16_MAX / 5);
}

static void a_new_buffer_may_have_a_new_size(void **state) {
    (void)state;
    open_context(OSMESA_RGBA, GL_UNSIGNED_BYTE, 2, 2);
    uint32_t larger[5][7] = {{0}};
    assert_true(OSMesaMakeCurrent(OSMesaGetCurrentContext(), larger, GL_UNSIGNED_BYTE, 7, 5));
    clear_to_red(40);
    GLint width, height, format;
    void *buffer;
    assert_true(OSMesaGetColorBuffer(OSMesaGetCurrentContext(), &width, &height, &format, &buffer));
    assert_ptr_equal(buffer, larger);
    assert_int_equal(width, get(OSMESA_WIDTH));
    assert_int_equal(height, 5);
    assert_int_equal(larger[4][6], opaque_red(40));
    assert_int_equal(memory[0], UNTOUCHED);
}

/* Mesa 22.3 does the same in this and the next. */
static void letting_go_of_a_context_writes_its_buffer(void **state) {
    (void)state;
    uint32_t pixels[2] = {0};
    OSMesaContext first = OSMesaCreateContext(OSMESA_RGBA, NULL);
    OSMesaContext second = OSMesaCreateContext(OSMESA_RGBA, NULL);
    assert_true(OSMesaMakeCurrent(first, &pixels[0], GL_UNSIGNED_BYTE, 1, 1));
    clear_to_red(40);
    assert_true(OSMesaMakeCurrent(second, &pixels[1], GL_UNSIGNED_BYTE, 1, 1));
    assert_int_equal(pixels[0], opaque_red(40));
    clear_to_red(50);
    assert_true(OSMesaMakeCurrent(NULL, NULL, 0, 0, 0));
    assert_null(glGetString(GL_RENDERER));
    assert_int_equal(pixels[1], opaque_red(50));
    OSMesaDestroyContext(first);
    OSMesaDestroyContext(second);
}

static void neither_an_idle_flush_nor_destruction_writes_the_buffer(void **state) {
    open_context(OSMESA_RGBA, GL_UNSIGNED_BYTE, 2, 2);
    glFinish();
    assert_int_equal(memory[0], UNTOUCHED);
    clear_to_red(40);
    glFinish();
    memory[0] = UNTOUCHED;
    glFinish();
    clear_to_red(50);
    close_context(state);
    assert_int_equal(memory[0], UNTOUCHED);
}

static void clear_first_pixel(int red) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1);
    clear_to_red(red);
    glDisable(GL_SCISSOR_TEST);
}

static void each_buffer_is_drawn_over_as_it_stands(void **state) {
    (void)state;
    uint32_t other[2] = {1, 2};
    open_context(OSMESA_RGBA, GL_UNSIGNED_BYTE, 2, 1);
    assert_int_equal(read_pixel(0, 0), UNTOUCHED * 0x01010101U);
    clear_to_red(40);
    glFinish();
    assert_true(OSMesaMakeCurrent(OSMesaGetCurrentContext(), other, GL_UNSIGNED_BYTE, 2, 1));
    clear_first_pixel(50);
    glFinish();
    assert_memory_equal(other, ((uint32_t[]){opaque_red(50), 2}), sizeof other);
    assert_int_equal(read_pixel(1, 0), 2);
    other[1] = 3;
    glRectf(-1, -1, 0, 1);
    glFinish();
    assert_memory_equal(other, ((uint32_t[]){UINT32_MAX, 3}), sizeof other);
}

static void every_format_and_row_order_is_read_back_unchanged(void **state) {
    static const GLenum formats[] = {OSMESA_RGBA, OSMESA_BGRA, OSMESA_ARGB,
                                     OSMESA_RGB,  OSMESA_BGR,  OSMESA_RGB_565};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        open_context(formats[i],
                     formats[i] == OSMESA_RGB_565 ? GL_UNSIGNED_SHORT_5_6_5 : GL_UNSIGNED_BYTE, 9,
                     7);
        OSMesaPixelStore(OSMESA_ROW_LENGTH, 11);
        OSMesaPixelStore(OSMESA_Y_UP, 0);
        uint8_t background[11 * 7 * 4];
        for (size_t byte = 0; byte < sizeof background; byte++) {
            memory[byte] = background[byte] = (uint8_t)(byte * 37);
        }
        glEnable(GL_BLEND);
        glBlendFunc(GL_ZERO, GL_ONE);
        glRectf(-1, -1, 1, 1);
        glFinish();
        assert_memory_equal(memory, background, sizeof background);
        close_context(state);
    }
}

static void unflushed_drawing_moves_with_a_context_to_its_next_buffer(void **state) {
    (void)state;
    uint32_t other[2] = {1, 1};
    open_context(OSMESA_RGBA, GL_UNSIGNED_BYTE, 2, 1);
    clear_to_red(40);
    assert_true(OSMesaMakeCurrent(OSMesaGetCurrentContext(), other, GL_UNSIGNED_BYTE, 2, 1));
    clear_first_pixel(50);
    glFinish();
    assert_memory_equal(other, ((uint32_t[]){opaque_red(50), opaque_red(40)}), sizeof other);
    assert_int_equal(memory[0], UNTOUCHED);
}

/* As on Mesa 22.3. */
static void the_one_buffer_answers_to_back(void **state) {
    (void)state;
    open_context(OSMESA_RGBA, GL_UNSIGNED_BYTE, 1, 1);
    glDrawBuffer(GL_NONE);
    glDrawBuffer(GL_BACK);
    glReadBuffer(GL_BACK);
    clear_to_red(40);
    assert_int_equal(read_pixel(0, 0), opaque_red(40));
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static void each_refusal_tells_its_cause(void **state) {
    (void)state;
    assert_tells("colour index", OSMesaCreateContext, OSMESA_COLOR_INDEX, NULL);
    assert_tells("OpenGL 3.0", OSMesaCreateContextAttribs,
                 ((int[]){OSMESA_CONTEXT_MAJOR_VERSION, 3, 0}), NULL);
    OSMesaContext context = OSMesaCreateContextAttribs(NULL, NULL);
    assert_tells("0x1404", OSMesaMakeCurrent, context, memory, GL_INT, 1, 1);
    assert_tells("0 by 1", OSMesaMakeCurrent, context, memory, GL_UNSIGNED_BYTE, 0, 1);
    OSMesaDestroyContext(context);
    assert_tells("no such context", OSMesaMakeCurrent, context, memory, GL_UNSIGNED_BYTE, 1, 1);
}

static void the_depth_copy_runs_upward_and_follows_each_flush(void **state) {
    (void)state;
    open_context(OSMESA_RGBA, GL_UNSIGNED_BYTE, 1, 2);
    OSMesaPixelStore(OSMESA_Y_UP, 0);
    GLint unused;
    void *depth;
    assert_true(OSMesaGetDepthBuffer(OSMesaGetCurrentContext(), &unused, &unused, &unused, &depth));
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glFinish();
    assert_memory_equal(depth, ((uint32_t[]){0xffffff, 0}), 2 * sizeof(uint32_t));
}

static void each_way_of_drawing_reaches_the_buffer(void **state) {
    (void)state;
    uint32_t pixels[2] = {0};
    OSMesaContext context = OSMesaCreateContextExt(OSMESA_RGBA, 0, 0, 16, NULL);
    assert_true(OSMesaMakeCurrent(context, pixels, GL_UNSIGNED_BYTE, 2, 1));
    glDrawPixels(1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &(uint32_t){opaque_red(40)});
    glFlush();
    assert_int_equal(pixels[0], opaque_red(40));
    glAccum(GL_LOAD, 1);
    glRasterPos2f(0, -1);
    glCopyPixels(0, 0, 1, 1, GL_COLOR);
    glFlush();
    assert_int_equal(pixels[1], opaque_red(40));
    glAccum(GL_RETURN, 1);
    glFlush();
    assert_int_equal(pixels[1], 0);
    glBitmap(1, 1, 0, 0, 0, 0, (const GLubyte[4]){0x80});
    glFlush();
    assert_int_equal(pixels[1], UINT32_MAX);
}

static void what_spangl_lacks_is_refused(void **state) {
    (void)state;
    static const int lists[][3] = {
        {OSMESA_PROFILE, OSMESA_CORE_PROFILE},
        {OSMESA_CONTEXT_MAJOR_VERSION, 2},
        {OSMESA_CONTEXT_MINOR_VERSION, 6},
        {OSMESA_FORMAT, OSMESA_COLOR_INDEX},
        {OSMESA_DEPTH_BITS, -1},
        {0x7777, 1},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        assert_null(OSMesaCreateContextAttribs(lists[i], NULL));
    }
    OSMesaContext context = OSMesaCreateContextAttribs(NULL, NULL);
    assert_false(OSMesaMakeCurrent(context, memory, GL_FLOAT, 1, 1));
    assert_false(OSMesaMakeCurrent(context, NULL, GL_UNSIGNED_BYTE, 1, 1));
    assert_false(OSMesaMakeCurrent(context, memory, GL_UNSIGNED_BYTE, 0, 1));
    assert_false(
        OSMesaMakeCurrent(context, memory, GL_UNSIGNED_BYTE, get(OSMESA_MAX_WIDTH) + 1, 1));
    assert_true(OSMesaMakeCurrent(context, memory, GL_UNSIGNED_BYTE, 1, 1));
    GLint unused;
    assert_false(OSMesaGetDepthBuffer(context, &unused, &unused, &unused, &(void *){NULL}));
}

static void addresses_cover_osmesa_and_gl(void **state) {
    (void)state;
    assert_true(OSMesaGetProcAddress("OSMesaMakeCurrent") == (OSMESAproc)OSMesaMakeCurrent);
    assert_true(OSMesaGetProcAddress("glFinish") == glFinish);
    assert_true(OSMesaGetProcAddress("OSMesaNothing") == NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_flush_writes_the_picture_from_the_bottom, close_context),
        cmocka_unit_test_teardown(each_format_orders_its_bytes, close_context),
        cmocka_unit_test_teardown(rows_can_be_longer_and_run_downward, close_context),
        cmocka_unit_test_teardown(depth_is_in_the_low_24_bits, close_context),
        cmocka_unit_test_teardown(depth_has_16_bits_on_request, close_context),
        cmocka_unit_test_teardown(a_new_buffer_may_have_a_new_size, close_context),
        cmocka_unit_test_teardown(letting_go_of_a_context_writes_its_buffer, close_context),
        cmocka_unit_test_teardown(neither_an_idle_flush_nor_destruction_writes_the_buffer,
                                  close_context),
        cmocka_unit_test_teardown(each_buffer_is_drawn_over_as_it_stands, close_context),
        cmocka_unit_test_teardown(every_format_and_row_order_is_read_back_unchanged, close_context),
        cmocka_unit_test_teardown(unflushed_drawing_moves_with_a_context_to_its_next_buffer,
                                  close_context),
        cmocka_unit_test_teardown(the_one_buffer_answers_to_back, close_context),
        cmocka_unit_test_teardown(each_refusal_tells_its_cause, close_context),
        cmocka_unit_test_teardown(the_depth_copy_runs_upward_and_follows_each_flush, close_context),
        cmocka_unit_test_teardown(each_way_of_drawing_reaches_the_buffer, close_context),
        cmocka_unit_test_teardown(what_spangl_lacks_is_refused, close_context),
        cmocka_unit_test(addresses_cover_osmesa_and_gl),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
