/* Where OpenGL ES 1.1 differs from OpenGL 1.5. Sections are those of its full specification. */
#include "tests/gl/fixture.h"

static int set_up_es(void **state) {
    *state = fixture_open(fixture_backend(), API_ES, TARGET_SIZE, TARGET_SIZE);
    return 0;
}

#define ES_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_es, fixture_tear_down)

static GLfixed get_fixed(GLenum name) {
    GLfixed values[MAX_QUERY_VALUES] = {0};
    glGetFixedv(name, values);
    return values[0];
}

/* Section 6.1.2. */
static void a_fixed_point_query_scales_everything_but_an_enum(void **state) {
    (void)state;
    assert_int_equal(get_fixed(GL_MATRIX_MODE), GL_MODELVIEW);
    assert_int_equal(get_fixed(GL_ACTIVE_TEXTURE), GL_TEXTURE0);
    assert_int_equal(get_fixed(GL_BLEND_SRC), GL_ONE);
    assert_int_equal(get_fixed(GL_COMPRESSED_TEXTURE_FORMATS), GL_PALETTE4_RGB8_OES);
    assert_int_equal(get_fixed(GL_DITHER), 0x10000);
    assert_int_equal(get_fixed(GL_DEPTH_WRITEMASK), 0x10000);
    assert_int_equal(get_fixed(GL_PACK_ALIGNMENT), 0x40000);
    assert_int_equal(get_fixed(GL_STENCIL_WRITEMASK), INT32_MAX);
    glLineWidth(1.5f);
    assert_int_equal(get_fixed(GL_LINE_WIDTH), 0x18000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ES_TEST(a_fixed_point_query_scales_everything_but_an_enum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
