/* A large picture is judged in bands, and must fare as it does in one piece. */
#include <stdio.h>
#include <stdlib.h>

#include "oracle/judge/ledger/acceptance.h"
#include "oracle/judge/ledger_backend.h"
#include "tests/oracle/trial.h"
#include "tools/scenes/text/reader.h"

enum { WIDTH = 96, HEIGHT = 3600, STEP = 7 };

/* Figures lie across every row, so some are cut wherever the bands meet. */
static Scene *tall_scene(int point_size, int line_width, const char *last_calls) {
    char *text;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    fprintf(file,
            "target(%d, %d); glOrtho(0, %d, 0, %d, 0, -1); glEnable(GL_DEPTH_TEST);"
            "glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT); glPointSize(%d); glLineWidth(%d);"
            "glBegin(GL_TRIANGLES); glVertex3f(0, 0, 0.5); glColor3f(0, 0, 1);"
            "glVertex3f(96, 9, 0.9); glVertex3f(40, 3600, 0.1); glEnd(); glColor3f(1, 0.5, 0);\n",
            WIDTH, HEIGHT, WIDTH, HEIGHT, point_size, line_width);
    for (int y = 0; y < HEIGHT; y += STEP) {
        fprintf(file,
                "glBegin(GL_POINTS); glVertex3f(%d, %d, 0.4); glEnd(); glBegin(GL_LINES);"
                "glVertex3f(40, %d.3, 0.4); glVertex3f(90, %d.6, 0.6); glEnd();\n",
                8 + y / STEP % 2 * 16, y, y, y + STEP);
    }
    fputs(last_calls, file);
    fclose(file);
    Problem problem;
    Scene *scene = scene_parse(text, size, "tall", &problem);
    assert_non_null(scene);
    free(text);
    return scene;
}

/* Returns how many pixels are wrong. */
static int64_t assert_verdict_is_one_ledgers(const Scene *scene, const Scene *drawn) {
    Picture picture = trial_picture(drawn, NULL);
    uint32_t *pixels = pixels_from_bottom(&picture);
    const DriverHabits habits = own_habits();
    Drawing drawing = scene_drawing(scene);
    drawing.threads = 3;
    Judge *judge = judge_create(drawing, &habits, NULL);
    Verdict verdict;
    assert_true(judge_picture(judge, pixels, (Plea){0}, &verdict));

    Ledger whole;
    static bool rejected[WIDTH * HEIGHT];
    assert_true(ledger_play(&whole, &drawing, leeway_for(&habits, 0),
                            (LedgerScope){WIDTH, HEIGHT, {0, 0, WIDTH, HEIGHT}}));
    ledger_reject(&whole, pixels, rejected);
    for (size_t i = 0; i < sizeof rejected; i++) {
        const ColorRange hull = cell_hull(&whole.cells[i]);
        assert_int_equal(verdict.pixels[i].low, vec_to_pixel(hull.low));
        assert_int_equal(verdict.pixels[i].high, vec_to_pixel(hull.high));
        assert_int_equal(verdict.pixels[i].status, rejected[i] ? PIXEL_WRONG : PIXEL_ALLOWED);
    }
    ledger_free(&whole);
    verdict_free(&verdict);
    judge_destroy(judge);
    free(pixels);
    picture_free(&picture);
    return verdict.counts[PIXEL_WRONG];
}

static void bands_change_no_verdict(void **state) {
    (void)state;
    Scene *scene = tall_scene(3, 2, ""), *thinner = tall_scene(2, 1, "");
    assert_int_equal(assert_verdict_is_one_ledgers(scene, scene), 0);
    assert_true(assert_verdict_is_one_ledgers(scene, thinner) > HEIGHT);
    scene_destroy(scene);
    scene_destroy(thinner);
}

/* The top is drawn again at the bottom, upside down, from a mipmap of a copy that came from the
 * middle. */
static void a_band_gets_what_it_copies_from_the_others(void **state) {
    (void)state;
    Scene *scene = tall_scene(
        3, 2,
        "glDisable(GL_DEPTH_TEST); glWindowPos2i(0, 3400); glCopyPixels(9, 1750, 60, 100, "
        "GL_COLOR);"
        "glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, 1); glEnable(GL_TEXTURE_2D);"
        "glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 3300, 64, 256, 0); glBegin(GL_QUADS);"
        "glTexCoord2f(0, 1); glVertex2f(0, 0); glTexCoord2f(1, 1); glVertex2f(30, 0);"
        "glTexCoord2f(1, 0); glVertex2f(30, 90); glTexCoord2f(0, 0); glVertex2f(0, 90); glEnd();");
    assert_int_equal(assert_verdict_is_one_ledgers(scene, scene), 0);
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bands_change_no_verdict),
        cmocka_unit_test(a_band_gets_what_it_copies_from_the_others)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
