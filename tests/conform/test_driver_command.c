/* The options that choose a driver, on adapters that behave as small libraries do. */
#include <stdlib.h>

#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/support/unreliable_driver.h"

#define CONFORM " spangl conform --driver quirky.so "
#define BUILD_ADAPTER "$SPANGL_COMPILER -shared -fPIC -I\"$TOP/gl_subset/include\" "

/* It leaves every kind of state that glReadPixels depends on. */
static const char untidy_scene[] =
    GOOD_SCENE "glPixelStorei(GL_PACK_ROW_LENGTH, 64); glPixelStoref(GL_PACK_SKIP_ROWS, 100);\n"
               "glPixelTransferf(GL_RED_SCALE, 0); glPixelTransferi(GL_MAP_COLOR, 1);\n"
               "glReadBuffer(GL_NONE); glBindBuffer(GL_PIXEL_PACK_BUFFER, 1);\n"
               "glBindFramebuffer(GL_READ_FRAMEBUFFER, 1);\n";

static const char textured_scene[] =
    "target(4, 4); glEnable(GL_TEXTURE_2D);\n"
    "GLubyte red[4] = {200, 0, 0, 255}; GLubyte green[4] = {0, 200, 0, 255};\n"
    "glBindTexture(GL_TEXTURE_2D, 1);\n"
    "glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, red);\n"
    "glBindTexture(GL_TEXTURE_2D, 2);\n"
    "glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, green);\n"
    "glBindTexture(GL_TEXTURE_2D, 1); glRectf(-1, -1, 1, 0);\n"
    "glDeleteTextures(1, (const GLuint[]){2});\n"
    "glBindTexture(GL_TEXTURE_2D, 2); glRectf(-1, 0, 1, 1);\n";

static const char blitted_scene[] =
    "target(4, 4); glBindFramebufferEXT(GL_FRAMEBUFFER, 1); glBindRenderbufferEXT(GL_RENDERBUFFER, "
    "1);\n"
    "glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 4, 4);\n"
    "glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, 1);\n"
    "glRectf(-1, -1, 1, 1); glBindFramebufferEXT(GL_DRAW_FRAMEBUFFER, 0);\n"
    "glBlitFramebuffer(0, 0, 4, 4, 0, 0, 4, 4, GL_COLOR_BUFFER_BIT, GL_NEAREST);\n";

/* The first texel of level 1 is the mean of 10, 50, 10 and 50, on a driver with a box filter. */
static const char halved_scene[] =
    "target(2, 2); glEnable(GL_TEXTURE_2D); glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, "
    "1);\n"
    "GLubyte texels[32] = {10, 0, 0, 0, 50, 0, 0, 0, 200, 0, 0, 0, 200, 0, 0, 0,\n"
    "                      10, 0, 0, 0, 50, 0, 0, 0, 200, 0, 0, 0, 200};\n"
    "glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);\n"
    "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, 1);\n"
    "glTexCoord2f(0.25, 0.5); glRectf(-1, -1, 1, 1);\n";

static int set_up(void **state) {
    (void)state;
    use_unreliable_driver();
    setenv("SPANGL_COMPILER", "cc", 0);
    scratch_write("good.scene", GOOD_SCENE);
    scratch_write("odd.scene", "target(3, 3); glRectf(-1, -1, 1, 1);");
    scratch_write("exit.scene", CRASHING_SCENE);
    scratch_write("untidy.scene", untidy_scene);
    scratch_write("textured.scene", textured_scene);
    scratch_write("blitted.scene", blitted_scene);
    scratch_write("halved.scene", halved_scene);
    return run_shell("ln -s \"$SPANGL_BUILD\"/tests/support/*.so . && mkdir empty").status;
}

static void an_adapter_serves_every_command_and_needs_no_egl(void **state) {
    (void)state;
    EXPECT(0,
           "export __EGL_VENDOR_LIBRARY_FILENAMES=none &&" CONFORM "good.scene && "
           "spangl capture --driver ./quirky.so good.scene -o saved && "
           "spangl probe --driver \"$PWD/quirky.so\"",
           "driver: spangl", "1 of 1 passed", "1 of 1 saved", "A blend is rounded once");
}

static void an_adapter_that_cannot_be_loaded_is_told_why(void **state) {
    (void)state;
    scratch_write("half.c", "#include <spangl_driver.h>\n"
                            "bool spangl_driver_open(int w, int h) { return w > h; }\n");
    scratch_write("loose.c",
                  "#include \"half.c\"\nvoid *my_lookup(const char *);\n"
                  "void *spangl_driver_function(const char *n) { return my_lookup(n); }");
    EXPECT(2, "spangl conform --driver absent.so", "absent.so: No such file");
    EXPECT(2, "spangl conform --driver half.c", "cc -shared -fPIC");
    EXPECT(2, BUILD_ADAPTER "half.c -o half.so && spangl conform --driver half.so",
           "half.so does not export spangl_driver_function");
    EXPECT(2, BUILD_ADAPTER "loose.c -o loose.so && spangl probe --driver loose.so",
           "undefined symbol: my_lookup");
    EXPECT(2, "QUIRKS=never-opens" CONFORM, "spangl_driver_open(64, 64) returned false");
    EXPECT(2, "QUIRKS=exits-at-start" CONFORM, "while starting: the driver ended the process");
}

static void a_size_that_is_refused_is_unsupported_but_a_spent_driver_is_an_error(void **state) {
    (void)state;
    EXPECT(0, "QUIRKS=no-odd-width" CONFORM "odd.scene good.scene", "target-size");
    EXPECT(0,
           "QUIRKS=no-odd-width spangl capture --driver quirky.so odd.scene good.scene -o odd && "
           "spangl conform odd.scene good.scene --captures odd",
           "2 of 2 saved", "target-size");
    EXPECT(2, "QUIRKS=opens-once" CONFORM "good.scene", "spangl_driver_open(4, 4) returned false");
}

static void a_framebuffer_that_is_refused_is_unsupported_but_an_incomplete_one_fails(void **state) {
    (void)state;
    EXPECT(0, CONFORM "blitted.scene", "1 of 1 passed");
    EXPECT(0,
           "export QUIRKS=no-renderbuffers &&" CONFORM "blitted.scene good.scene && "
           "spangl capture --driver quirky.so blitted.scene good.scene -o refused",
           "framebuffer-formats", "1 of 2 passed");
    EXPECT(0, "spangl conform blitted.scene good.scene --captures refused", "framebuffer-formats");
    EXPECT(1, "QUIRKS=no-renderbuffers-wrongly" CONFORM "blitted.scene", "failed: 1");
}

static void a_mipmap_s_filter_is_a_habit_but_a_misplaced_texel_fails(void **state) {
    (void)state;
    EXPECT(0, "QUIRKS=picks-texels" CONFORM "halved.scene", "within-box", "1 of 1 passed");
    EXPECT(1, "QUIRKS=picks-texels-far" CONFORM "halved.scene", "failed: 1");
}

static void a_driver_that_exits_loses_one_scene_and_prints_among_no_results(void **state) {
    (void)state;
    EXPECT(1, "QUIRKS=exits" CONFORM "exit.scene good.scene", "ended the process with status 0",
           "1 of 2 passed");
    EXPECT(0,
           "QUIRKS=prints,exits spangl shrink --driver quirky.so exit.scene >small.scene && "
           "! grep hello small.scene && cat small.scene",
           "hello from the driver", "glLineWidth(13.0f);");
}

static void no_particular_call_is_required(void **state) {
    (void)state;
    EXPECT(
        0,
        "LACKING='glGetString glGetIntegerv glGetError glFinish glFlush glRenderMode "
        "glClearDepthf glClearDepthx glReadPixels' spangl conform --driver reading.so good.scene",
        "an unnamed driver", "1 of 1 passed");
    EXPECT(2, "LACKING=glReadPixels" CONFORM, "neither glReadPixels nor spangl_driver_read");
}

static void a_picture_does_not_depend_on_the_state_that_its_scene_left(void **state) {
    (void)state;
    EXPECT(0,
           "spangl capture --driver quirky.so untidy.scene good.scene -o read && "
           "spangl diff read/good.png read/untidy.png",
           "2 of 2 saved");
}

static void a_driver_that_reads_few_formats_gives_the_same_verdicts(void **state) {
    (void)state;
    EXPECT(0, "QUIRKS=reads-bgra" CONFORM "good.scene", "1 of 1 passed");
    EXPECT(0, "QUIRKS=reads-rgb" CONFORM "good.scene odd.scene", "2 of 2 passed");
    EXPECT(2, "QUIRKS=reads-nothing" CONFORM, "glReadPixels stores no whole picture");
}

static void a_query_that_gives_no_answer_does_not_mislead(void **state) {
    (void)state;
    EXPECT(0, "QUIRKS=answers-nothing" CONFORM "test/depth-writes", "1 of 1 passed");
    EXPECT(0, "QUIRKS=answers-zero" CONFORM "test/depth-writes", "1 of 1 passed");
    EXPECT(0, "QUIRKS=answers-fatally" CONFORM "good.scene", "without calling glGetIntegerv",
           "1 of 1 passed");
}

static void a_driver_with_no_version_gets_the_texture_names_that_it_gave(void **state) {
    (void)state;
    EXPECT(0, "QUIRKS=own-names LACKING=glGetString" CONFORM "textured.scene", "1 of 1 passed");
    EXPECT(1, "QUIRKS=own-names" CONFORM "textured.scene", "failed");
}

static void options_choose_an_egl_config_or_list_those_that_there_are(void **state) {
    (void)state;
    EXPECT(0, "spangl conform good.scene --api es1 --color-bits 888 --depth-bits 0", "OpenGL ES",
           "config: --api es1 --color-bits 888 --depth-bits 0 --stencil-bits", "1 of 1 passed");
    EXPECT(2, "spangl conform --color-bits 332", "no config for --color-bits 332", " 8888/24/8");
    EXPECT(2, "spangl conform --color-bits rgb", "--color-bits takes 565");
    EXPECT(2, "spangl conform --api vulkan", "--api takes gl or es1");
    EXPECT(2, "spangl conform --without glNothing", "glNothing");
    EXPECT(2, "spangl conform --captures empty --depth-bits 16", "does not go with captures");
}

static void a_capture_keeps_its_drivers_bits_and_what_was_withheld(void **state) {
    (void)state;
    EXPECT(0,
           "spangl capture good.scene textured.scene --color-bits 888 --without glTexImage2D "
           "-o less && spangl conform good.scene textured.scene --captures less",
           "2 of 2 saved", "glTexImage2D");
}

static void a_generated_scene_is_judged_as_whatever_is_left_of_it(void **state) {
    (void)state;
    EXPECT(0, "spangl conform --random 12 --filter random --api es1", "12 of 12 passed");
    EXPECT(2, "spangl conform random/1-1440 --api es1", "unsupported: 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_adapter_serves_every_command_and_needs_no_egl),
        cmocka_unit_test(an_adapter_that_cannot_be_loaded_is_told_why),
        cmocka_unit_test(a_size_that_is_refused_is_unsupported_but_a_spent_driver_is_an_error),
        cmocka_unit_test(a_framebuffer_that_is_refused_is_unsupported_but_an_incomplete_one_fails),
        cmocka_unit_test(a_mipmap_s_filter_is_a_habit_but_a_misplaced_texel_fails),
        cmocka_unit_test(a_driver_that_exits_loses_one_scene_and_prints_among_no_results),
        cmocka_unit_test(no_particular_call_is_required),
        cmocka_unit_test(a_picture_does_not_depend_on_the_state_that_its_scene_left),
        cmocka_unit_test(a_driver_that_reads_few_formats_gives_the_same_verdicts),
        cmocka_unit_test(a_query_that_gives_no_answer_does_not_mislead),
        cmocka_unit_test(a_driver_with_no_version_gets_the_texture_names_that_it_gave),
        cmocka_unit_test(options_choose_an_egl_config_or_list_those_that_there_are),
        cmocka_unit_test(a_capture_keeps_its_drivers_bits_and_what_was_withheld),
        cmocka_unit_test(a_generated_scene_is_judged_as_whatever_is_left_of_it),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
