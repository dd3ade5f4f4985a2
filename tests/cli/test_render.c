#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tools/common/picture/png_file.h"

/* Blue, with a red pixel at the bottom left. */
static const char corner[] =
    "target(2, 2); glClearColor(0, 0, 1, 1); glClear(GL_COLOR_BUFFER_BIT);\n"
    "glColor3f(1, 0, 0); glRectf(-1, -1, 0, 0);\n";

static void assert_is_corner(const char *name) {
    const uint8_t expected[] = {0, 0, 255, 255, 0, 0, 255, 255, 255, 0, 0, 255, 0, 0, 255, 255};
    Picture picture;
    Problem problem;
    assert_true(png_load(scratch_path(name).text, &picture, &problem));
    assert_int_equal(picture_bytes(&picture), sizeof expected);
    assert_memory_equal(picture.pixels, expected, sizeof expected);
    picture_free(&picture);
}

static void a_scene_is_drawn_upright_to_a_file_of_its_name(void **state) {
    (void)state;
    scratch_write("one/corner.scene", corner);
    EXPECT(0, "spangl render one/corner.scene", "corner.png");
    assert_is_corner("corner.png");
    EXPECT(0, "cat one/corner.scene | spangl render /dev/stdin -o piped.png", "piped.png");
    assert_is_corner("piped.png");
}

static void a_mistake_writes_nothing_and_the_rest_of_a_folder_is_drawn(void **state) {
    (void)state;
    scratch_write("many/a.scene", "target(2, 2);\nglEnable(BLEND);\n");
    scratch_write("many/deep/b.scene", corner);
    EXPECT(2, "spangl render many -o out", "many/a.scene:2:10: 'BLEND' is not declared");
    assert_false(scratch_exists("out/a.png"));
    assert_is_corner("out/deep/b.png");
}

static void a_gl_error_is_a_warning(void **state) {
    (void)state;
    scratch_write("error.scene", "target(2, 2);\nglEnable(GL_SRC_ALPHA);\n");
    EXPECT(0, "spangl render error.scene",
           "error.scene:2: warning: glEnable raised GL_INVALID_ENUM");
}

static void pictures_that_would_replace_each_other_are_refused(void **state) {
    (void)state;
    EXPECT(2, "spangl render a/x.scene b/x.scene", "would both be saved as x");
    EXPECT(2, "spangl render --demos -o all.png", "need a folder");
}

static void demos_answer_the_frame_and_the_keys(void **state) {
    (void)state;
    EXPECT(0, "spangl render --demos -o d && ls d | xargs",
           "blending.png masking.png sprites.png texenv.png text.png");
    EXPECT(1, "spangl render masking --frame 9 -o f.png && cmp f.png d/masking.png", "differ");
    EXPECT(1, "spangl render blending --keys 's^' -o k.png && cmp k.png d/blending.png", "differ");
    EXPECT(0, "spangl render text --keys k -o keyed.png && cmp keyed.png d/text.png", "");
}

static void the_example_scenes_draw_without_a_warning(void **state) {
    (void)state;
    EXPECT(0, "spangl render \"$TOP/examples/scenes\" -o examples 2>errors && ! test -s errors",
           "glow.png");
}

static void every_command_has_help_with_an_example(void **state) {
    (void)state;
    EXPECT(0,
           "for c in $(spangl --help | sed -n '/^Commands:/,/^$/s/^  \\([a-z]*\\) .*/\\1/p'); do "
           "spangl $c --help | grep -A1 '^Example:' | grep -q \"spangl $c\" || exit 1; "
           "echo $c; done",
           "render\nview\n");
    EXPECT(0, "spangl help diff", "Usage: spangl diff");
}

static void a_wrong_command_line_has_status_2(void **state) {
    (void)state;
    EXPECT(2, "spangl", "Usage:");
    EXPECT(2, "spangl paint", "no command 'paint'");
    EXPECT(2, "spangl render", "name a scene");
    EXPECT(2, "spangl render --colour", "--colour");
    EXPECT(2, "spangl render text --frame 1x", "--frame must be a whole number");
    EXPECT(2, "spangl render absent.scene", "absent.scene: No such file");
    EXPECT(2, "spangl info extra", "too many operands");
    EXPECT(2, "SPANGL_ISA=mmx spangl render text", "SPANGL_ISA");
}

static void info_reports_what_the_environment_chose(void **state) {
    (void)state;
    const char *line = "SPANGL_ISA=portable SPANGL_THREADS=3 spangl info";
    EXPECT(0, line, "version: " SPANGL_VERSION "\ninstruction set: portable\n");
    EXPECT(0, line, "threads: 3\n");
}

static void a_scene_does_not_replace_its_own_texture(void **state) {
    (void)state;
    scratch_write("own/corner.scene", corner);
    scratch_write("own/wall.scene",
                  "target(9, 9); glDrawPixels(2, 2, GL_RGB, GL_UNSIGNED_BYTE, \"wall.png\");");
    EXPECT(2, "cd own && spangl render corner.scene -o wall.png && spangl render wall.scene",
           "wall.png: this would replace an input");
    assert_is_corner("own/wall.png");
}

static void built_in_scenes_are_saved_under_their_whole_names(void **state) {
    (void)state;
    EXPECT(0, "spangl render env/add fog -o suite/", "suite/env/add.png\n", "suite/fog/exp2.png\n");
    EXPECT(0, "mkdir blending && spangl render blending", "blending.png");
    EXPECT(2, "spangl render sprite", "sprite: not a file, a demo or a scene");
}

static void the_output_is_a_png_file_a_folder_or_a_pipe(void **state) {
    (void)state;
    scratch_write("out.scene", corner);
    EXPECT(0, "spangl render out.scene -o - | cat >stream.png", "");
    assert_is_corner("stream.png");
    EXPECT(2, "spangl render out.scene -o - >/dev/full", "standard output");
    EXPECT(2, "spangl render out.scene -o out.jpg", "only PNG");
    EXPECT(2, "spangl render out.scene -o ''", "--output is empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_is_drawn_upright_to_a_file_of_its_name),
        cmocka_unit_test(a_mistake_writes_nothing_and_the_rest_of_a_folder_is_drawn),
        cmocka_unit_test(a_gl_error_is_a_warning),
        cmocka_unit_test(pictures_that_would_replace_each_other_are_refused),
        cmocka_unit_test(demos_answer_the_frame_and_the_keys),
        cmocka_unit_test(the_example_scenes_draw_without_a_warning),
        cmocka_unit_test(every_command_has_help_with_an_example),
        cmocka_unit_test(a_wrong_command_line_has_status_2),
        cmocka_unit_test(info_reports_what_the_environment_chose),
        cmocka_unit_test(a_scene_does_not_replace_its_own_texture),
        cmocka_unit_test(built_in_scenes_are_saved_under_their_whole_names),
        cmocka_unit_test(the_output_is_a_png_file_a_folder_or_a_pipe),
    };
    return cmocka_run_group_tests_name("render", tests, NULL, NULL);
}
