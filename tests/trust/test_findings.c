/* Mistakes that random programs have shown to be dangerous, each with the others of its kind. */
#include "tests/gl/fixture.h"

static void an_offset_with_no_buffer_bound_is_an_error(void **state) {
    (void)state;
    static const GLfloat corners[] = {-1, -1, 4, -1, -1, 4};
    void *const offset = (void *)(uintptr_t)64;
    glInterleavedArrays(GL_N3F_V3F, 0, NULL);
    glDisableClientState(GL_NORMAL_ARRAY);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    assert_gl_error(GL_INVALID_OPERATION);
    glVertexPointer(2, GL_FLOAT, 0, corners);
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, offset);
    assert_gl_error(GL_INVALID_OPERATION);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, offset);
    assert_gl_error(GL_INVALID_OPERATION);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, offset);
    assert_gl_error(GL_INVALID_OPERATION);
    glGetPixelMapfv(GL_PIXEL_MAP_R_TO_R, offset);
    assert_gl_error(GL_INVALID_OPERATION);
    glNewList(1, GL_COMPILE);
    glPixelMapfv(GL_PIXEL_MAP_R_TO_R, 1, offset);
    glEndList();
    glCallList(1);
    assert_gl_error(GL_INVALID_OPERATION);
    assert_all_pixels(CLEAR);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(an_offset_with_no_buffer_bound_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
