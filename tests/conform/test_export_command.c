/* `export`, the example board on libspangl, and `check` on the pictures that come back. */
#include <stdlib.h>

#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/support/unreliable_driver.h"

#define SCENES " scenes --without glLogicOp "

/* Only a few of the gauges are built, since each takes its time. A folder need not have them all.
 */
static const char build_board[] =
    "for file in $(grep -l 'scene \"measure/' exported/*.c | tail -n +4); do "
    "  name=$(grep -o -m 1 'spangl_draw_[0-9]*' $file); rm $file; "
    "  sed -i /$name/d exported/spangl_scenes.c; "
    "done; "
    "$SPANGL_COMPILER -O0 -std=c99 -pedantic -Wall -Wextra -Werror -I\"$TOP/gl_subset/include\" "
    "-Iexported \"$TOP/examples/board.c\" exported/*.c -o board "
    "\"$SPANGL_BUILD/tests/support/quirky.so\" -L\"$SPANGL_BUILD\" -lspangl -lpng && "
    "mkdir pictures && cd pictures && LD_LIBRARY_PATH=$SPANGL_BUILD ../board";

static int set_up(void **state) {
    (void)state;
    setenv("SPANGL_COMPILER", "cc", 0);
    scratch_write("scenes/good.scene", GOOD_SCENE);
    scratch_write("scenes/odd */ \"name?\?/a.scene",
                  GOOD_SCENE "glColor4x(1, 2, 3, 4); glFogf(GL_FOG_END, INFINITY);\n"
                             "glPixelTransferf(GL_RED_SCALE, 0);\n");
    scratch_write("scenes/logic.scene", GOOD_SCENE
                  "glEnable(GL_COLOR_LOGIC_OP); glLogicOp(GL_SET); glRectf(0, 0, 1, 1);");
    const CommandResult result = run_shell("spangl export" SCENES "&& %s", build_board);
    assert_status(&result, 0);
    return 0;
}

static void the_pictures_that_come_back_pass_and_measure_the_device(void **state) {
    (void)state;
    EXPECT(0, "spangl check pictures" SCENES, "color-bits=8888", "glLogicOp", "2 of 3 passed");
}

static void a_picture_that_is_missing_or_wrong_does_not_pass(void **state) {
    (void)state;
    EXPECT(2, "cp -r pictures few && rm few/good.png && spangl check few" SCENES, "good.png");
    EXPECT(1, "spangl check pictures --flip" SCENES, "failed   scenes/good.scene");
}

static void an_export_replaces_the_last_one_and_nothing_else(void **state) {
    (void)state;
    EXPECT(
        0,
        "spangl export env -o twice && touch twice/main.c && spangl export env/decal -o twice && "
        "[ -e twice/main.c ] && grep -l 'scene \"' twice/*.c | wc -l >files && "
        "grep -c 'spangl_scene(' twice/spangl_scenes.c | cmp - files",
        "spangl check PICTURES env/decal\n");
    scratch_write("mine/scene_0001.c", "int mine;\n");
    EXPECT(2, "spangl export env/decal -o mine", "scene_0001.c");
    EXPECT(0, "cat mine/scene_0001.c", "int mine;");
}

static void the_command_that_it_prints_can_be_pasted(void **state) {
    (void)state;
    EXPECT(0, "spangl export --filter 'env/*,!*/add*' --api es1 -o quoted",
           "spangl check PICTURES --filter 'env/*,!*/add*' --api es1\n");
    EXPECT(2, "spangl export --api vulkan", "--api: 'vulkan'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pictures_that_come_back_pass_and_measure_the_device),
        cmocka_unit_test(a_picture_that_is_missing_or_wrong_does_not_pass),
        cmocka_unit_test(an_export_replaces_the_last_one_and_nothing_else),
        cmocka_unit_test(the_command_that_it_prints_can_be_pasted),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
