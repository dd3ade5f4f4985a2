/* Quizzes through the commands, on adapters over spangl and on Mesa's captures. */
#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"

#define CONFORM " spangl conform --driver quirky.so "
#define MUDDLED "QUIRKS=muddles-depth "
#define WRONG_ANSWER                                                                               \
    "glGetIntegerv(GL_DEPTH_FUNC) gave GL_GEQUAL, not GL_GREATER, after glDepthFunc(GL_GREATER)"

static int set_up(void **state) {
    (void)state;
    scratch_write("depth.scene", "target(4, 4); glRectf(0, 0, 1, 1);\n"
                                 "quiz(\"less\"); expect(glGetIntegerv(GL_DEPTH_FUNC), GL_LESS);\n"
                                 "quiz(\"greater\"); glLineWidth(2); glDepthFunc(GL_GREATER);\n"
                                 "expect(glGetIntegerv(GL_DEPTH_FUNC), GL_GREATER);\n");
    return run_shell("ln -s \"$SPANGL_BUILD\"/tests/support/*.so .").status;
}

static void a_wrong_answer_fails_its_own_case(void **state) {
    (void)state;
    EXPECT(0, CONFORM "depth.scene", "3 of 3 cases passed");
    EXPECT(1, MUDDLED CONFORM "depth.scene --report html --junit junit.xml", WRONG_ANSWER,
           "failed: 1");
    EXPECT(0, "cat junit.xml html/index.html | grep -c 'gave GL_GEQUAL'", "");
    EXPECT(0, MUDDLED CONFORM "depth.scene/less", "1 of 1");
    EXPECT(1, MUDDLED CONFORM "error/enums --write-baseline known.txt",
           "glGetError() gave GL_NO_ERROR, not GL_INVALID_ENUM, after glDepthFunc(");
    EXPECT(0, MUDDLED CONFORM "error/enums --baseline known.txt && cat known.txt", "known: 1",
           "error/enums/depthfunc-func\n");
}

static void answers_travel_in_captures(void **state) {
    (void)state;
    EXPECT(0, MUDDLED "spangl capture --driver quirky.so depth.scene -o saved", "1 of 1 saved");
    EXPECT(1, "spangl conform --captures saved depth.scene", WRONG_ANSWER);
}

static void a_wrong_answer_shrinks_to_what_it_needs(void **state) {
    (void)state;
    EXPECT(0, MUDDLED "spangl shrink --driver quirky.so depth.scene",
           "target(4, 4);\nquiz(\"greater\");\nglDepthFunc(GL_GREATER);\nexpect(");
    EXPECT(2, MUDDLED "spangl shrink --driver quirky.so depth.scene --program bug.c",
           "cannot write quizzes");
    scratch_write("exit.scene",
                  "target(4, 4); quiz(\"a\"); glLineWidth(2); quiz(\"b\"); glLineWidth(13);");
    EXPECT(0, "QUIRKS=exits spangl shrink --driver quirky.so exit.scene",
           "target(4, 4);\nquiz(\"b\");\nglLineWidth(13");
}

static void what_cannot_be_asked_is_unsupported(void **state) {
    (void)state;
    EXPECT(0, MUDDLED "LACKING=glGetIntegerv" CONFORM "depth.scene", "glGetIntegerv: 2");
    EXPECT(0, "QUIRKS=answers-nothing LACKING=glGetString" CONFORM "depth.scene",
           "glGetIntegerv: 2");
    EXPECT(1, "QUIRKS=answers-nothing" CONFORM "depth.scene", "gave nothing, not GL_LESS");
    EXPECT(0, "spangl render depth.scene && spangl check depth.scene depth.png", "passed");
    EXPECT(0, "LACKING=glGetString" CONFORM "query/names query/setters error/enums", "gl-version");
    EXPECT(0, "spangl export query/names -o exported", "it supports nothing of 1 more");
}

static void spangl_passes_as_es(void **state) {
    (void)state;
    EXPECT(0,
           "__EGL_VENDOR_LIBRARY_FILENAMES=\"$SPANGL_BUILD/spangl_egl.json\" spangl conform --api "
           "es1 query error",
           "OpenGL ES-CM 1.1", "desktop-state");
}

static void mesa_gives_only_its_known_wrong_answers(void **state) {
    (void)state;
    EXPECT(0,
           "for driver in \"$TOP\"/ref_images/*/; do spangl conform --captures $driver query error "
           "|| exit; done",
           "unrestored-state");
    EXPECT(1, "spangl conform --strict --captures \"$TOP/ref_images/llvmpipe-22.3\" query/derived",
           "stale-components");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_answer_fails_its_own_case),
        cmocka_unit_test(answers_travel_in_captures),
        cmocka_unit_test(a_wrong_answer_shrinks_to_what_it_needs),
        cmocka_unit_test(what_cannot_be_asked_is_unsupported),
        cmocka_unit_test(spangl_passes_as_es),
        cmocka_unit_test(mesa_gives_only_its_known_wrong_answers),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
