/* <spangl.h>, through libspangl.so. */
#include <spangl.h>

#include "tests/winsys/checks.h"

static SpanglContext *open_context(unsigned flags, SpanglContext *share) {
    SpanglContext *context = spangl_create_context(QUAD_SIZE, QUAD_SIZE, flags, share);
    assert_non_null(context);
    assert_true(spangl_make_current(context));
    return context;
}

static void pixels_hold_what_was_drawn(void **state) {
    (void)state;
    SpanglContext *context = open_context(0, NULL);
    assert_is_spangl(glGetString(GL_RENDERER));
    draw_quads();
    const SpanglPixels pixels = spangl_pixels(context);
    assert_int_equal(pixels.width, QUAD_SIZE);
    assert_int_equal(pixels.height, QUAD_SIZE);
    assert_quad_corners(pixels.rgba, (ptrdiff_t)pixels.stride, 4);
    spangl_destroy_context(context);
    assert_null(spangl_current_context());
}

static void pixels_written_by_the_caller_are_blended_with(void **state) {
    (void)state;
    SpanglContext *context = open_context(0, NULL);
    memcpy(spangl_pixels(context).rgba, (uint8_t[]){1, 2, 3, 4}, 4);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glColor4ub(10, 20, 30, 40);
    glRectf(-1, -1, 1, 1);
    assert_memory_equal(spangl_pixels(context).rgba, ((uint8_t[]){11, 22, 33, 44}), 4);
    spangl_destroy_context(context);
}

static void each_flag_changes_one_buffer(void **state) {
    (void)state;
    static const struct {
        unsigned flag;
        GLenum bits;
        GLint without, with;
    } cases[] = {
        {SPANGL_DEPTH, GL_DEPTH_BITS, 0, 24},
        {SPANGL_STENCIL, GL_STENCIL_BITS, 0, 8},
        {SPANGL_ACCUM, GL_ACCUM_RED_BITS, 0, 16},
        {SPANGL_NO_ALPHA, GL_ALPHA_BITS, 8, 0},
    };
    for (size_t set = 0; set < 4; set++) {
        SpanglContext *context = open_context(cases[set].flag, NULL);
        for (size_t i = 0; i < 4; i++) {
            GLint bits = -1;
            glGetIntegerv(cases[i].bits, &bits);
            assert_int_equal(bits, i == set ? cases[i].with : cases[i].without);
        }
        spangl_destroy_context(context);
    }
}

static void an_es_context_names_itself(void **state) {
    (void)state;
    SpanglContext *context = open_context(SPANGL_ES, NULL);
    assert_memory_equal(glGetString(GL_VERSION), "OpenGL ES-CM 1.1", 16);
    assert_null(spangl_create_context(1, 1, 0, context));
    spangl_destroy_context(context);
}

static void objects_are_shared_only_on_request(void **state) {
    (void)state;
    SpanglContext *first = open_context(0, NULL);
    glBindTexture(GL_TEXTURE_2D, 7);
    glEnable(GL_BLEND);
    SpanglContext *stranger = open_context(0, NULL);
    assert_false(glIsTexture(7));
    SpanglContext *sharer = open_context(0, first);
    spangl_destroy_context(first);
    assert_true(glIsTexture(7));
    assert_false(glIsEnabled(GL_BLEND));
    spangl_destroy_context(sharer);
    spangl_destroy_context(stranger);
}

static void a_resize_blanks_the_pixels_and_keeps_the_viewport(void **state) {
    (void)state;
    SpanglContext *context = open_context(0, NULL);
    draw_quads();
    assert_true(spangl_resize(context, 100, 70));
    assert_int_equal(read_pixel(1, 1), 0);
    clear_to_red(9);
    assert_int_equal(spangl_pixels(context).width, 100);
    assert_int_equal(read_pixel(99, 69), opaque_red(9));
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    assert_int_equal(viewport[2], QUAD_SIZE);
    spangl_destroy_context(context);
}

static void bad_arguments_are_refused_with_a_reason(void **state) {
    (void)state;
    assert_null(spangl_create_context(0, 1, 0, NULL));
    assert_contains(spangl_error(), "from 1 to 16384");
    assert_null(spangl_create_context(1, SPANGL_MAX_SIZE + 1, 0, NULL));
    assert_null(spangl_create_context(1, 1, 1U << 20, NULL));
    assert_contains(spangl_error(), "flag");

    SpanglContext *stale = open_context(0, NULL);
    assert_false(spangl_resize(stale, -1, 1));
    spangl_destroy_context(stale);
    spangl_destroy_context(stale);
    assert_false(spangl_make_current(stale));
    assert_contains(spangl_error(), "no such context");
    assert_null(spangl_pixels(stale).rgba);
    assert_null(spangl_create_context(1, 1, 0, stale));
}

static void an_unknown_instruction_set_is_refused(void **state) {
    (void)state;
    setenv("SPANGL_ISA", "mmx", 1);
    SpanglContext *context = spangl_create_context(1, 1, 0, NULL);
    unsetenv("SPANGL_ISA");
    assert_null(context);
    assert_contains(spangl_error(), "SPANGL_ISA");
}

static void calls_with_no_context_do_nothing(void **state) {
    (void)state;
    SpanglContext *context = open_context(0, NULL);
    clear_to_red(5);
    assert_true(spangl_make_current(NULL));
    draw_quads();
    glFinish();
    assert_null(glGetString(GL_RENDERER));
    assert_int_equal(glGetError(), GL_NO_ERROR);
    assert_memory_equal(spangl_pixels(context).rgba, ((uint8_t[]){5, 0, 0, 255}), 4);
    spangl_destroy_context(context);
}

static void only_functions_that_exist_have_addresses(void **state) {
    (void)state;
    assert_true(spangl_get_proc_address("glFinish") == glFinish);
    assert_true(spangl_get_proc_address("glNoSuchThing") == NULL);
    assert_true(spangl_get_proc_address(NULL) == NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_hold_what_was_drawn),
        cmocka_unit_test(pixels_written_by_the_caller_are_blended_with),
        cmocka_unit_test(each_flag_changes_one_buffer),
        cmocka_unit_test(an_es_context_names_itself),
        cmocka_unit_test(objects_are_shared_only_on_request),
        cmocka_unit_test(a_resize_blanks_the_pixels_and_keeps_the_viewport),
        cmocka_unit_test(bad_arguments_are_refused_with_a_reason),
        cmocka_unit_test(an_unknown_instruction_set_is_refused),
        cmocka_unit_test(calls_with_no_context_do_nothing),
        cmocka_unit_test(only_functions_that_exist_have_addresses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
