/* Holds spangl's clipping to the judge's own, picture by picture. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/oracle/trial.h"
#include "tools/common/basics/random.h"

enum { SEEDS = 150 };

#define VIEW                                                                                       \
    "glLoadIdentity(); glMatrixMode(GL_PROJECTION); glFrustum(-1, 1, -1, 1, 1, 4); "               \
    "glMatrixMode(GL_MODELVIEW); glTranslatef(0, 0, -2);"

static void write_numbers(FILE *text, Random *random, const char *before, int count, float limit,
                          const char *after) {
    fputs(before, text);
    for (int i = 0; i < count; i++) {
        fprintf(text, "%s%.9g", i ? ", " : "", random_float(random, -limit, limit));
    }
    fputs(after, text);
}

static void write_planes(FILE *text, Random *random) {
    for (int32_t i = random_int(random, 0, 2); i > 0; i--) {
        const int32_t plane = random_int(random, 0, 5);
        fprintf(text, "glEnable(GL_CLIP_PLANE%d); glClipPlane(GL_CLIP_PLANE%d, ", plane, plane);
        write_numbers(text, random, "(const GLdouble[]){", 3, 1, ", 0.4});");
    }
}

static void write_switches(FILE *text, Random *random) {
    static const char *const SWITCHES[] = {
        ("glEnable(GL_LIGHTING); glEnable(GL_LIGHT0); glEnable(GL_COLOR_MATERIAL); "
         "glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, 1);"),
        "glEnable(GL_FOG); glFogf(GL_FOG_DENSITY, 0.3);",
        "glPolygonMode(GL_FRONT, GL_LINE);",
        "glFrontFace(GL_CW);",
    };
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        fputs(random_one_in(random, 2) ? SWITCHES[i] : "", text);
    }
}

static void write_primitives(FILE *text, Random *random) {
    write_switches(text, random);
    fprintf(text, "glBegin(%s);", random_one_in(random, 4) ? "GL_LINES" : "GL_TRIANGLES");
    for (int i = 0; i < 6; i++) {
        fprintf(text, "glEdgeFlag(%d);", !random_one_in(random, 3));
        write_numbers(text, random, "glColor3f(", 3, 1, ");");
        write_numbers(text, random, "glNormal3f(", 3, 1, ");");
        write_numbers(text, random, "glVertex3f(", 3, 3, ");");
    }
    fputs("glEnd();", text);
}

static void write_points(FILE *text, Random *random) {
    for (int i = 0; i < 4; i++) {
        write_numbers(text, random, "glBegin(GL_POINTS); glVertex3f(", 3, 2.2f, "); glEnd();");
    }
}

/* The bitmap's one bit is the pixel of the raster position. */
static void write_bitmaps(FILE *text, Random *random) {
    for (int i = 0; i < 4; i++) {
        write_numbers(text, random, "glRasterPos3f(", 3, 2.2f,
                      "); glBitmap(1, 1, 0, 0, 0, 0, (const GLubyte[]){128});");
    }
}

typedef void CallWriter(FILE *text, Random *random);

/* The caller frees it. */
static char *calls_of(CallWriter *write, uint64_t seed) {
    char *calls = NULL;
    size_t size;
    FILE *text = open_memstream(&calls, &size);
    assert_non_null(text);
    Random random = {seed};
    fputs(VIEW, text);
    write_planes(text, &random);
    write(text, &random);
    assert_int_equal(fclose(text), 0);
    return calls;
}

static void assert_allowed(CallWriter *write_asked, CallWriter *write_drawn) {
    int drawing = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        char *asked = calls_of(write_asked, seed), *drawn = calls_of(write_drawn, seed);
        if (wrong_pixels("", asked, drawn) > 0) {
            fail_msg("%s", drawn);
        }
        drawing += wrong_pixels("", asked, "") > 0;
        free(asked);
        free(drawn);
    }
    assert_true(drawing > SEEDS / 2);
}

static void clipped_primitives_keep_their_values_and_their_edges(void **state) {
    (void)state;
    assert_allowed(write_primitives, write_primitives);
}

/* Section 2.13. */
static void the_raster_position_is_clipped_as_a_point(void **state) {
    (void)state;
    assert_allowed(write_points, write_bitmaps);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clipped_primitives_keep_their_values_and_their_edges),
        cmocka_unit_test(the_raster_position_is_clipped_as_a_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
