/* What `spangl explain` says. */
#include <stdlib.h>
#include <string.h>

#include "tests/oracle/trial.h"
#include "tools/conform/verdict/explain.h"

static void assert_explanation(const char *calls, const char *const phrases[]) {
    Scene *scene = trial_scene(calls);
    char text[4096];
    FILE *stream = fmemopen(text, sizeof text, "w");
    Problem problem;
    assert_true(scene_explain(scene, 5, 3, stream, &problem));
    fclose(stream);
    scene_destroy(scene);
    for (const char *rest = text; rest && *phrases; phrases++) {
        rest = strstr(rest, *phrases);
        if (!rest) {
            fail_msg("'%s' is missing or out of order in:\n%s", *phrases, text);
        }
    }
}

/* u is 5.5 / 8, so the weights are 13/16 and 3/16. */
static void it_lists_texels_with_their_weights_and_the_environments_result(void **state) {
    (void)state;
    assert_explanation(TWO_TEXELS("0, 160", "GL_LINEAR") "glColor3ub(51, 255, 0);\n" TEXTURED_QUAD,
                       (const char *const[]){"line 3: glBegin(GL_QUADS)", "51 255 0 255", "LINEAR",
                                             "u 0.6875", "texel (0, ", "texel (1, ", "30 30 30 255",
                                             "after MODULATE", "6 30 0 255", "allowed",
                                             "6 30 0 255", NULL});
}

static void it_gives_each_fragment_its_own_line_and_its_tests(void **state) {
    (void)state;
    assert_explanation(
        "glEnable(GL_DEPTH_TEST); glEnable(GL_ALPHA_TEST); glAlphaFunc(GL_GREATER, 0.4);\n"
        "glRecti(0, 0, 8, 8);\nglRecti(8, 8, 9, 9);\nglRecti(1, 1, 7, 7);",
        (const char *const[]){"line 1: glClear", "line 3: glRecti(0, 0, 8, 8)",
                              "255 GREATER 102: passes", "0 LESS 16777215: passes", "stored",
                              "line 5: glRecti(1, 1, 7, 7)", "0 LESS 0: fails", "result", NULL});
}

static void it_shows_blend_factors(void **state) {
    (void)state;
    assert_explanation(
        "glEnable(GL_BLEND); glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);"
        "glColor4ub(255, 0, 0, 51); glRecti(0, 0, 8, 8);",
        (const char *const[]){"ADD", "0.2 0.2 0.2 0.2", "0.8 0.8 0.8 0.8", "51 0 0 10", NULL});
}

static void it_says_when_the_pixel_cannot_be_judged(void **state) {
    (void)state;
    assert_explanation("glCopyPixels(-8, 0, 8, 8, GL_COLOR);",
                       (const char *const[]){"cannot be judged", "outside the window", NULL});
}

/* 0xf0 ^ 0x3c is 0xcc. */
static void it_names_the_logic_operation_and_the_mask(void **state) {
    (void)state;
    assert_explanation("glColor4ub(240, 0, 0, 9); glRecti(0, 0, 8, 8); glColorMask(1, 1, 1, 0);"
                       "glEnable(GL_COLOR_LOGIC_OP); glLogicOp(GL_XOR);"
                       "glColor4ub(60, 0, 0, 1); glRecti(0, 0, 8, 8);",
                       (const char *const[]){"logic operation    XOR", "240 0 0 9",
                                             "keeps the old alpha", "204 0 0 9", NULL});
}

#define PLANE(number, equation)                                                                    \
    "glClipPlane(GL_CLIP_PLANE" #number ", (const GLdouble[]){" equation "});"                     \
    "glEnable(GL_CLIP_PLANE" #number ");"

/* The pixel's centre is (5.5, 3.5). */
static void it_says_what_removed_a_draw_that_would_cover_the_pixel(void **state) {
    (void)state;
    static const struct {
        const char *calls, *removers;
    } cases[] = {
        {PLANE(0, "1, 0, 0, -1") PLANE(2, "1, 0, 0, -6"), "GL_CLIP_PLANE2\n"},
        {PLANE(1, "0, -1, 0, 2") "glEnable(GL_SCISSOR_TEST); glScissor(0, 0, 5, 8);",
         "GL_CLIP_PLANE1 and the scissor test\n"},
        {"glEnable(GL_CULL_FACE); glFrontFace(GL_CW);", "culling\n"},
        {"glTranslatef(0, 0, 50);", "the near or the far plane\n"},
        {"glViewport(6, 0, 16, 16); glTranslatef(-4, 0, 0);", "a side of the view volume\n"},
        {"GLubyte none[128] = {0}; glPolygonStipple(none); glEnable(GL_POLYGON_STIPPLE);",
         "the polygon stipple\n"},
        {"glPolygonMode(GL_FRONT, GL_LINE); glLineWidth(10); glEnable(GL_LINE_STIPPLE);"
         "glLineStipple(1, 0); glTranslatef(1, 1, 0);",
         "the line stipple\n"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char calls[512], removed[128];
        snprintf(calls, sizeof calls, "%s\nglRecti(9, 9, 12, 12);\nglRecti(0, 0, 8, 8);",
                 cases[i].calls);
        snprintf(removed, sizeof removed, "0 0 0 0\nline 4: glRecti(0, 0, 8, 8);\n  %-18s %s",
                 "removed by", cases[i].removers);
        assert_explanation(calls, (const char *const[]){removed, "result", NULL});
    }
}

static void it_says_what_removed_a_draw_in_a_display_list(void **state) {
    (void)state;
    assert_explanation(
        "glNewList(1, GL_COMPILE); glEnable(GL_CULL_FACE); glRecti(8, 0, 0, 8);"
        "glDisable(GL_CULL_FACE); glEndList();\nglCallList(1);",
        (const char *const[]){"line 3: glCallList(1);\n  removed by         culling\n"
                              "result",
                              NULL});
}

static void it_says_how_narrowly_an_edge_misses(void **state) {
    (void)state;
    assert_explanation(
        "glRectf(5.625, 0, 8, 8);",
        (const char *const[]){"line 2: glRectf", "centre by 0.125 of a pixel\nresult", NULL});
}

static void it_tells_of_a_point_or_a_line_that_comes_near(void **state) {
    (void)state;
    assert_explanation(
        "glBegin(GL_POINTS); glVertex2f(6.125, 3.5); glVertex2f(9, 3.5); glEnd();\n"
        "glBegin(GL_LINES); glVertex2f(0, 4.25); glVertex2f(16, 4.25); glEnd();",
        (const char *const[]){
            "a point misses     the pixel's centre by 0.125 of a pixel\nline 3",
            "a line passes      0.75 of a pixel from the centre, and may cover it\nresult", NULL});
}

/* The corner at the pixel comes from the plane, and is there in each way to split the quad. */
static void it_gives_a_primitives_lights_once(void **state) {
    (void)state;
    assert_explanation(
        PLANE(0, "-1, 0, 0, 5.5") "glEnable(GL_LIGHTING); glShadeModel(GL_FLAT); "
                                  "glPolygonMode(GL_FRONT, GL_POINT); glRectf(1, 3.5, 12, 12);",
        (const char *const[]){"12.0f);\n  lit vertex         1 3.5 0, front material\n"
                              "    eye position     -0.875 -0.5625 -1\n"
                              "    eye normal       0 0 0.5\n"
                              "    emission         0 0 0\n"
                              "    scene ambient    10.2 10.2 10.2\n"
                              "    primary          10.2 10.2 10.2 255\n  primary colour",
                              NULL});
}

static void it_says_that_an_undefined_term_may_be_anything(void **state) {
    (void)state;
    assert_explanation(
        "glEnable(GL_LIGHTING); glEnable(GL_LIGHT0); glNormal3f(NAN, 0, 0); glRecti(0, 0, 8, 8);",
        (const char *const[]){"eye normal       any any any\n", "n.VP any\n", NULL});
}

/* The light is 5 away along (0, 3, 4), so n . VP is 0.8, and the diffuse term 0.5 * 0.8 * 0.8. */
static void it_gives_each_lights_terms(void **state) {
    (void)state;
    assert_explanation(
        "glEnable(GL_LIGHTING); glEnable(GL_LIGHT3); glShadeModel(GL_FLAT); glLoadIdentity();"
        "glLightfv(GL_LIGHT3, GL_POSITION, (const GLfloat[]){0, 6, 4, 1});"
        "glLightfv(GL_LIGHT3, GL_DIFFUSE, (const GLfloat[]){1, 0, 0, 1});"
        "glLightf(GL_LIGHT3, GL_LINEAR_ATTENUATION, 0.2);\n"
        "glBegin(GL_TRIANGLES); glVertex2i(-3, -1); glVertex2i(3, -1); glVertex2i(0, 3); glEnd();",
        (const char *const[]){"line 3: glBegin(GL_TRIANGLES);\n  lit vertex         0 3 0, front",
                              "eye normal       0 0 1\n", "scene ambient    10.2 10.2 10.2\n",
                              "GL_LIGHT3", "attenuation 0.5, spot 1, n.VP 0.8\n", "diffuse",
                              "81.6 0 0\n", "primary          91.8 10.2 10.2 255\n  primary colour",
                              NULL});
}

static void it_follows_a_pixel_that_was_copied_from_another(void **state) {
    (void)state;
    assert_explanation("glColor3ub(7, 8, 9); glRecti(8, 8, 16, 16); glWindowPos2i(0, 0);"
                       "glCopyPixels(8, 8, 8, 8, GL_COLOR);",
                       (const char *const[]){"result               7 8 9 255", NULL});
}

static void it_refuses_a_pixel_outside_the_target(void **state) {
    (void)state;
    Scene *scene = trial_scene("");
    Problem problem;
    assert_false(scene_explain(scene, TRIAL_SIZE, 0, stdout, &problem));
    assert_string_equal(problem.text, "pixel (16, 0) is outside the 16 x 16 target");
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_lists_texels_with_their_weights_and_the_environments_result),
        cmocka_unit_test(it_gives_each_fragment_its_own_line_and_its_tests),
        cmocka_unit_test(it_shows_blend_factors),
        cmocka_unit_test(it_says_when_the_pixel_cannot_be_judged),
        cmocka_unit_test(it_names_the_logic_operation_and_the_mask),
        cmocka_unit_test(it_says_what_removed_a_draw_that_would_cover_the_pixel),
        cmocka_unit_test(it_says_what_removed_a_draw_in_a_display_list),
        cmocka_unit_test(it_says_how_narrowly_an_edge_misses),
        cmocka_unit_test(it_tells_of_a_point_or_a_line_that_comes_near),
        cmocka_unit_test(it_says_that_an_undefined_term_may_be_anything),
        cmocka_unit_test(it_gives_a_primitives_lights_once),
        cmocka_unit_test(it_gives_each_lights_terms),
        cmocka_unit_test(it_follows_a_pixel_that_was_copied_from_another),
        cmocka_unit_test(it_refuses_a_pixel_outside_the_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
