/* What is said of failures. No bug here is made by a mutation: each is planted in the model, or is
 * written by hand as the scene that a driver with that bug draws. */
#include <stdlib.h>

#include "tests/conform/faulty_driver.h"
#include "tests/oracle/trial.h"
#include "tools/conform/diagnosis/diagnoser.h"
#include "tools/scenes/suite/suite.h"

/* Each cause once, on a line of its own; an explanation's starts with an asterisk. */
typedef struct Causes {
    char text[4096];
} Causes;

static Causes causes_of(Diagnoser *diagnoser, const Scene *scene, Picture picture) {
    const Standard standard = {.habits = own_habits()};
    Cause *causes = calloc(scene->case_count, sizeof *causes);
    Problem problem;
    assert_true(
        diagnose(diagnoser, &(Evidence){scene, &picture, &standard, NULL, NULL}, causes, &problem));
    Causes all = {""};
    for (size_t i = 0; i < scene->case_count; i++) {
        char line[CAUSE_SIZE + 2];
        snprintf(line, sizeof line, "%s%s\n", causes[i].kind == CAUSE_EXPLANATION ? "*" : "",
                 causes[i].text);
        if (causes[i].kind != CAUSE_NONE && !strstr(all.text, line)) {
            strncat(all.text, line, sizeof all.text - strlen(all.text) - 1);
        }
    }
    free(causes);
    picture_free(&picture);
    return all;
}

static Scene *suite_scene(const char *name) {
    Problem problem;
    Scene *scene = suite_record(suite_find(name), &problem);
    assert_non_null(scene);
    return scene;
}

static Causes causes_of_fault(Diagnoser *diagnoser, const char *name, const Fault *fault) {
    Scene *scene = suite_scene(name);
    Picture picture;
    Problem problem;
    assert_true(faulty_driver_draw(scene, fault, &picture, &problem));
    const Causes causes = causes_of(diagnoser, scene, picture);
    scene_destroy(scene);
    return causes;
}

static const Fault *fault_named(const char *name) {
    const Fault *const tables[] = {geometry_faults, texturing_faults, fragment_faults, NULL};
    for (size_t i = 0; tables[i]; i++) {
        for (const Fault *fault = tables[i]; fault->scene; fault++) {
            if (strcmp(fault->name, name) == 0) {
                return fault;
            }
        }
    }
    fail_msg("no fault is called '%s'", name);
    return NULL;
}

static Causes causes_of_planted(const char *name) {
    const Fault *fault = fault_named(name);
    Diagnoser *diagnoser = diagnoser_create();
    const Causes causes = causes_of_fault(diagnoser, fault->scene, fault);
    diagnoser_destroy(diagnoser);
    return causes;
}

static void a_planted_fault_has_one_cause_in_all_its_cases(void **state) {
    (void)state;
    static const char *const expected[][2] = {
        {"a shared edge is drawn twice",
         "*doubled-edges (a pixel centre on an edge between two triangles is drawn by both)\n"},
        {"the depth range is fixed", "*as if glDepthRange were ignored\n"},
        {"the sixth clip plane does nothing", "*as if GL_CLIP_PLANE5 were off\n"},
        {"points have one size", "*as if glPointSize were ignored\n"},
        {"lines have one width", "*as if glLineWidth were ignored\n"},
        {"CLAMP is CLAMP_TO_EDGE", "*as if glTexParameter treated CLAMP as CLAMP_TO_EDGE\n"},
        {"t wraps as s does",
         "*as if glTexParameter's GL_TEXTURE_WRAP_T followed GL_TEXTURE_WRAP_S\n"},
        {"BASE_LEVEL is ignored", "*as if glTexParameter's GL_TEXTURE_BASE_LEVEL were ignored\n"},
        {"a sub-image is lost", "*as if glTexSubImage2D were ignored\n"},
        {"EXP2 fog is EXP", "*as if glFog's GL_FOG_MODE were EXP, not EXP2\n"},
        {"depth's LEQUAL is LESS", "*as if the depth function were LESS, not LEQUAL\n"},
        {"a depth failure counts as a pass",
         "*as if the depth-fail operation were the depth-pass operation\n"},
        {"alpha takes the colour's factors",
         "*as if glBlendFuncSeparate's last two arguments were its first two\n"},
        {"one factor pair is wrong", "*as if the destination factor were CONSTANT_ALPHA, not "
                                     "CONSTANT_COLOR (but not in every case)\n"},
        {"alpha is never masked", "only alpha is wrong\n"},
        {"a lit colour is off by 2", "only green is wrong\n"},
        {"pixel centres are at integers",
         "only pixels on edges are wrong (each has a neighbour's colour)\n"},
    };
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(causes_of_planted(expected[i][0]).text, expected[i][1]);
    }
}

/* In each, some mutation or deviation happens to fit a case or two. */
static void a_fault_that_nothing_gives_is_not_explained(void **state) {
    (void)state;
    static const char *const names[] = {
        "vertices are 1/8 pixel out",      "vertices snap to 1/4 pixel",
        "the alpha reference is off by 2", "the scissor box is a row short",
        "a clear ignores the mask",        "the stencil test has no mask",
        "the blend colour is off by 2",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Causes causes = causes_of_planted(names[i]);
        if (strchr(causes.text, '*')) {
            fail_msg("%s: %s", names[i], causes.text);
        }
    }
}

/* With the modelview matrix left free. */
static Scene *scene_in_pixels(const char *calls) {
    char text[2048];
    snprintf(text, sizeof text,
             "glLoadIdentity(); glMatrixMode(GL_PROJECTION); glOrtho(0, 16, 0, 16, 1, -1);"
             "glMatrixMode(GL_MODELVIEW); %s",
             calls);
    return trial_scene(text);
}

static Causes causes_of_drawn(Diagnoser *diagnoser, const char *asked, const char *drawn) {
    Scene *meant = scene_in_pixels(asked), *buggy = scene_in_pixels(drawn);
    const Causes causes = causes_of(diagnoser, meant, trial_picture(buggy, NULL));
    scene_destroy(meant);
    scene_destroy(buggy);
    return causes;
}

#define LIT "glEnable(GL_LIGHTING); glEnable(GL_LIGHT0);"
#define TURN "glRotatef(40, 0, 0, 1);"
#define LIGHT "glLightfv(GL_LIGHT0, GL_POSITION, (GLfloat[]){9, 2, 3, 1});"
#define PLANE "glClipPlane(GL_CLIP_PLANE0, (GLdouble[]){1, -3, 0, 7}); glEnable(GL_CLIP_PLANE0);"
#define FILL "glRecti(0, 0, 16, 16);"
#define BARE_TEXELS                                                                                \
    "GLubyte texels[] = {40, 200}; glEnable(GL_TEXTURE_2D); glColor3ub(250, 90, 160);"             \
    "glTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE, 2, 1, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, "       \
    "texels);"
#define MIN_FILTER(name) "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, " name ");"
#define SPLAYED(x0, y0, x1, y1)                                                                    \
    "glLightfv(GL_LIGHT0, GL_POSITION, (GLfloat[]){1, 2, 1, 0}); glRotatef(90, 0, 0, 1);"          \
    "glNormal3f(" #x0 ", " #y0 ", 0.8); glRecti(0, -8, 16, 0);"                                    \
    "glNormal3f(" #x1 ", " #y1 ", 0.6); glRecti(0, -16, 16, -8);"

#define BEHIND "glEnable(GL_DEPTH_TEST); glColor3f(1, 0, 0); glTranslatef(0, 0, 0.5);" FILL

static void a_skipped_step_is_named(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {LIT TURN LIGHT FILL, LIT LIGHT TURN FILL,
         "glLight's GL_POSITION skipped the modelview matrix"},
        {TURN PLANE FILL, PLANE TURN FILL, "glClipPlane skipped the modelview matrix"},
        {LIT SPLAYED(0.6, 0, 0, 0.8), LIT SPLAYED(0, -0.6, 0.8, 0),
         "normals skipped the modelview matrix"},
        {TWO_TEXELS("0, 160", "GL_LINEAR") "glMatrixMode(GL_TEXTURE);" TURN
                                           "glScalef(2, 3, 1);" TEXTURED_QUAD,
         TWO_TEXELS("0, 160", "GL_LINEAR") TEXTURED_QUAD, "there were no texture matrix"},
        {BARE_TEXELS TEXTURED_QUAD, BARE_TEXELS MIN_FILTER("GL_LINEAR") TEXTURED_QUAD,
         "an incomplete texture were sampled, at its base level"},
        {BARE_TEXELS "glRecti(0, 0, 9, 9);", "glColor3f(0, 0, 0); glRecti(0, 0, 9, 9);",
         "an incomplete texture were sampled, and gave black"},
        {"glRecti(0, 0, 9, 9);" BEHIND, "glEnable(GL_DEPTH_TEST); glRecti(0, 0, 9, 9);" BEHIND,
         "depth were written while GL_DEPTH_TEST is off"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnoser *diagnoser = diagnoser_create();
        assert_contains(causes_of_drawn(diagnoser, cases[i][0], cases[i][1]).text, cases[i][2]);
        diagnoser_destroy(diagnoser);
    }
}

#define FOG "glEnable(GL_FOG); glFogf(GL_FOG_DENSITY, 2); glTranslatef(0, 0, 0.5);"
#define RAMP(mode)                                                                                 \
    TWO_TEXELS("0, 160", "GL_LINEAR")                                                              \
    "glColor3ub(20, 50, 90);"                                                                      \
    "glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, " mode ");" TEXTURED_QUAD

static void a_known_bug_does_not_hide_a_second_in_the_same_pixels(void **state) {
    (void)state;
    Diagnoser *diagnoser = diagnoser_create();
    assert_string_equal(causes_of_drawn(diagnoser, FOG FILL, FILL).text,
                        "*as if GL_FOG were off\n");
    assert_string_equal(causes_of_drawn(diagnoser, FOG RAMP("GL_ADD"), RAMP("GL_REPLACE")).text,
                        "*as if GL_FOG were off, and glTexEnv's GL_TEXTURE_ENV_MODE were REPLACE, "
                        "not ADD\n");
    diagnoser_destroy(diagnoser);
}

#define SUM(color) "glEnable(GL_BLEND); glBlendFunc(GL_ONE, GL_ONE); glColor4ub(" color ", 0);" FILL
#define HALF_RED "glColor3f(0.5, 0, 0);" FILL

/* Half and half is 255 or 256, so a sum that wraps round is at either end, and not between. */
static void a_deviation_that_allows_anything_explains_nothing(void **state) {
    (void)state;
    Diagnoser *diagnoser = diagnoser_create();
    const Causes vague =
        causes_of_drawn(diagnoser, HALF_RED SUM("128, 0, 0"), "glColor3ub(77, 0, 0);" FILL);
    assert_null(strstr(vague.text, "wrapping-blend"));
    const Causes exact = causes_of_drawn(diagnoser, "glColor3ub(200, 0, 0);" FILL SUM("133, 0, 0"),
                                         "glColor3ub(77, 0, 0);" FILL);
    assert_contains(exact.text, "wrapping-blend");
    diagnoser_destroy(diagnoser);
}

#define TINTED(texels)                                                                             \
    TWO_TEXELS(texels, "GL_NEAREST")                                                               \
    "glColor3ub(250, 90, 160); glMultiTexCoord4f(GL_TEXTURE0, 0.25, 0.5, 0, 1);" FILL

/* With q at 0 the judge allows any texel, so that would fit every wrong texture. */
static void a_rare_mutation_is_not_believed_for_what_it_leaves_undefined(void **state) {
    (void)state;
    Scene *asked = scene_in_pixels(TINTED("40, 200")), *drawn = scene_in_pixels(TINTED("77, 99"));
    Picture picture = trial_picture(drawn, NULL);
    const Standard standard = {.habits = own_habits()};
    Mutation no_q = mutation_of(MUTATION_FIX, CALL_MULTI_TEX_COORD4F);
    no_q.slot = 4;
    const Cause cause = cause_of_mutations(&no_q, 1, false, "");
    assert_contains(cause.text, "q were always 0");
    assert_false(cause_holds(&cause, &(Evidence){asked, &picture, &standard, NULL, NULL}));
    picture_free(&picture);
    scene_destroy(asked);
    scene_destroy(drawn);
}

static void upside_down(Picture *picture) {
    picture_flip(picture);
}

static void blue_first(Picture *picture) {
    for (uint8_t *p = picture->pixels; p < picture->pixels + picture_bytes(picture); p += 4) {
        const uint8_t red = p[0];
        p[0] = p[2];
        p[2] = red;
    }
}

static void black(Picture *picture) {
    memset(picture->pixels, 0, picture_bytes(picture));
}

static void the_slips_of_a_new_adapter_come_with_advice(void **state) {
    (void)state;
    static const struct {
        void (*slip)(Picture *picture);
        const char *cause, *advice;
    } cases[] = {
        {upside_down, "*as if the picture were upside down", "bottom row first"},
        {blue_first, "*as if red and blue were exchanged", "as red, green, blue and alpha"},
        {black, "the whole picture is black", "the one that is read"},
    };
    Scene *scene = suite_scene("transform/matrices");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnoser *diagnoser = diagnoser_create();
        Picture picture = trial_picture(scene, NULL);
        cases[i].slip(&picture);
        const Causes causes = causes_of(diagnoser, scene, picture);
        assert_contains(causes.text, cases[i].cause);
        assert_contains(causes.text, cases[i].advice);
        assert_ptr_equal(strchr(causes.text, '\n'), strrchr(causes.text, '\n'));
        diagnoser_destroy(diagnoser);
    }
    scene_destroy(scene);
}

/* A scene that is the same both ways up passes even so. */
static void a_slip_is_still_named_after_scenes_pass(void **state) {
    (void)state;
    Scene *scene = suite_scene("transform/matrices");
    Diagnoser *diagnoser = diagnoser_create();
    for (int i = 0; i < 4; i++) {
        Picture picture = trial_picture(scene, NULL);
        upside_down(&picture);
        assert_contains(causes_of(diagnoser, scene, picture).text, "upside down");
        diagnoser_note_pass(diagnoser, scene);
    }
    diagnoser_destroy(diagnoser);
    scene_destroy(scene);
}

static ModelColor alpha_halved_under_blend(const TextureUnit *unit, int32_t index,
                                           const EnvSources *sources) {
    ModelColor color = model_environment(unit, index, sources);
    color.c[ALPHA] *= unit->env.mode == ENV_BLEND ? 0.5f : 1;
    return color;
}

static void the_setting_that_sets_failures_apart_is_named(void **state) {
    (void)state;
    const Fault fault = {.environment = alpha_halved_under_blend};
    Diagnoser *diagnoser = diagnoser_create();
    assert_string_equal(causes_of_fault(diagnoser, "env/blend", &fault).text,
                        "only alpha is wrong\n");
    Scene *passing = suite_scene("env/modulate");
    diagnoser_note_pass(diagnoser, passing);
    assert_string_equal(causes_of_fault(diagnoser, "env/blend", &fault).text,
                        "only alpha is wrong where glTexEnv's GL_TEXTURE_ENV_MODE is BLEND\n");
    scene_destroy(passing);
    diagnoser_destroy(diagnoser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planted_fault_has_one_cause_in_all_its_cases),
        cmocka_unit_test(a_fault_that_nothing_gives_is_not_explained),
        cmocka_unit_test(a_skipped_step_is_named),
        cmocka_unit_test(a_known_bug_does_not_hide_a_second_in_the_same_pixels),
        cmocka_unit_test(a_deviation_that_allows_anything_explains_nothing),
        cmocka_unit_test(a_rare_mutation_is_not_believed_for_what_it_leaves_undefined),
        cmocka_unit_test(the_slips_of_a_new_adapter_come_with_advice),
        cmocka_unit_test(a_slip_is_still_named_after_scenes_pass),
        cmocka_unit_test(the_setting_that_sets_failures_apart_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
