#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tools/file/png_file.h"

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

static void assert_shell(const char *line, int status, const char *part) {
    const CommandResult result = run_shell("%s", line);
    assert_status(&result, status);
    assert_contains(result.output, part);
}

static void a_scene_is_drawn_upright_to_a_file_of_its_name(void **state) {
    (void)state;
    scratch_write("one/corner.scene", corner);
    assert_shell("spangl render one/corner.scene", 0, "corner.png");
    assert_is_corner("corner.png");
    assert_shell("cat one/corner.scene | spangl render /dev/stdin -o piped.png", 0, "piped.png");
    assert_is_corner("piped.png");
}

static void a_mistake_writes_nothing_and_the_rest_of_a_folder_is_drawn(void **state) {
    (void)state;
    scratch_write("many/a.scene", "target(2, 2);\nglEnable(BLEND);\n");
    scratch_write("many/deep/b.scene", corner);
    assert_shell("spangl render many -o out", 2, "many/a.scene:2:10: 'BLEND' is not declared");
    assert_false(scratch_exists("out/a.png"));
    assert_is_corner("out/deep/b.png");
}

static void a_gl_error_is_a_warning(void **state) {
    (void)state;
    scratch_write("error.scene", "target(2, 2);\nglEnable(GL_SRC_ALPHA);\n");
    assert_shell("spangl render error.scene", 0,
                 "error.scene:2: warning: glEnable raised GL_INVALID_ENUM");
}

static void pictures_that_would_replace_each_other_are_refused(void **state) {
    (void)state;
    assert_shell("spangl render a/x.scene b/x.scene", 2, "would both be written");
    assert_shell("spangl render --demos -o all.png", 2, "need a folder");
}

static void demos_answer_the_frame_and_the_keys(void **state) {
    (void)state;
    assert_shell("spangl render --demos -o d && ls d | xargs", 0,
                 "blending.png masking.png sprites.png texenv.png text.png");
    assert_shell("spangl render masking --frame 9 -o f.png && cmp f.png d/masking.png", 1,
                 "differ");
    assert_shell("spangl render blending --keys 's^' -o k.png && cmp k.png d/blending.png", 1,
                 "differ");
    assert_shell("spangl render text --keys k -o keyed.png && cmp keyed.png d/text.png", 0, "");
}

static void the_example_scenes_draw_without_a_warning(void **state) {
    (void)state;
    assert_shell("spangl render \"$TOP/examples/scenes\" -o examples 2>errors && ! test -s errors",
                 0, "glow.png");
}

static void every_command_has_help_with_an_example(void **state) {
    (void)state;
    assert_shell(
        "for c in $(spangl --help | sed -n '/^Commands:/,/^$/s/^  \\([a-z]*\\) .*/\\1/p'); do "
        "spangl $c --help | grep -A1 '^Example:' | grep -q \"spangl $c\" || exit 1; "
        "echo $c; done",
        0, "render\nview\n");
}

static void a_wrong_command_line_has_status_2(void **state) {
    (void)state;
    assert_shell("spangl", 2, "Usage:");
    assert_shell("spangl paint", 2, "no command 'paint'");
    assert_shell("spangl render", 2, "name a scene");
    assert_shell("spangl render --colour", 2, "--colour");
    assert_shell("spangl render text --frame 1x", 2, "--frame must be a whole number");
    assert_shell("spangl render absent.scene", 2, "absent.scene: No such file");
    assert_shell("spangl info extra", 2, "too many operands");
    assert_shell("SPANGL_ISA=mmx spangl render text", 2, "SPANGL_ISA");
}

static void info_reports_what_the_environment_chose(void **state) {
    (void)state;
    const char *line = "SPANGL_ISA=portable SPANGL_THREADS=3 spangl info";
    assert_shell(line, 0, "version: " SPANGL_VERSION "\ninstruction set: portable\n");
    assert_shell(line, 0, "threads: 3\n");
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
    };
    return cmocka_run_group_tests_name("render", tests, NULL, NULL);
}
