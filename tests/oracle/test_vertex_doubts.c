/* Where a driver's vertex stage may go either way, the judge allows both and nothing else. */
#include "tests/oracle/trial.h"

#define FLOATS(...) "(const GLfloat[]){" #__VA_ARGS__ "}"
#define FILL "glRecti(0, 0, 16, 16);"
/* Eye coordinates are pixels, and only a light's own terms colour anything. */
#define LIT                                                                                        \
    "glLoadIdentity(); glMatrixMode(GL_PROJECTION); glOrtho(0, 16, 0, 16, -1, 1);"                 \
    "glMatrixMode(GL_MODELVIEW); glEnable(GL_LIGHTING); glEnable(GL_LIGHT0);"                      \
    "glLightModelfv(GL_LIGHT_MODEL_AMBIENT, " FLOATS(0, 0, 0, 1) ");"
#define DOT "glBegin(GL_POINTS); glVertex2f(5.5, 3.5); glEnd();"
#define LIGHT(name, ...) "glLightfv(GL_LIGHT0, " #name ", " FLOATS(__VA_ARGS__) ");"
#define MATERIAL(face, name, ...) "glMaterialfv(" #face ", " #name ", " FLOATS(__VA_ARGS__) ");"
/* The point lies 45 degrees off the spot's axis, and faces it. */
#define SPOT(cutoff)                                                                               \
    LIT LIGHT(GL_POSITION, 6.5, 3.5, 1, 1)                                                         \
        LIGHT(GL_SPOT_CUTOFF, cutoff) "glNormal3f(1, 0, 1); glEnable(GL_NORMALIZE);" DOT
/* With a shininess of 0, the highlight is whole wherever n . VP is positive. */
#define GRAZING(z)                                                                                 \
    LIT LIGHT(GL_POSITION, 0.6, 0.8, 0, 0) MATERIAL(GL_FRONT, GL_SPECULAR, 0.4, 0, 0, 1)           \
        MATERIAL(GL_FRONT, GL_DIFFUSE, 0, 0, 0, 1) "glNormal3f(0.8, " #z ", 0);" DOT
#define NEARLY_FAR(z) "glRotatef(1e-6, 1, 0, 0); glTranslatef(0, 0, " #z ");" FILL
/* Its corners are black, but for a red one. The near plane cuts off the top. */
#define BENT_QUAD                                                                                  \
    "glBegin(GL_QUADS); glColor3f(0, 0, 0); glVertex3f(0, 0, 0.5); glColor3f(0.8, 0, 0);"          \
    "glVertex3f(16, 0, 0.5); glColor3f(0, 0, 0); glVertex3f(16, 16, -0.5);"                        \
    "glVertex3f(0, 16, -0.5); glEnd();"
#define DART                                                                                       \
    "glBegin(GL_QUADS); glVertex2i(0, 0); glVertex2i(16, 0); glVertex2i(4, 4); glVertex2i(0, 16);" \
    "glEnd();"

#define PLANE(...)                                                                                 \
    "glClipPlane(GL_CLIP_PLANE0, (const GLdouble[]){" #__VA_ARGS__ "}); glEnable(GL_CLIP_PLANE0);"
/* The plane x = 5.484375, under a matrix that is gone by the draw. */
#define CUT_FROM(origin, d)                                                                        \
    "glPushMatrix(); glScalef(1.1, 1, 1); glTranslatef(-" #origin                                  \
    ", 0, 0);" PLANE(1, 0, 0, d) "glPopMatrix();" FILL
/* A wall 4,096 away, whose points are 512 to a pixel, and a plane through x = 5.4375 on it. */
#define DISTANT_CUT(near)                                                                          \
    "double n = " #near "; "                                                                       \
    "glMatrixMode(GL_PROJECTION); glFrustum(-n, n, -n, n, n, 9000); glMatrixMode(GL_MODELVIEW); "  \
    "glLoadIdentity();" PLANE(                                                                     \
        1, 0, 1, 5408) "glTranslatef(0, 0, -4096); glRecti(-4096, -4096, 4096, 4096);"

/* Only the corner at (5.5, 3.5) comes to the plane. */
#define TOUCHING(d)                                                                                \
    "glRotatef(1e-6, 0, 0, 1);" PLANE(                                                             \
        -1, 0, 0, d) "glPolygonMode(GL_FRONT, GL_POINT); glBegin(GL_TRIANGLES); glVertex2f(5.5, "  \
                     "3.5); glVertex2i(16, 0); glVertex2i(16, 16); glEnd();"
/* The far plane cuts an edge at (5.5, 3.5), where the depth is that of the clear. */
#define CORNER_AT_FAR                                                                              \
    "glEnable(GL_DEPTH_TEST); glPolygonMode(GL_FRONT, GL_POINT); glBegin(GL_TRIANGLES); "          \
    "glVertex3f(0.5, 3.5, 0.3); glVertex3f(15.5, 3.5, 2.4); glVertex3f(0.5, 15, 0.3); glEnd();"
/* A plane of uncertain place crosses an edge at a shallow angle, halfway from black to red. */
#define SHALLOW_CUT                                                                                \
    "glRotatef(1e-6, 0, 0, 1);" PLANE(                                                             \
        -0.001, 1, 0, -3.4945) "glPolygonMode(GL_FRONT, GL_POINT); glBegin(GL_TRIANGLES); "        \
                               "glColor3f(0, 0, 0); glVertex2f(4.5, 3.5); glColor3f(0.8, 0, 0); "  \
                               "glVertex2f(6.5, 3.5); glVertex2i(5, 16); glEnd();"

typedef struct Doubt {
    const char *name, *calls;
    int32_t x, y;
    const char *red;
} Doubt;

static const Doubt CASES[] = {
    {"inside a spot", SPOT(45.01), 5, 3, "204"},
    {"at its cut-off", SPOT(45), 5, 3, "0..204"},
    {"outside it", SPOT(44.99), 5, 3, "0"},
    {"before the specular step", GRAZING(-0.599), 5, 3, "102"},
    {"at it", GRAZING(-0.6), 5, 3, "0..102"},
    {"past it", GRAZING(-0.601), 5, 3, "0"},
    {"a zero normal", LIT "glNormal3f(0, 0, 0);" DOT, 5, 3, "0"},
    {"which is normalized", LIT "glNormal3f(0, 0, 0); glEnable(GL_NORMALIZE);" DOT, 5, 3, "0..204"},
    {"exactly on the far plane", "glTranslatef(0, 0, 1);" FILL, 5, 3, "255"},
    {"within rounding of it", NEARLY_FAR(1), 5, 3, "0 255"},
    {"clearly beyond it", NEARLY_FAR(1.0001), 5, 3, "0"},
    {"a centre 1/64 inside an edge", "glRectf(5.484375, 0, 16, 16);", 5, 3, "255"},
    {"the same, 40,000 from the origin",
     "glScalef(1.1, 1, 1); glTranslatef(-40000, 0, 0); glRectf(40004.984, 0, 40016, 16);", 5, 3,
     "0 255"},
    {"a centre 1/64 inside a plane", CUT_FROM(4, -8.9858), 5, 3, "255"},
    {"the same, given from 40,000 away", CUT_FROM(40000, -40004.9858), 5, 3, "0 255"},
    {"a distant cut", DISTANT_CUT(100), 5, 3, "255"},
    {"the same, with so near a near plane that clip coordinates blur it", DISTANT_CUT(0.02), 5, 3,
     "0 255"},
    {"a plane from a singular matrix",
     "glPushMatrix(); glScalef(1, 1, 0);" PLANE(0, 0, 1, 1) "glPopMatrix();" FILL, 5, 3, "0 255"},
    {"a normal that is not a number", LIT "glNormal3f(NAN, 0, 0);" DOT, 5, 3, "0..255"},
    {"a corner that may just pass a plane", TOUCHING(5.5), 5, 3, "0 255"},
    {"one that does not", TOUCHING(5.49), 5, 3, "0"},
    {"a corner that the far plane makes", CORNER_AT_FAR, 5, 3, "0 255"},
    {"both halves of a dart", DART, 2, 1, "255"},
    {"its notch, which one diagonal spans", DART, 6, 6, "0 255"},
    {"beyond both diagonals", DART, 12, 12, "0"},
    {"a coordinate that is not a number",
     TWO_TEXELS("9, 9", "GL_NEAREST") "glTexCoord2f(NAN, 0); glRecti(0, 0, 4, 4);", 5, 3, "0"},
};

static void it_allows_these_reds(void **state) {
    const Doubt *doubt = *state;
    assert_allowed_red(doubt->calls, doubt->x, doubt->y, doubt->red);
}

/* At (7.5, 3.5) one diagonal gives the red corner a weight of 4 / 16, and the other 7.5 / 16. */
static void a_clipped_quad_may_be_split_first_or_last(void **state) {
    (void)state;
    const AllowedValues allowed = allowed_at(BENT_QUAD, 7, 3);
    int low = 255, high = 0;
    for (int32_t i = 0; i < allowed.count; i++) {
        low = (uint8_t)allowed.ranges[i].low < low ? (uint8_t)allowed.ranges[i].low : low;
        high = (uint8_t)allowed.ranges[i].high > high ? (uint8_t)allowed.ranges[i].high : high;
    }
    assert_null(allowed.unjudged);
    assert_int_equal(low, 51);
    assert_in_range(high, 95, 96);
    assert_int_equal(wrong_pixels("", BENT_QUAD, BENT_QUAD), 0);
    assert_true(wrong_pixels("", BENT_QUAD, "") > 100);
}

/* The plane is in doubt by under 1/1000 of a pixel, which along this edge is 1 in 255 or more. */
static void a_corner_may_slide_along_its_edge(void **state) {
    (void)state;
    const AllowedValues allowed = allowed_at(SHALLOW_CUT, 5, 3);
    const int last = allowed.count - 1;
    assert_in_range((uint8_t)allowed.ranges[last].low, 92, 100);
    assert_in_range((uint8_t)allowed.ranges[last].high, 104, 112);
}

/* It is 1/512 of a pixel high, so snapping may turn it over. */
static void a_face_in_doubt_takes_either_material(void **state) {
    (void)state;
    assert_allowed_red(
        LIT "glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, 1); glNormal3f(0, 0, 0);" MATERIAL(
            GL_FRONT, GL_EMISSION, 0.2, 0, 0, 1)
            MATERIAL(
                GL_BACK, GL_EMISSION, 0.8, 0, 0,
                1) "glPolygonMode(GL_FRONT_AND_BACK, GL_POINT); glBegin(GL_TRIANGLES);"
                   "glVertex2f(5.5, 3.5); glVertex2f(15.5, 3.5); glVertex2f(10.5, 3.502); glEnd();",
        5, 3, "51 204");
}

int main(void) {
    struct CMUnitTest tests[COUNT_OF(CASES) + 3] = {
        cmocka_unit_test(a_corner_may_slide_along_its_edge),
        cmocka_unit_test(a_clipped_quad_may_be_split_first_or_last),
        cmocka_unit_test(a_face_in_doubt_takes_either_material),
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        tests[3 + i] = (struct CMUnitTest){CASES[i].name, it_allows_these_reds,
                                           .initial_state = (void *)&CASES[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
