#include "tests/oracle/random_vertices.h"

#include "gl_subset/api/opengl.h"

static Vec4 random_vector(Random *random, float low, float high, float w) {
    Vec4 v = {0, 0, 0, w};
    for (int i = 0; i < 3; i++) {
        v[i] = random_float(random, low, high);
    }
    return v;
}

#define FLOATS(vector) ((const GLfloat *)(const Vec4[]){vector})

/* The vertex stage has short cuts for some values. */
static float now_and_then(Random *random, float special, float usual) {
    return random_one_in(random, 4) ? special : usual;
}

static void maybe_enable(Random *random, GLenum capability) {
    if (random_one_in(random, 2)) {
        glEnable(capability);
    }
}

static Vec4 place_in_view(Random *random, const Matrix *to_object) {
    return matrix_apply(to_object, random_vector(random, -2, 2, 1) - (Vec4){0, 0, 8});
}

/* A chain of turns and scales, and then a step that the vertices' coordinates cancel. */
static Matrix set_modelview(Random *random, float reach) {
    Matrix back = MATRIX_IDENTITY;
    for (int32_t links = random_int(random, 0, 6); links > 0; links--) {
        const Vec4 axis = random_vector(random, -1, 1, random_float(random, -360, 360));
        Vec4 scale = random_vector(random, 0.7f, 1.4f, 1);
        scale[1] *= now_and_then(random, -1, 1);
        glRotatef(axis[3], axis[0], axis[1], axis[2]);
        glScalef(scale[0], scale[1], scale[2]);
        const Matrix turn = matrix_rotation(-axis[3], axis[0], axis[1], axis[2]);
        back = matrix_multiply(&turn, &back);
        for (int i = 0; i < 4; i++) {
            back.columns[i] /= scale;
        }
    }
    back.columns[3] = random_vector(random, -reach, reach, 1);
    glTranslatef(-back.columns[3][0], -back.columns[3][1], -back.columns[3][2]);
    return back;
}

static void set_light(Random *random, GLenum light, const Matrix *to_object) {
    for (GLenum name = GL_AMBIENT; name <= GL_SPECULAR; name++) {
        glLightfv(light, name,
                  FLOATS(random_vector(random, 0, name == GL_AMBIENT ? 0.1f : 0.6f, 1)));
    }
    const bool is_near = random_one_in(random, 2);
    const Vec4 position = is_near ? matrix_apply(to_object, random_vector(random, -4, 4, 1))
                                  : random_vector(random, -1, 1, 0);
    glLightfv(light, GL_POSITION, FLOATS(position * random_float(random, 0.5f, 2)));
    for (GLenum name = GL_CONSTANT_ATTENUATION; name <= GL_QUADRATIC_ATTENUATION; name++) {
        const bool is_constant = name == GL_CONSTANT_ATTENUATION;
        glLightf(
            light, name,
            now_and_then(random, is_constant, random_float(random, 0, is_constant ? 1 : 0.03f)));
    }
    if (is_near && random_one_in(random, 2)) {
        glLightfv(light, GL_SPOT_DIRECTION, FLOATS(place_in_view(random, to_object) - position));
        glLightf(light, GL_SPOT_CUTOFF, random_float(random, 5, 40));
        glLightf(light, GL_SPOT_EXPONENT, random_float(random, 0, 128));
    }
    maybe_enable(random, light);
}

static void set_lighting(Random *random, const Matrix *to_object) {
    static const GLenum TERMS[] = {GL_EMISSION, GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR};
    for (GLenum light = GL_LIGHT0; light <= GL_LIGHT7; light += 2 + light % 2) {
        set_light(random, light, to_object);
    }
    for (GLenum face = GL_FRONT; face <= GL_BACK; face++) {
        for (int i = 0; i < 4; i++) {
            const float alpha = random_float(random, 0, 1);
            glMaterialfv(face, TERMS[i], FLOATS(random_vector(random, 0, i ? 1 : 0.2f, alpha)));
        }
        glMaterialf(face, GL_SHININESS, now_and_then(random, 0, random_float(random, 0, 128)));
    }
    const GLenum face = random_one_in(random, 2) ? GL_FRONT : GL_FRONT_AND_BACK;
    glColorMaterial(face, TERMS[random_below(random, 4)]);
    maybe_enable(random, GL_COLOR_MATERIAL);
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, FLOATS(random_vector(random, 0, 0.3f, 1)));
    glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, random_one_in(random, 2));
    glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, random_one_in(random, 2));
    glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL, GL_SINGLE_COLOR + random_int(random, 0, 1));
    if (!random_one_in(random, 5)) {
        glEnable(GL_LIGHTING);
    }
}

static void set_unit(Random *random, GLenum unit) {
    static const GLint MODES[] = {GL_OBJECT_LINEAR, GL_EYE_LINEAR, GL_NORMAL_MAP, GL_REFLECTION_MAP,
                                  GL_SPHERE_MAP};
    static const uint32_t MODE_COUNTS[] = {5, 5, 4, 2};
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, unit + 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, "abcd");
    glEnable(GL_TEXTURE_2D);
    for (GLenum i = 0; i < 4; i++) {
        glTexGeni(GL_S + i, GL_TEXTURE_GEN_MODE, MODES[random_below(random, MODE_COUNTS[i])]);
        glTexGenfv(GL_S + i, GL_OBJECT_PLANE, FLOATS(random_vector(random, -1, 1, 2)));
        glTexGenfv(GL_S + i, GL_EYE_PLANE, FLOATS(random_vector(random, -1, 1, 3)));
        maybe_enable(random, GL_TEXTURE_GEN_S + i);
    }
    if (random_one_in(random, 2)) {
        const Vec4 v = random_vector(random, -2, 2, random_float(random, 0, 360));
        glMatrixMode(GL_TEXTURE);
        glTranslatef(v[2], v[0], v[1]);
        glRotatef(v[3], v[0], v[1], v[2]);
        glMatrixMode(GL_MODELVIEW);
    }
}

Matrix set_random_vertex_state(Random *random, float reach) {
    static const GLenum SWITCHES[] = {GL_NORMALIZE, GL_RESCALE_NORMAL, GL_FOG, GL_COLOR_SUM};
    glMatrixMode(GL_PROJECTION);
    (random_one_in(random, 3) ? glOrtho : glFrustum)(-3, 3.1, -2.9, 3, 4.7, 30);
    /* Negated coordinates stand for the same points, and a negated projection keeps them in view.
     */
    const float sign = now_and_then(random, -1, 1);
    glMultMatrixf((const GLfloat[]){[0] = sign, [5] = sign, [10] = sign, [15] = sign});
    glMatrixMode(GL_MODELVIEW);
    glViewport(3, 5, random_int(random, 100, VIEW_SIZE), 200);
    glDepthRange(random_float(random, 0, 1), 0.9);
    Matrix to_object = set_modelview(random, reach);
    for (int i = 0; i < 4; i++) {
        to_object.columns[i] *= sign;
    }
    set_lighting(random, &to_object);
    for (GLenum unit = RANDOM_UNITS; unit-- > 0;) {
        set_unit(random, unit);
    }
    for (size_t i = 0; i < sizeof SWITCHES / sizeof *SWITCHES; i++) {
        maybe_enable(random, SWITCHES[i]);
    }
    glFogi(GL_FOG_COORD_SRC, random_one_in(random, 2) ? GL_FOG_COORD : GL_FRAGMENT_DEPTH);
    glShadeModel(random_one_in(random, 4) ? GL_FLAT : GL_SMOOTH);
    glFrontFace(random_one_in(random, 2) ? GL_CW : GL_CCW);
    return to_object;
}

Vec4 set_random_vertex(Random *random, const Matrix *to_object) {
    const Vec4 color = random_vector(random, -0.1f, 1.1f, 0.5f);
    glColor4fv(FLOATS(color * now_and_then(random, 0, 1)));
    glSecondaryColor3fv(FLOATS(random_vector(random, -0.1f, 1.1f, 0)));
    glNormal3fv(FLOATS(random_vector(random, -0.7f, 0.7f, 0)));
    glFogCoordf(random_float(random, -1, 5));
    for (GLenum unit = 0; unit < RANDOM_UNITS; unit++) {
        glMultiTexCoord4fv(GL_TEXTURE0 + unit, FLOATS(random_vector(random, -3, 3, 1.5f)));
    }
    const Vec4 position = place_in_view(random, to_object);
    return random_one_in(random, 8) ? position * 2 : position;
}
