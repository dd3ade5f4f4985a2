#include <stdlib.h>

#include "tests/scenes/scene_text.h"
#include "tests/support/check.h"
#include "tools/scenes/catalog/source.h"
#include "tools/scenes/recorder/record.h"

static Scene *record(void (*draw)(const void *user), Problem *problem) {
    return scene_record((SceneTarget){4, 4, false}, draw, NULL, problem);
}

static void draw_variants(const void *user) {
    (void)user;
    GLuint name;
    glGenBuffersARB(1, &name);
    glColor3ub(1, 2, glIsEnabled(GL_DITHER));
    glVertex2dv((const GLdouble[]){0.5, 2});
}

static void variants_are_kept_and_queries_are_answered(void **state) {
    (void)state;
    Problem problem;
    assert_scene_is(record(draw_variants, &problem),
                    "glColor3ub(1, 2, 1);\nglVertex2dv((const GLdouble[]){0.5, 2.0});\n");
}

static void draw_edited_array(const void *user) {
    (void)user;
    GLshort vertices[] = {1, 2, 3, 4, 5, 6};
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_SHORT, 0, vertices);
    glDrawArrays(GL_POINTS, 0, 1);
    glDrawArrays(GL_POINTS, 1, 1);
    vertices[0] = 9;
    glDrawArrays(GL_POINTS, 0, 1);
}

static void arrays_are_copied_as_each_draw_finds_them(void **state) {
    (void)state;
    Problem problem;
    assert_scene_is(record(draw_edited_array, &problem),
                    "static const GLshort data0[4] = {\n    1, 2, 3, 4,\n};\n"
                    "static const GLshort data1[2] = {\n    9, 2,\n};\n"
                    "glEnableClientState(GL_VERTEX_ARRAY);\n"
                    "glVertexPointer(2, GL_SHORT, 0, data0);\n"
                    "glDrawArrays(GL_POINTS, 0, 1);\nglDrawArrays(GL_POINTS, 1, 1);\n"
                    "glVertexPointer(2, GL_SHORT, 4, data1);\nglDrawArrays(GL_POINTS, 0, 1);\n");
}

static void draw_read_back(const void *user) {
    (void)user;
    GLubyte pixels[8] = {0};
    glReadPixels(0, 0, 2, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glDrawPixels(1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixels + 4);
}

static void pixels_that_were_read_come_from_the_driver_that_plays(void **state) {
    (void)state;
    Problem problem;
    assert_scene_is(record(draw_read_back, &problem),
                    "static GLubyte data0[8];\n"
                    "glReadPixels(0, 0, 2, 1, GL_RGBA, GL_UNSIGNED_BYTE, data0);\n"
                    "glDrawPixels(1, 1, GL_RGBA, GL_UNSIGNED_BYTE, data0 + 4);\n");
}

static void draw_mapped(const void *user) {
    (void)user;
    glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY);
}

static void a_call_that_no_scene_holds_fails_the_recording(void **state) {
    (void)state;
    Problem problem;
    assert_null(record(draw_mapped, &problem));
    assert_contains(problem.text, "glMapBuffer");
}

static void every_demo_reads_back_from_its_text(void **state) {
    (void)state;
    for (int i = 0; i < DEMO_COUNT; i++) {
        Problem problem;
        Scene *recorded = scene_from_demo(demos[i], 7, "", &problem);
        char *text = text_of(recorded);
        Scene *read = scene_of(text);
        assert_int_equal(read->argument_count, recorded->argument_count);
        for (size_t k = 0; k < read->argument_count; k++) {
            const SceneArgument a = recorded->arguments[k];
            const SceneArgument b = read->arguments[k];
            assert_int_equal((uint32_t)a.value.i, (uint32_t)b.value.i);
            if (a.data) {
                assert_memory_equal(a.data->bytes, b.data->bytes, a.data->size);
            }
        }
        free(text);
        scene_destroy(read);
        scene_destroy(recorded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variants_are_kept_and_queries_are_answered),
        cmocka_unit_test(arrays_are_copied_as_each_draw_finds_them),
        cmocka_unit_test(pixels_that_were_read_come_from_the_driver_that_plays),
        cmocka_unit_test(a_call_that_no_scene_holds_fails_the_recording),
        cmocka_unit_test(every_demo_reads_back_from_its_text),
    };
    return cmocka_run_group_tests_name("scene recorder", tests, NULL, NULL);
}
