#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/support/unreliable_driver.h"
#include "tools/common/report/escape.h"
#include "tools/conform/shrink/reproducer.h"
#include "tools/scenes/text/reader.h"

/* With the build's own flags, since a driver with a sanitizer needs it in the program too. */
#define BUILD_PROGRAM "${SPANGL_COMPILER:-cc} -Wall -Werror bug.c -lEGL -lGL -o bug"

static int set_up(void **state) {
    (void)state;
    use_unreliable_driver();
    return 0;
}

static size_t count_calls(const char *name) {
    Problem problem;
    Scene *scene = scene_read(scratch_path(name).text, &problem);
    assert_non_null(scene);
    const size_t count = scene->call_count;
    scene_destroy(scene);
    return count;
}

static void hundreds_of_draws_shrink_to_the_wrong_one(void **state) {
    (void)state;
    EXPECT(0, "spangl shrink blend/add -o small.scene --program bug.c", "pixel",
           "as if the destination factor were ONE");
    assert_in_range(count_calls("small.scene"), 4, 16);
    EXPECT(0, "grep glBlendFunc small.scene | xargs", "glBlendFunc(GL_DST_ALPHA, GL_SRC_COLOR);\n");
    EXPECT(1, "spangl conform small.scene", "wrong");

    EXPECT(1, BUILD_PROGRAM " && ./bug", "which is wrong");
    EXPECT(0, "__EGL_VENDOR_LIBRARY_FILENAMES=\"$SPANGL_BUILD/spangl_egl.json\" ./bug", "in range");
}

static void a_crash_shrinks_to_its_one_call(void **state) {
    (void)state;
    scratch_write("crash.scene", WRONG_SCENE "glLineWidth(13);\nglFlush();\n");
    EXPECT(0, "spangl shrink crash.scene -o one.scene --program bug.c && cat one.scene",
           "target(1, 1);", "glLineWidth(13");
    assert_int_equal(count_calls("one.scene"), 1);
    EXPECT(128 + SIGABRT, "ulimit -c 0; " BUILD_PROGRAM " && ./bug", "the driver crashed");
}

static void a_scene_that_passes_is_refused(void **state) {
    (void)state;
    EXPECT(2, "spangl shrink env/decal -o none.scene", "nothing to shrink");
    assert_false(scratch_exists("none.scene"));
}

static void any_text_stays_one_c_string(void **state) {
    (void)state;
    char *literal;
    size_t size;
    FILE *stream = open_memstream(&literal, &size);
    write_c_string(stream, "a\"\\\n?\?/\xff"
                           "1*/");
    fclose(stream);
    assert_string_equal(literal, "\"a\\042\\134\\012\\077\\077/\\3771*/\"");
    free(literal);
}

/* Of 100 triangles, all but the 61st have no area. */
static void a_long_draw_shrinks_to_one_primitive_and_its_data(void **state) {
    (void)state;
    const CommandResult made = run_shell(
        "{ echo 'target(4, 4); glClearColor(0.4f, 0.4f, 0.4f, 0); glClear(GL_COLOR_BUFFER_BIT);"
        "glEnable(GL_BLEND); glBlendFunc(GL_DST_ALPHA, GL_SRC_COLOR); glColor3f(1, 1, 0);"
        "GLshort v[] = {';"
        "yes 7, | head -360; echo -1, -1, 3, -1, -1, 3,; yes 7, | head -234;"
        "echo '}; glEnableClientState(GL_VERTEX_ARRAY); glVertexPointer(2, GL_SHORT, 0, v);"
        "glDrawArrays(GL_TRIANGLES, 0, 300);'; } >mesh.scene");
    assert_status(&made, 0);
    EXPECT(0, "spangl shrink mesh.scene -o one.scene --program bug.c && cat one.scene",
           "glDrawArrays(GL_TRIANGLES, 180, 3);", "data0[600] = {\n    [352] = 0, ");
    EXPECT(1, "grep -c ' 7,' one.scene", "0");
    EXPECT(1, "spangl conform one.scene", "wrong");
    EXPECT(1, BUILD_PROGRAM " && ./bug", "which is wrong");
}

/* Nothing is shrunk here, so the scene keeps its ES calls and leaves a mode that changes reading.
 */
static void the_program_declares_es_calls_and_reads_with_fresh_state(void **state) {
    (void)state;
    const char text[] = "target(4, 4); glOrthof(0, 4, 0, 4, -1, 1); glColor4x(65536, 0, 0, 65536);"
                        "glRecti(2, 2, 3, 3); glPixelTransferf(GL_RED_SCALE, 0);";
    const Finding finding = {.x = 2, .y = 2, .low = {255, 0, 0, 255}, .high = {255, 0, 0, 255}};
    Problem problem;
    Scene *scene = scene_parse(text, strlen(text), "es.scene", &problem);
    FILE *stream = fopen(scratch_path("bug.c").text, "w");
    assert_true(scene && stream);
    static Abilities abilities;
    const DriverDescription driver = driver_unknown();
    assert_true(abilities_from_description(
        &abilities, "1.5+GL_OES_fixed_point+GL_OES_single_precision", &problem));
    const Reproducer reproducer = {scene, &driver, &abilities, .failure = "a failure",
                                   .finding = &finding};
    assert_true(reproducer_write(&reproducer, stream, &problem));
    fclose(stream);
    scene_destroy(scene);
    EXPECT(0, BUILD_PROGRAM " && ./bug", "is 255 0 0 255, which is in range");
}

/* Under --strict both fail, and the deviation is what is left when the last calls go. */
static void a_wrong_pixel_does_not_shrink_to_a_named_deviation(void **state) {
    (void)state;
    scratch_write("both.scene", "target(1, 1); glEnable(GL_FOG); glFogi(GL_FOG_MODE, GL_LINEAR);"
                                "glFogi(GL_FOG_COORD_SRC, GL_FOG_COORD); glFogCoordf(-0.5f);"
                                "glRectf(-1, -1, 1, 1); glDisable(GL_FOG); glEnable(GL_BLEND);"
                                "glBlendFunc(GL_DST_ALPHA, GL_SRC_COLOR); glColor3f(0, 0, 0);"
                                "glRectf(-1, -1, 1, 1);");
    EXPECT(0,
           "UNRELIABLE_RENDERER='Mesa 22.3' spangl shrink both.scene --strict 2>&1 >/dev/null | "
           "tail -1",
           "is wrong");
}

#define WRONG_BLEND "glEnable(GL_BLEND); glBlendFunc(GL_DST_ALPHA, GL_SRC_COLOR); "
#define WRONG_FOG                                                                                  \
    "glEnable(GL_FOG); glFogi(GL_FOG_MODE, GL_LINEAR); glFogi(GL_FOG_COORD_SRC, GL_FOG_COORD); "   \
    "glFogCoordf(-0.1f); "
#define GREY "target(8, 8); glClearColor(0.4f, 0.4f, 0.4f, 0); glClear(GL_COLOR_BUFFER_BIT); "
#define LEFT "glRectf(-1, -1, 0, 1); glDisable(GL_BLEND); glDisable(GL_FOG); "
#define RIGHT "glRectf(0, -1, 1, 1); "

/* The blend is 102 out and the fog 25, so the blend's pixel is the one that is reported. */
static void of_two_bugs_the_reported_one_stays(void **state) {
    (void)state;
    scratch_write("first.scene", GREY WRONG_BLEND "glColor3f(1, 1, 0);" LEFT WRONG_FOG RIGHT);
    scratch_write("last.scene", GREY WRONG_FOG LEFT WRONG_BLEND "glColor3f(1, 1, 0);" RIGHT);
    EXPECT(0, "spangl shrink first.scene -o a.scene && cat a.scene", "glBlendFunc");
    EXPECT(0, "spangl shrink last.scene -o b.scene && cat b.scene", "glBlendFunc");
    EXPECT(1, "cat a.scene b.scene | grep -c glFog", "0");
}

static void a_cases_name_chooses_the_failure(void **state) {
    (void)state;
    scratch_write("two.scene", GREY WRONG_BLEND
                  "glColor3f(1, 1, 0);" LEFT WRONG_FOG RIGHT
                  "testcase(\"blend\", 0, 0, 4, 8); testcase(\"fog\", 4, 0, 4, 8);");
    EXPECT(0, "spangl shrink two.scene/fog -o fog.scene && cat fog.scene", "glFogCoordf",
           "absolute-fog-coordinate");
    EXPECT(1, "grep -c glBlend fog.scene", "0");
    EXPECT(2, "spangl shrink blend/add/one-one", "nothing to shrink");
}

/* The vendor is spangl's own underneath, so it has ES too. */
static void the_program_opens_the_same_api_and_has_its_calls(void **state) {
    (void)state;
    scratch_write("wrong.scene", WRONG_SCENE);
    EXPECT(0, "spangl shrink wrong.scene --api es1 --program bug.c >/dev/null && cat bug.c",
           "EGL_OPENGL_ES_API", "glDrawArrays(");
    EXPECT(1, "grep -c 'glRect\\|glBegin' bug.c", "0");
    EXPECT(1, "${SPANGL_COMPILER:-cc} -Wall -Werror bug.c -lEGL -o bug && ./bug", "OpenGL ES",
           "which is wrong");
}

static void the_program_for_an_adapter_calls_its_functions(void **state) {
    (void)state;
    scratch_write("wrong.scene", WRONG_SCENE);
    EXPECT(0,
           "${SPANGL_COMPILER:-cc} -shared -fPIC -I\"$TOP/gl_subset/include\" "
           "\"$TOP/examples/adapter.c\" -o adapter.so -lEGL && "
           "spangl shrink wrong.scene --driver adapter.so --program bug.c",
           "glBlendFunc");
    EXPECT(1, "${SPANGL_COMPILER:-cc} -Wall -Werror bug.c ./adapter.so -o bug && ./bug",
           "which is wrong");
    EXPECT(0, "__EGL_VENDOR_LIBRARY_FILENAMES=\"$SPANGL_BUILD/spangl_egl.json\" ./bug", "in range");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hundreds_of_draws_shrink_to_the_wrong_one),
        cmocka_unit_test(of_two_bugs_the_reported_one_stays),
        cmocka_unit_test(a_cases_name_chooses_the_failure),
        cmocka_unit_test(the_program_opens_the_same_api_and_has_its_calls),
        cmocka_unit_test(the_program_for_an_adapter_calls_its_functions),
        cmocka_unit_test(a_crash_shrinks_to_its_one_call),
        cmocka_unit_test(a_scene_that_passes_is_refused),
        cmocka_unit_test(any_text_stays_one_c_string),
        cmocka_unit_test(a_long_draw_shrinks_to_one_primitive_and_its_data),
        cmocka_unit_test(the_program_declares_es_calls_and_reads_with_fresh_state),
        cmocka_unit_test(a_wrong_pixel_does_not_shrink_to_a_named_deviation),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
