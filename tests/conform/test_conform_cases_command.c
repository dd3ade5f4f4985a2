/* The unreliable driver is wrong for one pair of blend factors, DST_ALPHA and SRC_COLOR. */
#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/support/unreliable_driver.h"

/* WRONG_SCENE's wrong pixel is (2, 2). */
#define HALVES "testcase(\"left\", 0, 0, 2, 4);\ntestcase(\"right\", 2, 0, 2, 4);\n"

/* A ramp of grey, `shift` 255ths too bright. */
#define RAMP(shift)                                                                                \
    "target(64, 4);\nconst GLfloat a = (100 + " shift ") / 255.0f, b = a + 0.2f;\n"                \
    "glDisable(GL_DITHER);\nglBegin(GL_TRIANGLE_STRIP);\n"                                         \
    "glColor3f(a, a, a); glVertex2i(-1, -1); glVertex2i(-1, 1);\n"                                 \
    "glColor3f(b, b, b); glVertex2i(1, -1); glVertex2i(1, 1);\nglEnd();\n"

static int set_up(void **state) {
    (void)state;
    use_unreliable_driver();
    scratch_write("good.scene", GOOD_SCENE HALVES);
    scratch_write("halves.scene", WRONG_SCENE HALVES);
    scratch_write("ramp.scene", RAMP("0"));
    return 0;
}

static void assert_prints(const char *line, const char *output) {
    assert_string_equal(run_shell("%s", line).output, output);
}

static void a_failing_case_is_named_and_its_neighbours_pass(void **state) {
    (void)state;
    EXPECT(1, "spangl conform blend/add --junit a.xml --report report",
           "\n    blend/add/dst_alpha-src_color: as if", "209 of 210 cases passed; failed: 1\n",
           "\n0 of 1 passed; failed: 1\n");
    EXPECT(0, "cat a.xml", "tests=\"1\" failures=\"1\"", ">blend/add/dst_alpha-src_color: ");
    /* The ninth row and the third column, of 16 pixels each. */
    EXPECT(
        0, "cat report/index.html",
        "<li class=\"failed\" data-box=\"32 128 48 144\"><b>failed</b> <code>dst_alpha-src_color",
        "<code>zero-zero</code>", "failures by cause");
}

static void every_verdict_is_printed_on_request(void **state) {
    (void)state;
    EXPECT(1, "spangl conform halves.scene ramp.scene --cases", "passed   halves.scene/left\n",
           "failed   halves.scene/right: 1 of 8 pixels is wrong; (2, 2)", "passed   ramp.scene\n");
}

static void many_failures_take_few_lines_and_share_their_cause(void **state) {
    (void)state;
    EXPECT(1, "spangl conform blend/add blend/subtract",
           "failures by cause:\n  2 cases in 2 scenes");
    EXPECT(0,
           "spangl render blend/subtract -o other.png && spangl check blend/add other.png >lines; "
           "test $(grep -c blend/add/ lines) -le 50 && cat lines",
           " more", "failed: 1\n");
}

static void a_wrong_pixel_outside_every_case_still_fails(void **state) {
    (void)state;
    scratch_write("part.scene", WRONG_SCENE "testcase(\"left\", 0, 0, 2, 4);\n");
    EXPECT(1, "spangl conform part.scene", "    part.scene/elsewhere");
    EXPECT(0, "spangl conform part.scene/left", "1 of 1 passed");
}

static void filters_and_operands_choose_cases(void **state) {
    (void)state;
    assert_prints("spangl conform --list --cases --filter 'blend/min/one-*color,!*/*/*constant*,"
                  "!*/*/*minus*,fog/slope'",
                  "blend/min/one-src_color\nblend/min/one-dst_color\nfog/slope\n");
    assert_prints("spangl conform --list --cases 'logic/operations/n?r' logic/operations/set",
                  "logic/operations/nor\nlogic/operations/set\n");
    assert_prints("spangl conform --list good.scene/left good.scene", "good.scene\n");
    EXPECT(0, "spangl conform halves.scene --filter '!*/right'", "1 of 1 passed");
    EXPECT(1, "spangl conform halves.scene/right", "1 of 8 pixels is wrong");
    EXPECT(2, "spangl conform halves.scene/rigt", "no case is called 'rigt'");
    EXPECT(2, "spangl conform --filter 'blend/add/onne-*'", "no scene matches");
    EXPECT(2, "spangl conform good.scene --filter '!good.scene/*'", "leaves no scene");
}

/* transform/texture-matrix has a case named "linear". */
static void a_pattern_that_matches_a_scene_chooses_no_case(void **state) {
    (void)state;
    assert_prints("spangl conform --list --filter '*/linear'", "perspective/linear\nfog/linear\n");
}

static void a_case_in_a_baseline_excuses_that_case_alone(void **state) {
    (void)state;
    EXPECT(0, "echo 'halves.scene/right # why' >b; spangl conform halves.scene --baseline b",
           "known    halves.scene", "1 of 2 cases passed; known: 1");
    EXPECT(1, "echo halves.scene/left >b; spangl conform halves.scene --baseline b",
           "1 case is fixed, and can leave the baseline: left");
    EXPECT(0, "echo halves.scene >b; spangl conform halves.scene --baseline b", "known: 1");
    EXPECT(1, "echo 'halves.scene/rigt # why' >b; spangl conform halves.scene --baseline b",
           "b: warning: halves.scene/rigt excuses nothing");
}

static void writing_a_baseline_keeps_what_was_not_run(void **state) {
    (void)state;
    scratch_write("whole.scene", WRONG_SCENE "testcase(\"all\", 0, 0, 4, 4);\n");
    scratch_write("kept", "good.scene\ngood.scene/left\ngood.scene/right\nprecision/fog\n");
    EXPECT(1, "spangl conform good.scene/left halves.scene whole.scene --write-baseline kept", "");
    assert_prints("cat kept", "good.scene\ngood.scene/right\nprecision/fog\nhalves.scene/right\n"
                              "whole.scene\n");
    EXPECT(1, "spangl conform halves.scene/right --write-baseline one", "");
    assert_prints("grep -v '^#' one", "halves.scene/right\n");
}

static void unsupported_cases_are_summed_up_and_do_not_fail(void **state) {
    (void)state;
    EXPECT(0, "spangl conform fog/exp good.scene --without glFog --junit a.xml",
           "the driver lacks:\n  glFog: 6\n", "2 of 8 cases passed; unsupported: 6\n",
           "1 of 2 passed; unsupported: 1\n");
    EXPECT(0, "cat a.xml", "skipped=\"1\"", "<skipped message=\"needs glFog\">");
    EXPECT(2, "spangl conform fog/exp --without glFog", "nothing was judged");
}

static void slight_imprecision_is_told_and_fails_only_when_strict(void **state) {
    (void)state;
    scratch_write("near.scene", RAMP("1.2"));
    EXPECT(0, "spangl render near.scene && spangl check ramp.scene near.png",
           "imprecise ramp.scene: ", "imprecise in interpolation: off by up to 1.");
    EXPECT(1, "spangl check ramp.scene near.png --strict --write-baseline coarse",
           "imprecise ramp.scene: ", "; failed for the whole run: precision/interpolation\n");
    assert_prints("grep -v '^#' coarse", "precision/interpolation\n");
    EXPECT(0,
           "spangl check ramp.scene near.png --strict --baseline coarse --junit a.xml && cat a.xml",
           "known    precision/interpolation", "tests=\"2\" failures=\"0\"");
}

static void a_folder_of_pictures_is_judged_and_none_may_be_missing(void **state) {
    (void)state;
    EXPECT(0, "spangl render fog logic -o board >/dev/null && spangl check board fog logic",
           "5 of 5 passed");
    EXPECT(1, "cp board/fog/exp.png board/fog/exp2.png; spangl check board --filter fog",
           "failed   fog/exp2", "3 of 4 passed");
    EXPECT(2, "cp board/fog/exp.png board/mine.png; spangl check board", "error    blend/add",
           "mine.png is not judged");
    EXPECT(2, "spangl check ramp.scene", "ramp.scene is not a folder");
}

static void an_exported_scene_keeps_its_cases(void **state) {
    (void)state;
    EXPECT(0,
           "spangl capture --scenes fog/exp -o out && "
           "spangl conform --list --cases out/fog/exp.scene | sed 's,^out/,,; s,.scene,,' >a && "
           "spangl conform --list --cases fog/exp | cmp - a && cat out/fog/exp.scene",
           "subject(GL_FOG);", "testcase(\"distance-textured\", 32, 0, 16, 16);");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failing_case_is_named_and_its_neighbours_pass),
        cmocka_unit_test(every_verdict_is_printed_on_request),
        cmocka_unit_test(many_failures_take_few_lines_and_share_their_cause),
        cmocka_unit_test(a_wrong_pixel_outside_every_case_still_fails),
        cmocka_unit_test(filters_and_operands_choose_cases),
        cmocka_unit_test(a_pattern_that_matches_a_scene_chooses_no_case),
        cmocka_unit_test(a_case_in_a_baseline_excuses_that_case_alone),
        cmocka_unit_test(writing_a_baseline_keeps_what_was_not_run),
        cmocka_unit_test(unsupported_cases_are_summed_up_and_do_not_fail),
        cmocka_unit_test(slight_imprecision_is_told_and_fails_only_when_strict),
        cmocka_unit_test(a_folder_of_pictures_is_judged_and_none_may_be_missing),
        cmocka_unit_test(an_exported_scene_keeps_its_cases),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
