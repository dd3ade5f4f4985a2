/* The judge takes matrices, lights and planes from spangl's state. Its ranges for them must hold
 * what the formulas of sections 2.11.2, 2.12 and 2.14.2 give: in double precision, and from a
 * driver that rounds every step to binary32. */
#include <math.h>

#include "backend/blind.h"
#include "gl_subset/api/opengl.h"
#include "gl_subset/entry/life_cycle.h"
#include "oracle/judge/vertex/transformation.h"
#include "tests/support/check.h"
#include "tools/common/basics/random.h"

enum { SEEDS = 500 };

typedef struct PaperMatrix {
    double at[4][4]; /* row, column */
} PaperMatrix;

typedef struct PaperDriver {
    bool rounds;
    Random random;
    PaperMatrix matrix;
} PaperDriver;

static const PaperMatrix PAPER_IDENTITY = {{{1}, {0, 1}, {0, 0, 1}, {0, 0, 0, 1}}};

static double kept(const PaperDriver *driver, double value) {
    return driver->rounds ? (float)value : value;
}

static PaperMatrix product(const PaperDriver *driver, PaperMatrix a, PaperMatrix b) {
    PaperMatrix result = {0};
    for (int n = 0; n < 64; n++) {
        const int row = n / 16, column = n / 4 % 4, k = 3 - n % 4;
        double *sum = &result.at[row][column];
        *sum = kept(driver, *sum + kept(driver, a.at[row][k] * kept(driver, b.at[k][column])));
    }
    return result;
}

/* Gauss and Jordan's, with the greatest pivot. */
static PaperMatrix inverse(const PaperDriver *driver, PaperMatrix m) {
    PaperMatrix result = PAPER_IDENTITY, ordered;
    int pivots[4], used = 0;
    for (int column = 0; column < 4; column++) {
        int pivot = __builtin_ctz(~(unsigned)used);
        for (int row = 0; row < 4; row++) {
            pivot = !(used >> row & 1) && fabs(m.at[row][column]) > fabs(m.at[pivot][column])
                        ? row
                        : pivot;
        }
        PaperMatrix step = PAPER_IDENTITY;
        for (int row = 0; row < 4; row++) {
            step.at[row][pivot] = (row == pivot ? 1 : -m.at[row][column]) / m.at[pivot][column];
        }
        m = product(driver, step, m);
        result = product(driver, step, result);
        pivots[column] = pivot;
        used |= 1 << pivot;
    }
    for (int i = 0; i < 16; i++) {
        ordered.at[i / 4][i % 4] = result.at[pivots[i / 4]][i % 4];
    }
    return ordered;
}

static Vec4 some(PaperDriver *driver, float low, float high) {
    Vec4 v;
    for (int i = 0; i < 4; i++) {
        v[i] = random_float(&driver->random, low, high);
    }
    return v;
}

/* Each of these makes a call, and returns its matrix. */

static PaperMatrix rotate_by(const PaperDriver *driver, float degrees, Vec4 v) {
    glRotatef(degrees, v[0], v[1], v[2]);
    const double length =
        kept(driver, sqrt((double)v[0] * v[0] + (double)v[1] * v[1] + (double)v[2] * v[2]));
    const double u[3] = {kept(driver, v[0] / length), kept(driver, v[1] / length),
                         kept(driver, v[2] / length)};
    const double skew[3][3] = {{0, -u[2], u[1]}, {u[2], 0, -u[0]}, {-u[1], u[0], 0}};
    const double angle = kept(driver, degrees * kept(driver, M_PI / 180));
    const double cosine = kept(driver, cos(angle)), sine = kept(driver, sin(angle));
    PaperMatrix r = PAPER_IDENTITY;
    for (int n = 0; n < 9; n++) {
        const int i = n / 3, j = n % 3;
        const double outer = kept(driver, u[i] * u[j]);
        r.at[i][j] =
            outer + kept(driver, cosine * ((i == j) - outer)) + kept(driver, sine * skew[i][j]);
    }
    return r;
}

static PaperMatrix rotate(PaperDriver *driver) {
    const Vec4 v = some(driver, -1, 1);
    return rotate_by(driver, v[3] * 720, v);
}

static PaperMatrix translate(PaperDriver *driver) {
    const Vec4 v = some(driver, -1, 1) * (random_one_in(&driver->random, 2) ? 3.0f : 9000.0f);
    glTranslatef(v[0], v[1], v[2]);
    return (PaperMatrix){{{1, 0, 0, v[0]}, {0, 1, 0, v[1]}, {0, 0, 1, v[2]}, {0, 0, 0, 1}}};
}

static PaperMatrix scale(PaperDriver *driver) {
    const Vec4 v = some(driver, 0.5f, 2) * (Vec4){1, -1, 1};
    glScalef(v[0], v[1], v[2]);
    return (PaperMatrix){{{v[0]}, {0, v[1]}, {0, 0, v[2]}, {0, 0, 0, 1}}};
}

static PaperMatrix project(PaperDriver *driver) {
    const Vec4 low = some(driver, 0.5f, 1), high = some(driver, 2, 3);
    const double l = -low[0] / 3.0, r = high[0], b = low[1] / 3.0, t = high[1], n = low[2],
                 f = high[2];
    const double x = kept(driver, 1 / kept(driver, r - l)),
                 y = kept(driver, 1 / kept(driver, t - b)),
                 z = kept(driver, 1 / kept(driver, f - n));
    if (random_one_in(&driver->random, 2)) {
        glOrtho(l, r, b, t, n, f);
        return (PaperMatrix){{{2 * x, 0, 0, -(r + l) * x},
                              {0, 2 * y, 0, -(t + b) * y},
                              {0, 0, -2 * z, -(f + n) * z},
                              {0, 0, 0, 1}}};
    }
    glFrustum(l, r, b, t, n, f);
    return (PaperMatrix){{{2 * n * x, 0, (r + l) * x},
                          {0, 2 * n * y, (t + b) * y},
                          {0, 0, -(f + n) * z, -2 * f * n * z},
                          {0, 0, -1}}};
}

static PaperMatrix multiply(PaperDriver *driver) {
    PaperMatrix m = PAPER_IDENTITY;
    float columns[16], rows[16];
    for (int i = 0; i < 16; i++) {
        rows[i] =
            (float)m.at[i / 4][i % 4] + (i < 12 ? random_float(&driver->random, -0.3f, 0.3f) : 0);
        m.at[i / 4][i % 4] = columns[i % 4 * 4 + i / 4] = rows[i];
    }
    random_one_in(&driver->random, 2) ? glMultMatrixf(columns) : glMultTransposeMatrixf(rows);
    return m;
}

static void make_chain(PaperDriver *driver) {
    static PaperMatrix (*const LINKS[])(PaperDriver *) = {rotate, translate, scale, multiply};
    glLoadIdentity();
    driver->matrix = random_one_in(&driver->random, 4) ? project(driver) : PAPER_IDENTITY;
    for (int32_t links = random_int(&driver->random, 1, 8); links > 0; links--) {
        driver->matrix = product(driver, driver->matrix,
                                 LINKS[random_below(&driver->random, COUNT_OF(LINKS))](driver));
    }
    /* The same factor errs the same way each time. */
    const Vec4 axis = some(driver, -1, 1);
    for (int turns = random_one_in(&driver->random, 16) ? 360 : 0; turns > 0; turns--) {
        driver->matrix = product(driver, driver->matrix, rotate_by(driver, axis[3], axis));
    }
}

typedef struct StateCatcher {
    Backend backend;
    RawState state;
} StateCatcher;

static bool catch_state(Backend *backend, const RawBatch *batch) {
    ((StateCatcher *)backend)->state = *batch->state;
    return true;
}

static const RawState *draw(StateCatcher *catcher) {
    glRecti(0, 0, 1, 1);
    glFlush();
    return &catcher->state;
}

static void assert_holds(InexactVector range, const double expected[4], int count) {
    for (int i = 0; i < count; i++) {
        if (!(fabs(range.at[i].value - expected[i]) <= range.at[i].error)) {
            fail_msg("%.9g is not within %.3g of %.9g", expected[i], range.at[i].error,
                     range.at[i].value);
        }
    }
}

static void check_matrices(PaperDriver *driver, StateCatcher *catcher) {
    for (GLenum stack = 0; stack < 3; stack++) {
        glMatrixMode(GL_MODELVIEW + stack);
        make_chain(driver);
        glPushMatrix();
        const RawState *state = draw(catcher);
        const RawMatrix *matrices[] = {&state->modelview, &state->projection,
                                       &state->units[0].matrix};
        const InexactMatrix ranges = inexact_matrix(matrices[stack]);
        for (int row = 0; row < 4; row++) {
            assert_holds(ranges.rows[row], driver->matrix.at[row], 4);
        }
    }
}

static void specify(Vec4 v) {
    const float values[] = {v[0], v[1], v[2], v[3]};
    glLightfv(GL_LIGHT3, GL_POSITION, values);
    glLightfv(GL_LIGHT3, GL_SPOT_DIRECTION, values);
    glClipPlane(GL_CLIP_PLANE2, (const double[]){v[0], v[1], v[2], v[3]});
    glTexGenfv(GL_T, GL_EYE_PLANE, values);
}

/* They outlast their matrix, and come back from the attribute stack. */
static void check_lights_and_planes(PaperDriver *driver, StateCatcher *catcher) {
    const Vec4 v = some(driver, -5, 5);
    make_chain(driver);
    specify(v);
    glLoadIdentity();
    glPushAttrib(GL_LIGHTING_BIT | GL_TRANSFORM_BIT | GL_TEXTURE_BIT);
    specify((Vec4){0});
    glPopAttrib();
    const RawState *state = draw(catcher);
    const PaperMatrix columns = {{{v[0], v[0]}, {v[1], v[1]}, {v[2], v[2]}, {v[3], 0}}};
    const PaperMatrix images = product(driver, driver->matrix, columns);
    const PaperMatrix planes =
        product(driver, (PaperMatrix){{{v[0], v[1], v[2], v[3]}}}, inverse(driver, driver->matrix));
    const RawLight *light = &state->lighting.lights[0];
    for (int i = 0; i < 2; i++) {
        const double image[] = {images.at[0][i], images.at[1][i], images.at[2][i], images.at[3][i]};
        assert_holds(inexact_vector(i ? &light->spot_direction : &light->position), image, 4 - i);
        assert_holds(inexact_vector(i ? &state->clip_planes[2] : &state->units[0].planes[1]),
                     planes.at[0], 4);
    }
}

static void compare_with_paper(bool rounds) {
    static const GLenum SWITCHES[] = {GL_LIGHTING, GL_LIGHT3, GL_TEXTURE_2D, GL_TEXTURE_GEN_T};
    static StateCatcher catcher;
    catcher.backend = (Backend)BLIND_BACKEND;
    catcher.backend.draw_raw = catch_state;
    Surface *surface = surface_create((SurfaceFormat){.alpha = true}, 1, 1);
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Context *context = context_create(&catcher.backend, ISA_PORTABLE, API_DESKTOP, NULL);
        assert_true(surface && context);
        context_make_current(context, surface, surface);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, "abcd");
        for (size_t i = 0; i < COUNT_OF(SWITCHES); i++) {
            glEnable(SWITCHES[i]);
        }
        PaperDriver driver = {rounds, {seed}};
        check_lights_and_planes(&driver, &catcher);
        check_matrices(&driver, &catcher);
        assert_int_equal(glGetError(), GL_NO_ERROR);
        context_make_current(NULL, NULL, NULL);
        context_destroy(context);
    }
    surface_release(surface);
}

static void the_ranges_hold_the_formulas(void **state) {
    (void)state;
    compare_with_paper(false);
}

static void they_hold_a_driver_that_rounds_each_step(void **state) {
    (void)state;
    compare_with_paper(true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ranges_hold_the_formulas),
        cmocka_unit_test(they_hold_a_driver_that_rounds_each_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
