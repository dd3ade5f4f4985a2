/* Transformations, lighting, texture coordinates and fog, against the specification's equations in
 * double precision. The raster position shows what a vertex became. */
#include <math.h>

#include "tests/gl/fixture.h"
#include "tools/common/basics/random.h"

static void assert_values(GLenum name, const double *expected, int count, double tolerance) {
    double values[MAX_QUERY_VALUES];
    glGetDoublev(name, values);
    for (int i = 0; i < count; i++) {
        if (!(fabs(values[i] - expected[i]) <= tolerance)) {
            fail_msg("value %d is %.9g, not %.9g", i, values[i], expected[i]);
        }
    }
}

#define assert_vector(name, ...) assert_values(name, (const double[]){__VA_ARGS__}, 4, 1e-5)

static void a_rotation_matches_sine_and_cosine_and_is_exact_at_right_angles(void **state) {
    (void)state;
    for (int step = -600; step <= 600; step++) {
        const double angle = step * 3.75 * M_PI / 180;
        const bool right = step % 24 == 0;
        const double c = right ? round(cos(angle)) : cos(angle);
        const double s = right ? round(sin(angle)) : sin(angle);
        glLoadIdentity();
        glRotatef((float)step * 3.75f, 0, 0, 5);
        assert_values(GL_MODELVIEW_MATRIX, (const double[]){c, s, 0, 0, -s, c, 0, 0, 0, 0, 1, 0},
                      12, right ? 0 : 3e-8);
    }
    glRotatef(120, 1, 1, 1);
    glRasterPos3f(0.5f, 0, 0); /* after a quarter turn: x goes to y, then y to -x */
    assert_vector(GL_CURRENT_RASTER_POSITION, 8, 16, 0.5, 1);
}

static void a_vertex_goes_through_both_matrices_and_the_viewport(void **state) {
    (void)state;
    glViewport(10, 20, 100, 50);
    glDepthRange(0.25, 0.75);
    glMatrixMode(GL_PROJECTION);
    glFrustum(-1, 3, -1, 1, 2, 6);
    glMatrixMode(GL_MODELVIEW);
    glTranslatef(0, 0, -3);
    glScalef(2, 1, 1);
    glRasterPos3f(1, 1, -1);
    assert_vector(GL_CURRENT_RASTER_POSITION, 60, 57.5, 0.625, 4);
    assert_values(GL_CURRENT_RASTER_DISTANCE, (const double[]){sqrt(21)}, 1, 1e-6);
    glRasterPos3f(0, 0, 1.5f);
    assert_false(get_integer(GL_CURRENT_RASTER_POSITION_VALID));
}

static void each_matrix_has_a_stack_of_its_own(void **state) {
    (void)state;
    glMatrixMode(GL_TEXTURE);
    glActiveTexture(GL_TEXTURE7);
    for (GLint depth = 1; depth < get_integer(GL_MAX_TEXTURE_STACK_DEPTH); depth++) {
        glPushMatrix();
        glScalef(2, 1, 1);
    }
    assert_gl_error(GL_NO_ERROR);
    glPushMatrix();
    assert_gl_error(GL_STACK_OVERFLOW);
    glPopMatrix();
    assert_int_equal(get_integer(GL_TEXTURE_MATRIX), 1 << 30);
    glActiveTexture(GL_TEXTURE0);
    assert_int_equal(get_integer(GL_TEXTURE_MATRIX), 1);
    glPopMatrix();
    assert_gl_error(GL_STACK_UNDERFLOW);
}

static void a_clip_plane_is_kept_in_eye_coordinates(void **state) {
    double plane[4];
    (void)state;
    glTranslatef(1, 2, 3);
    glRotatef(90, 0, 0, 1);
    glScalef(2, 4, 8);
    glClipPlane(GL_CLIP_PLANE2, (const double[]){2, 4, 8, 5});
    glGetClipPlane(GL_CLIP_PLANE2, plane);
    assert_true(plane[0] == -1 && plane[1] == 1 && plane[2] == 1 && plane[3] == 1);
}

typedef struct Triple {
    double at[3];
} Triple;

static double dot(Triple a, Triple b) {
    return a.at[0] * b.at[0] + a.at[1] * b.at[1] + a.at[2] * b.at[2];
}

static Triple add_scaled(Triple a, Triple b, double k) {
    return (Triple){{a.at[0] + k * b.at[0], a.at[1] + k * b.at[1], a.at[2] + k * b.at[2]}};
}

static Triple unit_vector(Triple v) {
    return add_scaled((Triple){{0}}, v, 1 / sqrt(dot(v, v)));
}

static Triple triple_of(const float *values) {
    return (Triple){{values[0], values[1], values[2]}};
}

typedef struct Lamp {
    float colors[3][4]; /* ambient, diffuse, specular */
    float position[4], direction[3], attenuation[3], exponent, cutoff;
} Lamp;

typedef struct Stage {
    Lamp lamps[3];
    float material[4][4]; /* ambient, diffuse, specular, emission */
    float shininess, normal[3], point[3];
    bool local_viewer;
} Stage;

static void fill(Random *random, float *values, int count, float low, float high) {
    for (int i = 0; i < count; i++) {
        values[i] = random_float(random, low, high);
    }
}

static void set_random_lamp(Random *random, Lamp *lamp, GLenum light) {
    for (GLenum i = 0; i < 3; i++) {
        fill(random, lamp->colors[i], 4, 0, 0.6f);
        fill(random, &lamp->attenuation[i], 1, i == 0 ? 0.5f : 0, 1);
        glLightfv(light, GL_AMBIENT + i, lamp->colors[i]);
        glLightf(light, GL_CONSTANT_ATTENUATION + i, lamp->attenuation[i]);
    }
    fill(random, lamp->position, 3, -2, 2);
    fill(random, lamp->direction, 3, -1, 1);
    lamp->position[3] = (float)random_below(random, 3);
    lamp->exponent = random_float(random, 0, 4);
    lamp->cutoff = random_one_in(random, 2) ? 180 : random_float(random, 30, 90);
    glLightfv(light, GL_POSITION, lamp->position);
    glLightfv(light, GL_SPOT_DIRECTION, lamp->direction);
    glLightf(light, GL_SPOT_EXPONENT, lamp->exponent);
    glLightf(light, GL_SPOT_CUTOFF, lamp->cutoff);
    glEnable(light);
}

static void set_random_stage(Random *random, Stage *stage) {
    static const GLenum terms[] = {GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION};
    for (GLenum i = 0; i < COUNT_OF(stage->lamps); i++) {
        set_random_lamp(random, &stage->lamps[i], GL_LIGHT1 + 3 * i);
    }
    for (int i = 0; i < 4; i++) {
        fill(random, stage->material[i], 4, 0, i == 3 ? 0.2f : 1);
        glMaterialfv(GL_FRONT, terms[i], stage->material[i]);
    }
    stage->shininess = random_one_in(random, 8) ? 0 : powf(2, random_float(random, -2, 7));
    stage->local_viewer = random_one_in(random, 2);
    fill(random, stage->normal, 3, -3, 3);
    fill(random, stage->point, 3, -1, 1);
    glMaterialf(GL_FRONT, GL_SHININESS, stage->shininess);
    glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, stage->local_viewer);
    glNormal3fv(stage->normal);
}

/* What multiplies a lamp's ambient, diffuse and specular products (section 2.14.1). */
static Triple lamp_weights(const Stage *stage, const Lamp *lamp) {
    const Triple point = triple_of(stage->point);
    const Triple normal = unit_vector(triple_of(stage->normal));
    const double w = lamp->position[3];
    const Triple way = add_scaled(triple_of(lamp->position), point, -w);
    const Triple toward = unit_vector(way);
    const float *k = lamp->attenuation;
    const double distance = w > 0 ? sqrt(dot(way, way)) / w : 0;
    double strength = w > 0 ? 1 / (k[0] + k[1] * distance + k[2] * distance * distance) : 1;
    if (lamp->cutoff != 180) {
        const double cosine = -dot(toward, unit_vector(triple_of(lamp->direction)));
        strength *= cosine < cos(lamp->cutoff * M_PI / 180) ? 0 : pow(cosine, lamp->exponent);
    }
    const Triple half = stage->local_viewer ? add_scaled(toward, unit_vector(point), -1)
                                            : add_scaled(toward, (Triple){{0, 0, 1}}, 1);
    const double facing = fmax(dot(normal, toward), 0);
    const double shine = pow(fmax(dot(normal, unit_vector(half)), 0), stage->shininess);
    return (Triple){{strength, strength * facing, facing > 0 ? strength * shine : 0}};
}

static void lighting_follows_its_equation_to_a_hundredth_of_a_step(void **state) {
    Random random = {8};
    (void)state;
    glEnable(GL_LIGHTING);
    glEnable(GL_NORMALIZE);
    for (int round = 0; round < 4000; round++) {
        Stage stage;
        set_random_stage(&random, &stage);
        const bool separate = round % 2;
        double colors[2][4] = {{[3] = stage.material[1][3]}};
        for (int c = 0; c < 3; c++) {
            colors[0][c] = stage.material[3][c] + 0.2 * stage.material[0][c];
            for (size_t i = 0; i < 3 * COUNT_OF(stage.lamps); i++) {
                const Lamp *lamp = &stage.lamps[i / 3];
                const double product = lamp->colors[i % 3][c] * (double)stage.material[i % 3][c];
                double *sum = &colors[separate && i % 3 == 2][c];
                *sum = fmin(*sum + lamp_weights(&stage, lamp).at[i % 3] * product, 1);
            }
        }
        glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL,
                      separate ? GL_SEPARATE_SPECULAR_COLOR : GL_SINGLE_COLOR);
        glRasterPos3fv(stage.point);
        assert_values(GL_CURRENT_RASTER_COLOR, colors[0], 4, 0.01 / 255);
        for (int c = 0; c < 3; c++) { /* which OpenGL 1.5 has no query for */
            const float secondary = current_context->raster_position.secondary_color[c];
            assert_true(fabs(secondary - colors[1][c]) <= 0.01 / 255);
        }
    }
}

static void generate(GLenum mode, GLenum last) {
    for (GLenum coordinate = GL_S; coordinate <= last; coordinate++) {
        glTexGeni(coordinate, GL_TEXTURE_GEN_MODE, (GLint)mode);
        glEnable(GL_TEXTURE_GEN_S + (coordinate - GL_S));
    }
}

static void normals_take_the_inverse_transpose_then_are_rescaled_or_normalized(void **state) {
    (void)state;
    generate(GL_NORMAL_MAP, GL_R);
    glScalef(2, -4, 8);
    glNormal3f(6, 16, 0);
    glRasterPos2f(0, 0);
    assert_vector(GL_CURRENT_RASTER_TEXTURE_COORDS, 3, -4, 0, 1);
    glEnable(GL_RESCALE_NORMAL);
    glRasterPos2f(0, 0);
    assert_vector(GL_CURRENT_RASTER_TEXTURE_COORDS, 24, -32, 0, 1);
    glEnable(GL_NORMALIZE);
    glRasterPos2f(0, 0);
    assert_vector(GL_CURRENT_RASTER_TEXTURE_COORDS, 0.6, -0.8, 0, 1);
}

static void each_mode_generates_its_coordinates_before_the_texture_matrix(void **state) {
    (void)state;
    glActiveTexture(GL_TEXTURE5);
    glMultiTexCoord4f(GL_TEXTURE5, 9, 9, 7, 2);
    glNormal3f(0, 0, 1);
    glTranslatef(0.1f, 0, 0);
    glTexGenfv(GL_T, GL_EYE_PLANE, (const float[]){10, 0, 0, 0});
    glTranslatef(0.2f, 0, -0.4f);
    generate(GL_EYE_LINEAR, GL_T);
    generate(GL_OBJECT_LINEAR, GL_S);
    glRasterPos2f(0.3f, 0);
    assert_vector(GL_CURRENT_RASTER_TEXTURE_COORDS, 0.3, 5, 7, 2);
    generate(GL_SPHERE_MAP, GL_T);
    glRasterPos2f(0, 0);
    assert_vector(GL_CURRENT_RASTER_TEXTURE_COORDS, 0.5 + 0.3 / sqrt(3.6), 0.5, 7, 2);
    generate(GL_REFLECTION_MAP, GL_R);
    glMatrixMode(GL_TEXTURE);
    glTranslatef(0, 1, 0);
    glRasterPos2f(0, 0);
    assert_vector(GL_CURRENT_RASTER_TEXTURE_COORDS, 0.6, 2, 0.8, 2);
}

static void use_emission_only(void) {
    glEnable(GL_LIGHTING);
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, (const float[]){0, 0, 0, 1});
}

static void a_back_face_has_its_own_material_only_with_two_sides(void **state) {
    (void)state;
    use_emission_only();
    glEnable(GL_LIGHT0);
    glMaterialfv(GL_FRONT, GL_DIFFUSE, (const float[]){1, 0, 0, 1});
    glMaterialfv(GL_BACK, GL_DIFFUSE, (const float[]){0, 1, 0, 1});
    glRectf(1, -1, -1, 1);
    assert_all_pixels(RED);
    glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, GL_TRUE);
    glNormal3f(0, 0, -1);
    glRectf(1e5f, -1, -1, 1);
    assert_all_pixels(GREEN);
    glRectf(-1, -1, 1, 1);
    assert_all_pixels(BLACK);
}

static void a_material_may_change_between_vertices(void **state) {
    (void)state;
    use_window_coordinates();
    use_emission_only();
    glBegin(GL_POINTS);
    glVertex2i(0, 0);
    glMaterialfv(GL_FRONT, GL_EMISSION, (const float[]){0, 0, 1, 1});
    glVertex2i(1, 0);
    glEnd();
    assert_pixel(0, 0, BLACK);
    assert_pixel(1, 0, BLUE);
}

static void a_material_keeps_the_colour_that_it_last_tracked(void **state) {
    (void)state;
    use_emission_only();
    glColorMaterial(GL_FRONT, GL_EMISSION);
    glEnable(GL_COLOR_MATERIAL);
    glColor3f(0, 1, 0);
    glMaterialfv(GL_FRONT, GL_EMISSION, (const float[]){1, 1, 1, 1});
    draw_cover(0);
    assert_all_pixels(GREEN);
    glDisable(GL_COLOR_MATERIAL);
    glColor3f(1, 0, 0);
    draw_cover(0);
    assert_all_pixels(GREEN);
}

static void fog_follows_depth_or_its_coordinate_after_the_colour_sum(void **state) {
    const struct {
        GLenum mode;
        double factor;
    } cases[] = {{GL_LINEAR, 0.25}, {GL_EXP, exp(-1.5)}, {GL_EXP2, exp(-2.25)}};
    (void)state;
    glEnable(GL_FOG);
    glFogf(GL_FOG_DENSITY, 2);
    glEnable(GL_COLOR_SUM);
    glColor3f(1, 0, 0);
    glSecondaryColor3f(0, 1, 0);
    glFogCoordf(0.75f);
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        const uint8_t kept = (uint8_t)lround(255 * cases[i / 2].factor);
        glFogi(GL_FOG_MODE, (GLint)cases[i / 2].mode);
        glFogi(GL_FOG_COORD_SRC, i % 2 ? GL_FOG_COORD : GL_FRAGMENT_DEPTH);
        draw_cover(i % 2 ? 0 : -0.75f);
        assert_all_pixels(RGBA(kept, kept, 0, 255));
    }
}

/* 2^60 is 136 more than a multiple of 360. */
static void a_huge_angle_is_reduced_exactly(void **state) {
    (void)state;
    glRotatef(0x1p60f, 0, 0, 1);
    assert_vector(GL_MODELVIEW_MATRIX, cos(136 * M_PI / 180), sin(136 * M_PI / 180), 0, 0);
}

/* Section 2.11.4, with the normal (0, 0, 1). */
static void a_vertex_at_infinity_is_reflected_as_its_direction(void **state) {
    (void)state;
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf((const float[]){1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, -1, 0, 0, -1, 0});
    for (GLenum i = 0; i < 3; i++) {
        glTexGeni(GL_S + i, GL_TEXTURE_GEN_MODE, GL_REFLECTION_MAP);
        glEnable(GL_TEXTURE_GEN_S + i);
    }
    glRasterPos4f(3, 0, -4, 0);
    assert_vector(GL_CURRENT_RASTER_TEXTURE_COORDS, 0.6, 0, 0.8, 1);
}

/* As on Mesa. The default material reflects 0.04 of ambient light and 0.8 of this one. */
static void the_widest_spotlight_lights_only_what_is_in_front_of_it(void **state) {
    (void)state;
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glLightfv(GL_LIGHT0, GL_POSITION, (const float[]){0, 0, 1, 1});
    glLightf(GL_LIGHT0, GL_SPOT_CUTOFF, 90);
    glRasterPos2f(0, 0);
    assert_vector(GL_CURRENT_RASTER_COLOR, 0.84, 0.84, 0.84, 1);
    glLightfv(GL_LIGHT0, GL_SPOT_DIRECTION, (const float[]){0, 0, 1});
    glRasterPos2f(0, 0);
    assert_vector(GL_CURRENT_RASTER_COLOR, 0.04, 0.04, 0.04, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_rotation_matches_sine_and_cosine_and_is_exact_at_right_angles),
        GL_TEST(a_vertex_goes_through_both_matrices_and_the_viewport),
        GL_TEST(each_matrix_has_a_stack_of_its_own),
        GL_TEST(a_clip_plane_is_kept_in_eye_coordinates),
        GL_TEST(lighting_follows_its_equation_to_a_hundredth_of_a_step),
        GL_TEST(normals_take_the_inverse_transpose_then_are_rescaled_or_normalized),
        GL_TEST(each_mode_generates_its_coordinates_before_the_texture_matrix),
        GL_TEST(a_back_face_has_its_own_material_only_with_two_sides),
        GL_TEST(a_material_may_change_between_vertices),
        GL_TEST(a_material_keeps_the_colour_that_it_last_tracked),
        GL_TEST(fog_follows_depth_or_its_coordinate_after_the_colour_sum),
        GL_TEST(a_huge_angle_is_reduced_exactly),
        GL_TEST(a_vertex_at_infinity_is_reflected_as_its_direction),
        GL_TEST(the_widest_spotlight_lights_only_what_is_in_front_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
