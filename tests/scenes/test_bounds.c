#include <stdio.h>
#include <stdlib.h>

#include "tests/scenes/scene_text.h"
#include "tests/support/check.h"
#include "tools/conform/shrink/cut.h"

#define VERTICES "glEnableClientState(GL_VERTEX_ARRAY); glVertexPointer(2, GL_FLOAT, 0, a);"
#define BUFFER(target)                                                                             \
    "glBindBuffer(" target ", 1); glBufferData(" target ", sizeof a, a, GL_STATIC_DRAW);"

/* Statements that use an array `a`, and the fewest elements that the specification lets it have. */
static const struct {
    const char *type;
    int count;
    const char *statements;
} needs[] = {
    {"GLfloat", 16, "glLoadMatrixf(a);"},
    {"GLfloat", 6, "glVertex4fv(a + 2);"},
    {"GLint", 3, "glLightiv(GL_LIGHT0, GL_SPOT_DIRECTION, a);"},
    {"GLuint", 5, "glDeleteTextures(5, a);"},
    {"GLubyte", 6, "glCallLists(2, GL_3_BYTES, a);"},
    {"GLfloat", 18, "glMap2f(GL_MAP2_VERTEX_3, 0, 1, 3, 3, 0, 1, 9, 2, a);"},
    {"GLubyte", 7, "glDrawPixels(1, 2, GL_RGB, GL_UNSIGNED_BYTE, a);"},
    {"GLubyte", 43,
     "glPixelStorei(GL_UNPACK_ROW_LENGTH, 20); glPixelStoref(GL_UNPACK_SKIP_ROWS, 1);"
     "glPixelStorei(GL_UNPACK_SKIP_PIXELS, 1); glDrawPixels(2, 2, GL_RED, GL_BYTE, a);"},
    {"GLubyte", 11,
     "glPixelStorei(GL_UNPACK_ALIGNMENT, 8); glPushClientAttrib(GL_CLIENT_PIXEL_STORE_BIT);"
     "glPixelStorei(GL_UNPACK_ALIGNMENT, 1); glPopClientAttrib();"
     "glDrawPixels(1, 2, GL_RGB, GL_UNSIGNED_BYTE, a);"},
    {"GLushort", 8,
     "glTexImage3D(GL_TEXTURE_3D, 0, 3, 2, 2, 2, 0, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, a);"},
    {"GLubyte", 6, "glBitmap(9, 2, 0, 0, 0, 0, a);"},
    {"GLubyte", 128, "glPolygonStipple(a);"},
    {"GLfloat", 12, "glReadPixels(0, 0, 2, 2, GL_RGB, GL_FLOAT, a);"},
    {"GLubyte", 32,
     "glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 4, 2, 0);"
     "glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, a);"},
    {"GLubyte", 12, /* an array texture, which other drivers have */
     "glTexImage3D(0x8C1A, 0, 4, 1, 1, 2, 0, GL_RGBA, GL_BYTE, NULL);"
     "glPixelStorei(GL_PACK_SKIP_IMAGES, 1); glGetTexImage(0x8C1A, 0, GL_RGBA, GL_BYTE, a);"},
    {"GLfloat", 9, "glFeedbackBuffer(9, GL_2D, a);"},
    {"GLfloat", 10, VERTICES "glDrawArrays(GL_POINTS, 2, 3);"},
    {"GLfloat", 16, VERTICES "glDrawElements(GL_POINTS, 2, GL_UNSIGNED_SHORT, {7, 1});"},
    {"GLfloat", 20, VERTICES "glDrawRangeElements(GL_POINTS, 0, 9, 1, GL_UNSIGNED_BYTE, {1});"},
    {"GLfloat", 8, VERTICES "glBegin(GL_POINTS); glArrayElement(3); glEnd();"},
    {"GLfloat", 14, VERTICES "glMultiDrawArrays(GL_POINTS, {0, 5}, {1, 2}, 2);"},
    {"GLfloat", 10,
     VERTICES "glMultiDrawElements(GL_POINTS, {1, 1}, GL_UNSIGNED_BYTE, "
              "{(GLubyte[]){0}, (GLubyte[]){4}}, 2);"},
    {"GLfloat", 10,
     VERTICES "glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 1);"
              "glBufferData(GL_ELEMENT_ARRAY_BUFFER, 3, (GLubyte[]){0, 9, 4}, GL_STATIC_DRAW);"
              "glMultiDrawElements(GL_POINTS, {1, 1}, GL_UNSIGNED_BYTE, (GLintptr[]){0, 2}, 2);"},
    {"GLfixed", 5,
     "glEnableClientState(GL_POINT_SIZE_ARRAY_OES); glPointSizePointerOES(GL_FIXED, 8, a);"
     "glDrawArrays(GL_POINTS, 0, 3);"},
    {"GLfloat", 12, "glInterleavedArrays(GL_T2F_C4UB_V3F, 0, a); glDrawArrays(GL_LINES, 0, 2);"},
    {"GLfloat", 5,
     "glClientActiveTexture(GL_TEXTURE3); glEnableClientState(GL_TEXTURE_COORD_ARRAY);"
     "glTexCoordPointer(1, GL_FLOAT, 16, a); glClientActiveTexture(GL_TEXTURE0);"
     "glDisableClientState(GL_TEXTURE_COORD_ARRAY); glDrawArrays(GL_LINES, 0, 2);"},
    {"GLfloat", 5,
     BUFFER("GL_ARRAY_BUFFER") "glEnableClientState(GL_VERTEX_ARRAY);"
                               "glVertexPointer(2, GL_FLOAT, 0, 4); glDrawArrays(GL_LINES, 0, 2);"},
    {"GLuint", 3, BUFFER("GL_ELEMENT_ARRAY_BUFFER") "glDrawElements(0, 2, GL_UNSIGNED_INT, 4);"},
    {"GLubyte", 6, BUFFER("GL_PIXEL_UNPACK_BUFFER") "glDrawPixels(1, 1, GL_RGBA, GL_BYTE, 2);"},
};

static void a_call_gets_all_the_data_that_it_needs_or_is_refused(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        char text[1024];
        snprintf(text, sizeof text, "%s a[%d]; %s", needs[i].type, needs[i].count,
                 needs[i].statements);
        scene_destroy(scene_of(text));
        snprintf(text, sizeof text, "%s a[%d]; %s", needs[i].type, needs[i].count - 1,
                 needs[i].statements);
        assert_refused(text, " bytes");
    }
}

static void what_cannot_be_checked_is_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"glVertex3fv(NULL);", "needs 12 bytes, but has 0"},
        {"glVertex3fv((GLfloat *)4096);", "no buffer object is bound"},
        {"glVertex2dv((GLdouble *)a);", "wrong type"},
        {"glTexSubImage1D(GL_TEXTURE_1D, 0, 0, 1, GL_RED, GL_BYTE, NULL);", "but has 0"},
        {"glDrawPixels(1, 1, GL_RGBA, 0x140B, a);", "no known size"},
        {"glDrawPixels(1 << 30, 1 << 30, GL_RGBA, GL_FLOAT, a);", "glDrawPixels: "},
        {"glPixelStorei(0x8758, 1);", "not a pixel storage mode"},
        {"glEnable(GL_FOG_COORD_ARRAY);", "glEnableClientState"},
        {"glEnable(GL_COLOR_ARRAY); glArrayElement(0);", "has not set it"},
        {"glNewList(1, GL_COMPILE); glDisable(GL_VERTEX_ARRAY);", "drivers differ"},
        {"glMultiDrawElements(GL_POINTS, {1}, GL_UNSIGNED_BYTE, (GLintptr[]){0}, 1);", "buffer"},
        {BUFFER("GL_ELEMENT_ARRAY_BUFFER") "glMultiDrawElements(GL_POINTS, {1, 2}, "
                                           "GL_UNSIGNED_INT, (GLintptr[]){0, 60}, 2);",
         "too few"},
        {"quiz(\"q\"); glMapBuffer(GL_ARRAY_BUFFER, GL_READ_ONLY); glDrawArrays(GL_POINTS, 0, 1);",
         "a mapping"},
        {"glEnableClientState(GL_COLOR_ARRAY); glArrayElement(0);", "has not set it"},
        {"glColorPointer(GL_BGRA, GL_UNSIGNED_BYTE, 0, a);", "the size must be"},
        {"glBegin(GL_POINTS); glVertexPointer(2, GL_FLOAT, 0, a); glEnd();", "not allowed between"},
        {"glNewList(1, GL_COMPILE); glBegin(GL_POINTS); glEndList();", "not allowed between"},
        {VERTICES "glDrawArrays(GL_POINTS, -1, 1);", "negative"},
        {"glMapBuffer(GL_ARRAY_BUFFER, GL_READ_ONLY);", "cannot use"},
        {"glPopClientAttrib();", "empty"},
        {BUFFER("GL_ARRAY_BUFFER") "glVertexPointer(2, GL_FLOAT, 0, a);", "must be an offset"},
        {BUFFER("GL_ARRAY_BUFFER") "glEnableClientState(GL_VERTEX_ARRAY);"
                                   "glVertexPointer(2, GL_FLOAT, 0, 8); glDeleteBuffers(1, {1});"
                                   "glDrawArrays(GL_POINTS, 0, 1);",
         "which has 0"},
        {"GLuint i[1]; glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, i);"
         "glDrawElements(GL_POINTS, 1, GL_UNSIGNED_INT, i);",
         "come from the driver"},
        {"GLuint i[3]; glColorPointer(3, GL_UNSIGNED_INT, 0, i); glGenTextures(1, i);",
         "cannot change"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[1024];
        snprintf(text, sizeof text, "GLfloat a[16]; %s", cases[i][0]);
        assert_refused(text, cases[i][1]);
    }
}

static void indices_stay_as_they_were_checked(void **state) {
    (void)state;
    assert_scene_is(scene_of("GLuint i[1]; glDrawElements(GL_POINTS, 1, GL_UNSIGNED_INT, i);"
                             "glGenTextures(1, i); i[0] = 99;"),
                    "glDrawElements(GL_POINTS, 1, GL_UNSIGNED_INT, (const GLuint[]){0});\n");
}

static void a_subset_is_checked_again(void **state) {
    (void)state;
    Scene *scene = scene_of("glPixelStorei(GL_UNPACK_ALIGNMENT, 1); glFlush();"
                            "glDrawPixels(1, 2, GL_RED, GL_BYTE, {1, 2});");
    Problem problem;
    Cut *cut = cut_create(scene);
    cut->trims[0].is_dropped = true;
    assert_null(cut_apply(scene, cut, &problem));
    cut->trims[0].is_dropped = false;
    cut->trims[1].is_dropped = true;
    assert_scene_is(cut_apply(scene, cut, &problem),
                    "glPixelStorei(GL_UNPACK_ALIGNMENT, 1);\n"
                    "glDrawPixels(1, 2, GL_RED, GL_BYTE, (const GLbyte[]){1, 2});\n");
    free(cut);
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_call_gets_all_the_data_that_it_needs_or_is_refused),
        cmocka_unit_test(what_cannot_be_checked_is_refused),
        cmocka_unit_test(indices_stay_as_they_were_checked),
        cmocka_unit_test(a_subset_is_checked_again),
    };
    return cmocka_run_group_tests_name("scene bounds", tests, NULL, NULL);
}
