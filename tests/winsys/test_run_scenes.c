/* `spangl run --scenes`. */
#include <stdio.h>

#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/winsys/client_output.h"

#define ANIMATOR "\"$SPANGL_BUILD/tests/winsys/animator\" "
#define THIRD "spangl run --frames 3 --scenes -o third " ANIMATOR

/* The pictures to match come from a run that traces nothing. */
static void assert_scenes_draw_the_frames(const char *program) {
    const CommandResult result = run_shell(
        "rm -rf plain traced drawn; spangl run --frames 1,3-4 -o plain %s && "
        "spangl run --frames 1,3-4 --scenes -o traced %s && spangl render traced -o drawn && "
        "spangl diff plain drawn && spangl diff plain traced && "
        "! grep -l glDrawPixels traced/frame-000001.scene",
        program, program);
    assert_status(&result, 0);
}

static void frames_that_depend_on_earlier_ones_redraw_from_their_scenes(void **state) {
    (void)state;
    static const char *const names[] = {
        "stacks",  "leftovers", "bare", "buffers",      "sparse",     "offscreen",   "lists",
        "threads", "queries",   "es",   "popping-list", "half-lists", "array-calls", "corners"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char program[128];
        snprintf(program, sizeof program, ANIMATOR "%s", names[i]);
        assert_scenes_draw_the_frames(program);
    }
    assert_scenes_draw_the_frames(CLIENTS "osmesa 4");
}

static void a_scene_has_only_what_its_frame_uses(void **state) {
    (void)state;
    EXPECT(0,
           THIRD
           "lists && grep -o 'glNewList(.\\|glTexImage2D\\|glDrawPixels' third/*.scene | xargs",
           "glTexImage2D glNewList(1 glNewList(2\n");
    EXPECT(0,
           THIRD "sparse && grep -o 'GLfloat data.*]\\|gl[A-Za-z]*Pointer' third/*.scene | xargs",
           "[6] glVertexPointer\n");
}

static void a_frames_calls_keep_their_type_variants(void **state) {
    (void)state;
    EXPECT(0, THIRD "queries && cat third/*.scene", ", 100, 0);\nglRectf(", "glColor3ub(",
           "glTexCoord2f(");
}

static void the_calls_that_read_arrays_are_kept(void **state) {
    (void)state;
    EXPECT(0,
           THIRD "array-calls && grep -o 'glInter[a-zA-Z]*\\|glMultiDraw.*\\|glArrayElement(2' "
                 "third/*.scene | tr -d ' \\n'",
           "glInterleavedArraysglMultiDrawArrays(GL_TRIANGLES,(constGLint[]){0,3},"
           "(constGLint[]){3,3},2);glArrayElement(2glInterleavedArraysglMultiDrawArrays("
           "GL_TRIANGLES,(constGLint[]){5,1},");
}

static void a_window_that_was_drawn_before_another_was_swapped_has_its_calls(void **state) {
    (void)state;
    EXPECT(0,
           "spangl run --frames 4 --scenes -o two " ANIMATOR "windows 2>&1 && "
           "grep -o 'glBegin\\|glDrawPixels' two/*.scene | xargs echo only",
           "only glBegin\n");
}

static void pixels_that_are_only_copied_are_told_of(void **state) {
    (void)state;
    EXPECT(0, THIRD "leftovers", "frame 3 shows pixels that its own calls did not draw");
    EXPECT(0, "echo \"<$(" THIRD "lists 2>&1)>\"", "<>");
}

static void what_a_program_writes_in_its_osmesa_buffer_is_in_the_scene(void **state) {
    (void)state;
    EXPECT(
        0,
        "spangl run --frames 1,3-4 --scenes -o over \"$SPANGL_BUILD/tests/winsys/overpainter\" && "
        "spangl render over -o redrawn && spangl diff over redrawn",
        "frame 1 shows pixels");
}

static void a_run_that_would_lose_a_file_removes_nothing(void **state) {
    (void)state;
    EXPECT(0, THIRD "leftovers && mv third/frame-000003.scene third/bug.scene", "");
    EXPECT(2, THIRD "lists", "third/bug.scene needs third/frame-000003.data");
    EXPECT(0, "spangl render third/bug.scene && spangl diff bug.png third/frame-000003.png", "");
    EXPECT(2,
           "spangl run --frames 3 --scenes -o apart " ANIMATOR "bare && "
           "cp apart/*.data third && spangl render third/bug.scene",
           "frame-000003.data");
    EXPECT(0, "rm -r third", "");
}

static void a_scene_that_draws_another_picture_is_told_of_and_not_kept(void **state) {
    (void)state;
    EXPECT(2, THIRD "unsayable", "frame 3 has no scene", "another picture");
    assert_true(scratch_exists("third/frame-000003.png"));
    assert_false(scratch_exists("third/frame-000003.scene"));
}

static void old_scenes_go_with_old_frames_and_other_files_stay(void **state) {
    (void)state;
    EXPECT(0, THIRD "leftovers && ls third | xargs",
           "frame-000003.data frame-000003.png frame-000003.scene\n");
    EXPECT(0, "spangl run --frames 3 -o third " ANIMATOR "lists && echo $(ls third).",
           "frame-000003.png.\n");
    assert_false(scratch_exists("third/frame-000003.data"));
    scratch_write("third/frame-000003.data", "mine");
    EXPECT(2, THIRD "leftovers", "not a scene's data");
    EXPECT(0,
           "spangl run --frames 3 -o third " ANIMATOR "lists && cat third/*.data; rm third/*.data",
           "mine");
    EXPECT(2, "spangl run --scenes true", "--scenes needs --frames");
}

static void each_process_of_a_script_gets_its_scenes(void **state) {
    (void)state;
    EXPECT(0,
           "spangl run --frames 2,5,7 --scenes -o both sh -c '" ANIMATOR "lists; " ANIMATOR
           "stacks' && grep -c glBegin both/*.scene | xargs",
           "2.scene:2", "5.scene:1", "7.scene:1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_that_depend_on_earlier_ones_redraw_from_their_scenes),
        cmocka_unit_test(a_scene_has_only_what_its_frame_uses),
        cmocka_unit_test(a_frames_calls_keep_their_type_variants),
        cmocka_unit_test(the_calls_that_read_arrays_are_kept),
        cmocka_unit_test(a_window_that_was_drawn_before_another_was_swapped_has_its_calls),
        cmocka_unit_test(pixels_that_are_only_copied_are_told_of),
        cmocka_unit_test(what_a_program_writes_in_its_osmesa_buffer_is_in_the_scene),
        cmocka_unit_test(a_run_that_would_lose_a_file_removes_nothing),
        cmocka_unit_test(a_scene_that_draws_another_picture_is_told_of_and_not_kept),
        cmocka_unit_test(old_scenes_go_with_old_frames_and_other_files_stay),
        cmocka_unit_test(each_process_of_a_script_gets_its_scenes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
