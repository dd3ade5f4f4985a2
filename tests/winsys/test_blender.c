/* <spangl_blend.h>, through libspangl.so. tests/raster checks every blend. */
#include <errno.h>
#include <spangl_blend.h>

#include "tests/support/check.h"

static void each_instruction_set_blends_by_gls_names(void **state) {
    (void)state;
    SpanglBlendState rules = SPANGL_BLEND_STATE(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_FUNC_ADD);
    rules.source_alpha = GL_CONSTANT_COLOR;
    rules.destination_alpha = GL_ONE;
    rules.equation_alpha = GL_FUNC_REVERSE_SUBTRACT;
    rules.constant[3] = 85;
    size_t count = 0;
    for (; spangl_instruction_set(count); count++) {
        SpanglBlender *blender = spangl_create_blender(&rules, spangl_instruction_set(count));
        uint8_t pixel[] = {255, 255, 255, 255};
        spangl_blend(blender, NULL, NULL, 0);
        spangl_blend(blender, pixel, (const uint8_t[]){135, 60, 190, 153}, 1);
        assert_memory_equal(pixel, ((const uint8_t[]){183, 138, 216, 255 - 153 / 3}), 4);
        spangl_destroy_blender(blender);
    }
    assert_string_equal(spangl_instruction_set(count - 1), "portable");
}

static void a_span_may_be_blended_with_itself(void **state) {
    (void)state;
    const SpanglBlendState add = SPANGL_BLEND_STATE(GL_ONE, GL_ONE, GL_FUNC_ADD);
    SpanglBlender *blender = spangl_create_blender(&add, "auto");
    uint8_t bytes[4 * 301];
    memset(bytes, 21, sizeof bytes);
    spangl_blend(blender, bytes + 4, bytes + 4, 300);
    for (size_t i = 0; i < sizeof bytes; i++) {
        assert_int_equal(bytes[i], i < 4 ? 21 : 42);
    }
    spangl_destroy_blender(blender);
}

static void assert_refused(SpanglBlendState rules, const char *instruction_set, int cause) {
    errno = 0;
    assert_null(spangl_create_blender(&rules, instruction_set));
    assert_int_equal(errno, cause);
}

static void what_does_not_exist_is_refused(void **state) {
    (void)state;
    const SpanglBlendState add = SPANGL_BLEND_STATE(GL_ONE, GL_ONE, GL_FUNC_ADD);
    assert_refused((SpanglBlendState)SPANGL_BLEND_STATE(GL_ONE, GL_SRC_ALPHA_SATURATE, GL_FUNC_ADD),
                   "auto", EINVAL);
    assert_refused((SpanglBlendState)SPANGL_BLEND_STATE(GL_RGBA, GL_ONE, GL_FUNC_ADD), "auto",
                   EINVAL);
    assert_refused((SpanglBlendState)SPANGL_BLEND_STATE(GL_ONE, GL_ONE, GL_ADD), "auto", EINVAL);
    assert_refused(add, "mmx", EINVAL);
    assert_refused(add, strcmp(spangl_instruction_set(0), "neon") == 0 ? "sse2" : "neon", ENOTSUP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_instruction_set_blends_by_gls_names),
        cmocka_unit_test(a_span_may_be_blended_with_itself),
        cmocka_unit_test(what_does_not_exist_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
