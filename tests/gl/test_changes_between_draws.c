/* A draw keeps copies of state. Each must follow a change that comes with no other, and a pop. */
#include "tests/gl/fixture.h"

typedef void Change(void);

static void light_color(void) {
    glLightfv(GL_LIGHT0, GL_DIFFUSE, (const GLfloat[]){0, 0.5f, 0, 1});
}

static void ambient_color(void) {
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, (const GLfloat[]){1, 0, 0, 1});
}

static void local_viewer(void) {
    glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, GL_TRUE);
}

static void clip_plane(void) {
    glClipPlane(GL_CLIP_PLANE0, (const GLdouble[]){1, 0, 0, 0});
}

static void object_plane(void) {
    glTexGenfv(GL_S, GL_OBJECT_PLANE, (const GLfloat[]){3, 1, 0, 0});
}

static void eye_plane(void) {
    glTexGenfv(GL_T, GL_EYE_PLANE, (const GLfloat[]){1, 3, 0, 0});
}

static void shade_model(void) {
    glShadeModel(GL_FLAT);
}

static void point_size(void) {
    glPointSize(5);
}

static void least_point_size(void) {
    glPointParameterf(GL_POINT_SIZE_MIN, 4);
}

static void line_width(void) {
    glLineWidth(3);
}

static void line_stipple(void) {
    glLineStipple(1, 0x0f0f);
}

static void polygon_offset(void) {
    glPolygonOffset(0, 4096);
}

static const struct {
    Change *change;
    GLbitfield group;
    GLenum mode;
} changes[] = {
    {light_color, GL_LIGHTING_BIT, GL_TRIANGLES},  {ambient_color, GL_LIGHTING_BIT, GL_TRIANGLES},
    {local_viewer, GL_LIGHTING_BIT, GL_TRIANGLES}, {shade_model, GL_LIGHTING_BIT, GL_TRIANGLES},
    {clip_plane, GL_TRANSFORM_BIT, GL_TRIANGLES},  {object_plane, GL_TEXTURE_BIT, GL_TRIANGLES},
    {eye_plane, GL_TEXTURE_BIT, GL_TRIANGLES},     {polygon_offset, GL_POLYGON_BIT, GL_TRIANGLES},
    {point_size, GL_POINT_BIT, GL_POINTS},         {least_point_size, GL_POINT_BIT, GL_POINTS},
    {line_width, GL_LINE_BIT, GL_LINE_LOOP},       {line_stipple, GL_LINE_BIT, GL_LINE_LOOP},
};

static void open_with_everything_on(void) {
    static const GLenum capabilities[] = {
        GL_LIGHTING,   GL_LIGHT0,       GL_CLIP_PLANE0,         GL_TEXTURE_2D,    GL_TEXTURE_GEN_S,
        GL_DEPTH_TEST, GL_LINE_STIPPLE, GL_POLYGON_OFFSET_FILL, GL_TEXTURE_GEN_T,
    };
    const uint32_t texels[] = {WHITE, RED, GREEN, WHITE};
    fixture_open(API_DESKTOP, TARGET_SIZE, TARGET_SIZE);
    for (size_t i = 0; i < COUNT_OF(capabilities); i++) {
        glEnable(capabilities[i]);
    }
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexGeni(GL_S, GL_TEXTURE_GEN_MODE, GL_OBJECT_LINEAR);
    glMaterialfv(GL_FRONT, GL_SPECULAR, (const GLfloat[]){0.3f, 0.3f, 0.3f, 1});
    glMaterialf(GL_FRONT, GL_SHININESS, 4);
}

static uint64_t draw_and_hash(GLenum mode) {
    static const float corners[3][2] = {{-0.8f, -0.7f}, {0.8f, -0.6f}, {0.1f, 0.8f}};
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glBegin(mode);
    for (int i = 0; i < 3; i++) {
        glNormal3f(0, 0, 0.5f + 0.2f * (float)i);
        glVertex2fv(corners[i]);
    }
    glEnd();
    return picture_hash();
}

static void a_change_after_a_draw_acts_as_one_before_the_first(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        open_with_everything_on();
        changes[i].change();
        const uint64_t changed = draw_and_hash(changes[i].mode);

        open_with_everything_on();
        const uint64_t unchanged = draw_and_hash(changes[i].mode);
        assert_int_not_equal(unchanged, changed);
        glPushAttrib(changes[i].group);
        changes[i].change();
        assert_int_equal(draw_and_hash(changes[i].mode), changed);
        glPopAttrib();
        assert_int_equal(draw_and_hash(changes[i].mode), unchanged);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_change_after_a_draw_acts_as_one_before_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
