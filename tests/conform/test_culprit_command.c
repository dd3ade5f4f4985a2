/* The first wrong draw of a scene file, and the shrinking of a long one. */
#include <stdio.h>

#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/support/unreliable_driver.h"

#define GREY "target(96, 96);\nglClearColor(0.4f, 0.4f, 0.4f, 0);\nglClear(GL_COLOR_BUFFER_BIT);\n"
#define WRONG_BLEND                                                                                \
    "glEnable(GL_BLEND); glBlendFunc(GL_DST_ALPHA, GL_SRC_COLOR); glColor3f(1, 1, 0);\n"

static int set_up(void **state) {
    (void)state;
    use_unreliable_driver();
    return 0;
}

/* Line 5 is wrong and line 6 hides it. Line 8 is wrong, and shows through line 10. */
static void the_first_wrong_draw_is_named_though_it_is_hidden(void **state) {
    (void)state;
    scratch_write("hidden.scene", GREY WRONG_BLEND
                  "glRectf(-1, -1, 0, 0);\n"
                  "glClear(GL_COLOR_BUFFER_BIT);\n" WRONG_BLEND "glRectf(0, 0, 1, 1);\n"
                  "glBlendFunc(GL_ONE, GL_ONE); glColor3f(0.2f, 0.2f, 0.2f);\n"
                  "glRectf(-1, -1, 1, 1);\n");
    EXPECT(1, "spangl conform hidden.scene",
           "the first wrong draw is at line 5: glRectf(-1.0f, -1.0f, 0.0f");
    EXPECT(1, "spangl capture hidden.scene -o shots && spangl check hidden.scene shots/hidden.png",
           "the likeliest wrong draw is at line 8: glRectf(0.0f, 0.0f, 1.0f");
}

static void a_draw_is_found_inside_nested_lists(void **state) {
    (void)state;
    scratch_write("lists.scene",
                  GREY "glNewList(1, GL_COMPILE); glRectf(-1, -1, 0, 0);\n" WRONG_BLEND
                       "glVertexPointer(2, GL_FLOAT, 0, {0, 0, 1, 0, 0, 1}); "
                       "glEnableClientState(GL_VERTEX_ARRAY);\n"
                       "glDrawArrays(GL_TRIANGLES, 0, 3);\n"
                       "glRectf(-1, 0, 0, 1); glEndList(); glDisableClientState(GL_VERTEX_ARRAY);\n"
                       "glNewList(2, GL_COMPILE); glCallList(1); glEndList();\n"
                       "glCallList(2);\n");
    EXPECT(
        1, "spangl conform lists.scene",
        "at line 10: glCallList(2), and within that at line 7: glDrawArrays(GL_TRIANGLES, 0, 3)");
}

/* The wrong draw is one triangle of many in a buffer, with mipmaps, under forty matrix calls. */
static void write_long_scene(const char *name) {
    FILE *file = fopen(scratch_path(name).text, "w");
    assert_non_null(file);
    fputs(GREY "GLubyte texels[64 * 64 * 3] = data(\"texels.bin\");\nGLfloat v[] = {", file);
    for (int i = 0; i < 90; i++) {
        fprintf(file, "%d, %d, ", i / 3 % 6 + (i % 3 == 1), i / 18 + (i % 3 == 2));
    }
    fputs("};\nglEnable(GL_TEXTURE_2D);\n", file);
    for (int level = 0; level < 7; level++) {
        fprintf(file,
                "glTexImage2D(GL_TEXTURE_2D, %d, GL_RGB, %d, %d, 0, GL_RGB, GL_UNSIGNED_BYTE, "
                "texels);\n",
                level, 64 >> level, 64 >> level);
    }
    for (int i = 0; i < 300; i++) {
        fprintf(file,
                "glPushMatrix(); glRotatef(%d, 0, 0, 1); glRectf(0.8f, 0, 0.9f, 0.1f); "
                "glPopMatrix();\n",
                i);
    }
    fputs("glTranslatef(-20, 0, 0);\n", file);
    for (int i = 0; i < 39; i++) {
        fputs("glTranslatef(0.5f, 0, 0);\n", file);
    }
    fputs(
        "glScalef(0.1f, 0.1f, 1); glBindBuffer(GL_ARRAY_BUFFER, 1);\n"
        "glBufferData(GL_ARRAY_BUFFER, sizeof v, v, GL_STATIC_DRAW);\n"
        "glVertexPointer(2, GL_FLOAT, 0, NULL); glEnableClientState(GL_VERTEX_ARRAY);\n" WRONG_BLEND
        "glDrawArrays(GL_TRIANGLES, 0, 90);\nglDisable(GL_BLEND); glRectf(-1, -1, 1, 0.2f);\n",
        file);
    fclose(file);
}

static void a_long_scene_shrinks_to_a_few_calls_that_show_the_same_bug(void **state) {
    (void)state;
    write_long_scene("long.scene");
    EXPECT(0, "yes texel | head -c 12288 >texels.bin; spangl shrink long.scene -o small.scene",
           "the first wrong draw is at line 358: glDrawArrays");
    EXPECT(0, "test $(grep -c ^gl small.scene) -le 10 && cat small.scene", "GL_DST_ALPHA",
           "GL_TRIANGLES, 0, 3)");
    EXPECT(1, "spangl conform small.scene", "wrong");
    EXPECT(0, "spangl render small.scene && spangl check small.scene small.png", "passed");
}

static void a_small_scene_has_plain_arrays_and_its_own_projection(void **state) {
    (void)state;
    scratch_write(
        "deep.scene", GREY
        "glMatrixMode(GL_PROJECTION); glFrustum(-1, 1, -1, 1, 1, 9);\n"
        "glMatrixMode(GL_MODELVIEW); glTranslatef(-20, 0, -4);\n" WRONG_BLEND
        "glInterleavedArrays(GL_V2F, 0, (GLfloat[]){90, 0, 91, 0, 90, 1, 22, 2, 23, 2, 22, 3});\n"
        "glMultiDrawArrays(GL_TRIANGLES, {0, 3}, {3, 3}, 2);\n");
    EXPECT(0, "yes 'glLineWidth(1);' | head -n 200 >>deep.scene; spangl shrink deep.scene",
           "glMatrixMode(GL_PROJECTION)", "glVertexPointer(", "glDrawArrays(GL_TRIANGLES, 0, 3)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_wrong_draw_is_named_though_it_is_hidden),
        cmocka_unit_test(a_draw_is_found_inside_nested_lists),
        cmocka_unit_test(a_long_scene_shrinks_to_a_few_calls_that_show_the_same_bug),
        cmocka_unit_test(a_small_scene_has_plain_arrays_and_its_own_projection),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
