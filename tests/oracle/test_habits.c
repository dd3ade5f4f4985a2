/* Pictures that the specification allows, made by its formulas, are right under one habit. */
#include <math.h>
#include <string.h>

#include "oracle/judge/leeway/habits_text.h"
#include "tests/oracle/trial.h"

#define FILL "glRecti(0, 0, 16, 16);"
#define NO_DITHER "glDisable(GL_DITHER);"
#define SLOPE                                                                                      \
    "glBegin(GL_TRIANGLES); glVertex3f(0, 0, 0.1); glVertex3f(32, 0, 0.9); glVertex3f(0, 32, "     \
    "0.4); glEnd();"
#define LINE "glBegin(GL_LINES); glVertex2f(1.5, 8.5); glVertex2f(14.5, 8.5); glEnd();"
#define DOT "glBegin(GL_POINTS); glVertex2f(8.5, 8.5); glEnd();"
#define FLAG "glTranslatef(8, 8, 0); glRotated(ANGLE, 0, 0, 1); glRecti(1, 1, 6, 3);"
#define RAMP                                                                                       \
    "glBegin(GL_QUADS); glColor3f(0, 0, 0); glVertex2i(0, 16); glVertex2i(0, 0); glColor3f(1, 0, " \
    "0); glVertex2i(16, 0); glVertex2i(16, 16); glEnd();"

#define LINEAR_FOG                                                                                 \
    "glLoadIdentity(); glMatrixMode(GL_PROJECTION); glOrtho(0, 16, 0, 16, -1, 1); "                \
    "glEnable(GL_FOG); glFogi(GL_FOG_MODE, GL_LINEAR); glFogf(GL_FOG_END, 40); glColor3f(1, 0, "   \
    "0);"
#define SHORT_NORMAL                                                                               \
    "glLoadIdentity(); glEnable(GL_LIGHTING); glEnable(GL_LIGHT0); glNormal3f(0, 0, 0.5);"

/* The model-view matrix takes z = 0 to itself, and makes w = 1 + x / 2. It takes the plane (0.6, 0,
 * 0.8, -0.3), through the dot, to (0.75, 0, 0.8, -0.3). */
#define LEANING_DOT(normal)                                                                        \
    "glLoadIdentity(); glEnable(GL_LIGHTING); glEnable(GL_LIGHT0); glLightfv(GL_LIGHT0, "          \
    "GL_POSITION, (const GLfloat[]){1, 0, 0, 0});"                                                 \
    "glLoadMatrixf((const GLfloat[]){1, 0, 0, 0.5, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}); "         \
    "glNormal3f(" normal "); glBegin(GL_POINTS); glVertex2f(0.5, 0.1); glEnd();"

typedef struct Example {
    const char *name, *asked;
    const char *drawn;        /* as spangl draws this, or for NULL what was asked */
    int (*red)(int x, int y); /* NULL, or what takes the place of that picture's red */
    const char *habits;       /* that make it right */
} Example;

static int zero(int x, int y) {
    return 0 * (x + y);
}

static int chequered(int x, int y) {
    return 100 + (x + y) % 2;
}

/* Across each row of a square, from an edge that is all 0 to one that rises to 255. */
static int by_scan_lines(int x, int y) {
    return (int)lround(255 * (x + 0.5) / 16 * (y + 0.5) / 16);
}

static int by_distance(int x, int y) {
    return (int)lround(255 * (1 - hypot(x + 0.5, y + 0.5) / 40));
}

/* They lie at 0, 32 and 32. */
static int by_distance_of_vertices(int x, int y) {
    return (int)lround(255 * (1 - (x + y + 1.0) / 40));
}

static const Example EXAMPLES[] = {
    {"4.1.9 truncates", NO_DITHER "glColor3f(0.003, 0, 0);" FILL, NULL, zero, "store=truncated"},
    {"4.2.3 clears so too", NO_DITHER "glClearColor(0.003, 0, 0, 0); glClear(GL_COLOR_BUFFER_BIT);",
     NULL, zero, "clear=truncated"},
    {"4.1.9 dithers", "glColor3f(100.3 / 255, 0, 0);" FILL, NULL, chequered, "dither=when-enabled"},
    {"2.14.9 allows alpha more bits",
     "glEnable(GL_ALPHA_TEST); glAlphaFunc(GL_GREATER, 0.4); glColor4f(1, 1, 1, 0.401);" FILL,
     "glColor4f(1, 1, 1, 0.401);" FILL, NULL, "alpha-test=finer"},
    {"3.5.1 scans lines",
     "glBegin(GL_QUADS); glColor3f(0, 0, 0); glVertex2i(0, 16); glVertex2i(0, 0); glVertex2i(16, "
     "0); glColor3f(1, 0, 0); glVertex2i(16, 16); glEnd();",
     NULL, by_scan_lines, "polygons=scan-lines"},
    {"appendix A lets blending move depths",
     "glEnable(GL_DEPTH_TEST);" SLOPE
     "glEnable(GL_BLEND); glBlendFunc(GL_ZERO, GL_ZERO); glDepthFunc(GL_EQUAL);" SLOPE,
     FILL, NULL, "depths=vary-with-enables"},
    {"even under the factors that change nothing",
     "glEnable(GL_DEPTH_TEST);" SLOPE
     "glEnable(GL_BLEND); glColor3f(0, 1, 0); glDepthFunc(GL_EQUAL);" SLOPE,
     FILL, NULL, "depths=vary-with-enables"},
    {"3.4.2 limits a line's width", "glLineWidth(3);" LINE, LINE, NULL, "widest-line=1"},
    {"3.3.1 limits a point's", "glPointSize(7);" DOT, "glPointSize(3);" DOT, NULL,
     "widest-point=3"},
    {"3.8.1 leaves the bits open", TWO_TEXELS("100, 200", "GL_NEAREST") TEXTURED_QUAD,
     TWO_TEXELS("102, 204", "GL_NEAREST") TEXTURED_QUAD, NULL, "luminance-texels=4444"},
    /* e^0 is 1, and e^-8 is 0.0003. */
    {"3.10 fogs vertices",
     "glEnable(GL_FOG); glFogi(GL_FOG_COORD_SRC, GL_FOG_COORD); glColor3f(1, 0, 0); "
     "glBegin(GL_QUADS); glFogCoordf(8); glVertex2i(0, 16); glVertex2i(0, 0); glFogCoordf(0); "
     "glVertex2i(16, 0); glVertex2i(16, 16); glEnd();",
     RAMP, NULL, "fog=vertices"},
    {"3.10 fogs by the true distance", LINEAR_FOG FILL, NULL, by_distance, "fog-distance=radial"},
    {"or by that of the vertices",
     LINEAR_FOG "glBegin(GL_TRIANGLES); glVertex2i(0, 0); glVertex2i(32, 0); glVertex2i(0, 32);"
                "glEnd();",
     NULL, by_distance_of_vertices, "fog-distance=radial-at-vertices"},
    {"2.11.3 lets rescaling normalize", SHORT_NORMAL "glEnable(GL_RESCALE_NORMAL);" FILL,
     SHORT_NORMAL "glEnable(GL_NORMALIZE);" FILL, NULL, "rescale=normalizes"},
    {"and takes a normal as a plane", LEANING_DOT("0.6, 0, 0.8"), LEANING_DOT("0.75, 0, 0.8"), NULL,
     "normals=planes"},
    /* 1.14e9 degrees are 19896753.47 radians, and the nearest binary32 is 19896754: 270.21
       degrees. */
    {"2.1.1 rounds an angle", "double ANGLE = 1.14e9;" FLAG, "double ANGLE = 270.21;" FLAG, NULL,
     "huge-angles=rounded"},
};

static Verdict verdict_on(const Example *example, DriverHabits habits, bool fits) {
    Scene *scene = trial_scene(example->asked);
    Scene *drawn = trial_scene(example->drawn ? example->drawn : example->asked);
    Picture picture = trial_picture(drawn, NULL);
    for (int i = 0; example->red && i < TRIAL_SIZE * TRIAL_SIZE; i++) {
        const int x = i % TRIAL_SIZE, y = i / TRIAL_SIZE;
        *picture_window_pixel(&picture, x, y) = (uint8_t)example->red(x, y);
    }
    const Verdict verdict = trial_plea(scene, &picture, habits, (Plea){.fits = fits});
    assert_int_equal(verdict.counts[PIXEL_UNJUDGED], 0);
    picture_free(&picture);
    scene_destroy(drawn);
    scene_destroy(scene);
    return verdict;
}

static int64_t faulty_pixels(const Example *example, const char *text) {
    DriverHabits habits = own_habits();
    assert_true(habits_from_text(text, &habits));
    const Verdict verdict = verdict_on(example, habits, false);
    return (int64_t)TRIAL_SIZE * TRIAL_SIZE - verdict.counts[PIXEL_ALLOWED];
}

static void it_is_right_under_its_habit_and_a_lone_picture_shows_that(void **state) {
    const Example *example = *state;
    assert_true(faulty_pixels(example, "") > 0);
    assert_int_equal(faulty_pixels(example, example->habits), 0);
    const DriverHabits unknown = {0};
    const Verdict verdict = verdict_on(example, unknown, true);
    assert_int_equal(verdict.counts[PIXEL_ALLOWED], TRIAL_SIZE * TRIAL_SIZE);
    assert_string_equal(habits_assumed(&verdict.habits, &unknown).text, example->habits);
}

static void a_driver_is_held_to_its_habit(void **state) {
    const Example *example = *state;
    assert_true(faulty_pixels(&(Example){.asked = example->asked}, example->habits) > 0);
}

static void a_width_that_was_gauged_is_not_taken_for_too_wide(void **state) {
    (void)state;
    DriverHabits habits = {0};
    assert_true(habits_from_text("widest-point=9-or-more", &habits));
    const Example narrow = {.asked = "glPointSize(7);" DOT, .drawn = "glPointSize(3);" DOT};
    const Example wide = {.asked = "glPointSize(13);" DOT, .drawn = "glPointSize(10);" DOT};
    assert_true(verdict_on(&narrow, habits, true).counts[PIXEL_WRONG] > 0);
    assert_int_equal(verdict_on(&wide, habits, true).habits.value[HABIT_WIDEST_POINT], 10);
}

static void assert_red(const char *habits_text, const char *calls, uint8_t low, uint8_t high) {
    DriverHabits habits = own_habits();
    assert_true(habits_from_text(habits_text, &habits));
    Scene *scene = trial_scene(calls);
    AllowedValues allowed;
    assert_true(judge_one_pixel(scene_drawing(scene), &habits, 3, 3, &allowed));
    assert_int_equal(allowed.count, 1);
    assert_int_equal((uint8_t)allowed.ranges[0].low, low);
    assert_int_equal((uint8_t)allowed.ranges[0].high, high);
    scene_destroy(scene);
}

/* 228 is 27.72 of 31. 249 is 30.27, and has 31 as its top bits. The levels 27, 28, 30 and 31 are
 * the bytes 222, 230, 247 and 255. */
static void a_buffer_of_five_bits_rounds_in_three_ways(void **state) {
    (void)state;
    assert_red("color-bits=5650", "glColor3ub(228, 0, 0);" FILL, 230, 230);
    assert_red("color-bits=5650 store=truncated", "glColor3ub(228, 0, 0);" FILL, 222, 222);
    assert_red("color-bits=5650", "glColor3ub(249, 0, 0);" FILL, 247, 247);
    assert_red("color-bits=5650 store=top-bits", "glColor3ub(249, 0, 0);" FILL, 255, 255);
}

/* 28 XOR 31 is 3, which is the byte 25. */
static void a_logical_operation_works_on_the_buffers_bits(void **state) {
    (void)state;
    assert_red("color-bits=5650",
               "glColor3ub(230, 0, 0);" FILL
               "glEnable(GL_COLOR_LOGIC_OP); glLogicOp(GL_XOR); glColor3f(1, 0, 0);" FILL,
               25, 25);
}

/* Section 4.1.8. */
static void a_buffer_without_alpha_blends_as_if_it_were_1(void **state) {
    (void)state;
    const char *calls =
        "glEnable(GL_BLEND); glBlendFunc(GL_DST_ALPHA, GL_ZERO); glColor4ub(90, 0, 0, 0);" FILL;
    assert_red("", calls, 0, 0);
    assert_red("color-bits=8880", calls, 90, 90);
}

static int ramp_off_by_one(int x, int y) {
    return (int)lround(255 * (x + 0.5) / 16) + (y % 2 ? 1 : -1);
}

static int ramp_off_by_two(int x, int y) {
    return (int)lround(255 * (x + 0.5) / 16) + 2 + 0 * y;
}

/* The ramp's values lie up to 15/32 from a whole number. */
static void an_error_under_two_is_imprecise_and_one_of_two_is_wrong(void **state) {
    (void)state;
    Verdict verdict =
        verdict_on(&(Example){.asked = NO_DITHER RAMP, .red = ramp_off_by_one}, own_habits(), true);
    assert_int_equal(verdict.counts[PIXEL_WRONG], 0);
    assert_int_equal(verdict.stages, 1 << PRECISION_INTERPOLATION);
    assert_float_equal(verdict.habits.imprecision[PRECISION_INTERPOLATION], 1.47, 0.13);
    assert_false(imprecision_fails(&verdict.habits, PRECISION_INTERPOLATION));
    verdict = verdict_on(&(Example){.asked = NO_DITHER RAMP, .red = ramp_off_by_two},
                         (DriverHabits){0}, true);
    assert_true(verdict.counts[PIXEL_WRONG] > 0);
}

static void hidden_alpha_is_not_compared(void **state) {
    (void)state;
    const Example example = {.asked = "glColor4f(1, 0, 0, 0.3);" FILL,
                             "glColor4f(1, 0, 0, 1);" FILL};
    assert_true(verdict_on(&example, (DriverHabits){0}, true).counts[PIXEL_WRONG] > 0);
    assert_int_equal(
        verdict_on(&example, (DriverHabits){.hides_alpha = true}, false).counts[PIXEL_WRONG], 0);
}

static void habits_survive_as_text(void **state) {
    (void)state;
    const char *text = "color-bits=5650! widest-line=7 store=top-bits rgba8-texels=4444-truncated "
                       "blending-error=1.375! positions-error=0.03125";
    DriverHabits habits = {0};
    assert_true(habits_from_text(text, &habits));
    assert_string_equal(habits_to_text(&habits).text, text);
    static const char *const mistakes[] = {
        "store", "store=", "store=!", "store=2", "shop=nearest", "fog-error=nan", "depth-bits=-1"};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        assert_false(habits_from_text(mistakes[i], &habits));
    }
}

/* The habits that only add to what is allowed have no such test. */
int main(void) {
    struct CMUnitTest tests[2 * COUNT_OF(EXAMPLES) + 7] = {
        cmocka_unit_test(a_width_that_was_gauged_is_not_taken_for_too_wide),
        cmocka_unit_test(a_buffer_of_five_bits_rounds_in_three_ways),
        cmocka_unit_test(a_logical_operation_works_on_the_buffers_bits),
        cmocka_unit_test(a_buffer_without_alpha_blends_as_if_it_were_1),
        cmocka_unit_test(an_error_under_two_is_imprecise_and_one_of_two_is_wrong),
        cmocka_unit_test(hidden_alpha_is_not_compared),
        cmocka_unit_test(habits_survive_as_text),
    };
    size_t count = 7;
    for (const Example *each = EXAMPLES; each < EXAMPLES + COUNT_OF(EXAMPLES); each++) {
        tests[count++] = (struct CMUnitTest){
            each->name, it_is_right_under_its_habit_and_a_lone_picture_shows_that,
            .initial_state = (void *)each};
        if (!strstr(each->habits, "dither") && !strstr(each->habits, "depths")) {
            tests[count++] = (struct CMUnitTest){each->habits, a_driver_is_held_to_its_habit,
                                                 .initial_state = (void *)each};
        }
    }
    return _cmocka_run_group_tests("habits", tests, count, NULL, NULL);
}
