/* Each deviation, on a small scene and what a real driver drew for it. */
#include <stdio.h>

#include "tests/oracle/trial.h"
#include "tools/conform/run/capture.h"
#include "tools/conform/verdict/standard.h"
#include "tools/scenes/text/reader.h"

#define FOLDER "tests/oracle/deviations"

#define NEVER_EXCUSED                                                                              \
    (DEVIATION_BIT(DEVIATION_OUTLINED_DIAGONALS) | DEVIATION_BIT(DEVIATION_AFFINE_TEXTURING) |     \
     DEVIATION_BIT(DEVIATION_WRAPPING_BLEND) | DEVIATION_BIT(DEVIATION_DOUBLED_EDGES))

static void assert_only_explanation(Deviation deviation, const Scene *scene, const Picture *picture,
                                    const DriverDescription *driver) {
    const DriverHabits habits = habits_stated(driver);
    assert_true(trial_verdict(scene, picture, habits, 0).counts[PIXEL_WRONG] > 0);
    const DeviationSet known = deviations_of_driver(driver->renderer, driver->version);
    assert_int_equal(known >> deviation & 1, !(NEVER_EXCUSED >> deviation & 1));
    const Verdict verdict = trial_verdict(scene, picture, habits, known | NEVER_EXCUSED);
    if (verdict.counts[PIXEL_WRONG] > 0 || verdict.deviations != DEVIATION_BIT(deviation)) {
        fail_msg("%s is not the one explanation of its capture", deviation_name(deviation));
    }
}

static void each_deviation_is_wrong_by_the_specification_and_is_named(void **state) {
    (void)state;
    for (Deviation deviation = 0; deviation < DEVIATION_COUNT; deviation++) {
        char path[100];
        snprintf(path, sizeof path, FOLDER "/%s.scene", deviation_name(deviation));
        Problem problem;
        Scene *scene = scene_read(path, &problem);
        Picture captured = {0};
        DriverDescription driver = {0};
        if (!scene ||
            !capture_load(FOLDER, deviation_name(deviation), scene, &captured, &driver, &problem)) {
            fail_msg("%s", problem.text);
        }
        assert_only_explanation(deviation, scene, &captured, &driver);
        Picture ours = trial_picture(scene, NULL);
        assert_int_equal(trial_verdict(scene, &ours, own_habits(), 0).counts[PIXEL_WRONG], 0);
        picture_free(&ours);
        picture_free(&captured);
        scene_destroy(scene);
    }
}

#define POINT(size, x) "glPointSize(" size "); glBegin(GL_POINTS); glVertex2f(" x ", 8.5); glEnd();"
#define LINE(width, y)                                                                             \
    "glLineWidth(" width "); glBegin(GL_LINES); glVertex2f(-4, " y "); glVertex2f(20, " y          \
    "); glEnd();"
#define CLAMPED(wrap)                                                                              \
    TWO_TEXELS("100, 200", "GL_LINEAR")                                                            \
    "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, " wrap ");" TEXTURED_QUAD
/* The part of a point of size 5 at x = -0.5 that lies in the window. */
#define OUTER_POINT_PART "glRecti(0, 6, 2, 11);"

#define ONE_BIT "glWindowPos2i(4, 4); glBitmap(1, 1, 0, 0, 0, 0, {0x80});"
#define ONE_GROUP                                                                                  \
    "glWindowPos2i(4, 4); glDrawPixels(1, 1, GL_RGB, GL_UNSIGNED_BYTE, {255, 255, 255});"
#define SPRITE_ABOVE(y)                                                                            \
    "glEnable(GL_POINT_SPRITE); glEnable(GL_SCISSOR_TEST); glScissor(0, " y                        \
    ", 16, 16);" POINT("7", "8.5")

/* When a driver that is asked for one scene draws another. */
static int64_t count_wrong(const char *asked, const char *drawn, DriverHabits habits,
                           DeviationSet excuses) {
    Scene *scene = trial_scene(asked), *other = trial_scene(drawn);
    Picture picture = trial_picture(other, NULL);
    const Verdict verdict = trial_verdict(scene, &picture, habits, excuses);
    picture_free(&picture);
    scene_destroy(scene);
    scene_destroy(other);
    return verdict.counts[PIXEL_WRONG];
}

static void a_deviation_does_not_excuse_a_similar_bug(void **state) {
    (void)state;
    static const struct {
        Deviation deviation;
        const char *asked, *drawn;
    } BUGS[] = {
        {DEVIATION_CLAMP_AS_EDGE, CLAMPED("GL_CLAMP"), CLAMPED("GL_CLAMP_TO_EDGE")},
        {DEVIATION_UNROUNDED_POINT_SIZE, POINT("3.4", "8.5"), POINT("5", "8.5")},
        {DEVIATION_UNROUNDED_POINT_SIZE, POINT("3", "8.9"), POINT("4", "8.9")},
        {DEVIATION_UNCLIPPED_POINTS, POINT("5", "-0.5"), "glRecti(0, 6, 3, 11);"},
        {DEVIATION_UNCLIPPED_LINES, LINE("3", "-3.5"), LINE("1", "0.5")},
        {DEVIATION_UNCLIPPED_LINES, "glTranslatef(0, 0, 2);" LINE("3", "8.5"), LINE("3", "8.5")},
        {DEVIATION_UNSETTLED_LINE_TIES, LINE("1", "8.3"), LINE("2", "8.3")},
        {DEVIATION_UNSETTLED_LINE_TIES, LINE("1", "8.3"), ""},
        {DEVIATION_LOST_RASTER_DATA, TWO_TEXELS("100, 200", "GL_NEAREST") ONE_BIT, ONE_BIT},
        {DEVIATION_LOST_RASTER_DATA, TWO_TEXELS("100, 200", "GL_NEAREST") ONE_GROUP, ONE_GROUP},
        {DEVIATION_GARBLED_TEXTURED_PIXELS, TWO_TEXELS("100, 200", "GL_NEAREST") ONE_GROUP,
         ONE_GROUP},
        {DEVIATION_MERGED_BITMAPS, ONE_BIT "glColor3f(1, 0, 0);" ONE_BIT, ONE_BIT},
        {DEVIATION_RASTER_LIT_UNMOVED,
         "glEnable(GL_LIGHTING); glEnable(GL_LIGHT0); glRasterPos2f(4.5, 4.5); glBitmap(1, 1, 0, "
         "0, 0, 0, {0x80});",
         ONE_BIT},
        {DEVIATION_GARBLED_COLOR_MAPS, "glPixelTransferi(GL_MAP_COLOR, 1);" ONE_GROUP, ONE_GROUP},
        {DEVIATION_SPRITE_PAST_SCISSOR, SPRITE_ABOVE("8"), SPRITE_ABOVE("6")},
        {DEVIATION_OUTLINED_DIAGONALS, "glPolygonMode(GL_FRONT, GL_LINE); glRecti(1, 1, 15, 15);",
         "glRecti(1, 1, 15, 15);"},
    };
    for (size_t i = 0; i < sizeof BUGS / sizeof *BUGS; i++) {
        if (!count_wrong(BUGS[i].asked, BUGS[i].drawn, own_habits(),
                         DEVIATION_BIT(BUGS[i].deviation))) {
            fail_msg("%s excuses bug %zu", deviation_name(BUGS[i].deviation), i);
        }
    }
}

/* The point spreads to pixel (9, 8), and the rectangle misses (10, 8). */
static void a_crack_is_excused_beside_another_deviation(void **state) {
    (void)state;
    const char *asked = "glRecti(0, 0, 16, 16); glColor3f(1, 0, 0);" POINT("1.4", "8.9");
    const char *drawn = "glRecti(0, 0, 16, 16); glColor3f(1, 0, 0); glRecti(8, 8, 10, 9);"
                        "glColor4f(0, 0, 0, 0); glRecti(10, 8, 11, 9);";
    const DeviationSet crack = DEVIATION_BIT(DEVIATION_CRACKED_SEAMS);
    assert_int_equal(count_wrong(asked, drawn, own_habits(), crack), 2);
    assert_int_equal(count_wrong(asked, drawn, own_habits(),
                                 crack | DEVIATION_BIT(DEVIATION_UNROUNDED_POINT_SIZE)),
                     0);
}

static void an_outer_point_may_be_kept_whole_or_discarded(void **state) {
    (void)state;
    DriverHabits habits = own_habits();
    assert_int_equal(count_wrong(POINT("5", "-0.5"), OUTER_POINT_PART, habits, 0), 10);
    habits.value[HABIT_OUTER_POINTS] = KEEPS_OUTER_POINTS;
    assert_int_equal(count_wrong(POINT("5", "-0.5"), OUTER_POINT_PART, habits, 0), 0);
    assert_int_equal(count_wrong(POINT("5", "-0.5"), "", habits, 0), 0);
    assert_true(count_wrong(POINT("5", "-0.5"), "glRecti(0, 6, 2, 9);", habits, 0) > 0);
    assert_true(count_wrong(POINT("5", "0.5"), "", habits, 0) > 0);
}

static void only_opengl_4_6_may_keep_outer_points(void **state) {
    (void)state;
    static const struct {
        DriverDescription driver;
        int32_t habit;
    } DRIVERS[] = {
        {{.version = "1.5"}, DISCARDS_OUTER_POINTS},
        {{.version = "4.5 (Compatibility Profile)"}, DISCARDS_OUTER_POINTS},
        {{.version = "OpenGL ES-CM 1.1"}, DISCARDS_OUTER_POINTS},
        {{.version = "4.6.0"}, 0},
    };
    for (size_t i = 0; i < sizeof DRIVERS / sizeof *DRIVERS; i++) {
        assert_int_equal(habits_stated(&DRIVERS[i].driver).value[HABIT_OUTER_POINTS],
                         DRIVERS[i].habit);
    }
}

static void an_unknown_driver_is_excused_nothing(void **state) {
    (void)state;
    assert_int_equal(deviations_of_driver("my FPGA", "1.5"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_deviation_is_wrong_by_the_specification_and_is_named),
        cmocka_unit_test(a_deviation_does_not_excuse_a_similar_bug),
        cmocka_unit_test(a_crack_is_excused_beside_another_deviation),
        cmocka_unit_test(an_outer_point_may_be_kept_whole_or_discarded),
        cmocka_unit_test(only_opengl_4_6_may_keep_outer_points),
        cmocka_unit_test(an_unknown_driver_is_excused_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
