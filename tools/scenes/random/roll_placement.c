/* Matrices, and the state that they act on. */
#include "tools/scenes/random/wide_pass.h"

static void roll_shear(Dice *dice) {
    GLfloat shear[2];
    roll_vector(dice, shear, 2, 0.4f);
    const GLfloat matrix[16] = {1, shear[0], 0, 0, shear[1], 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    (random_one_in(&dice->values, 2) ? glMultMatrixf : glMultTransposeMatrixf)(matrix);
}

/* One that keeps things near the origin near it. A turn stays near the z axis. */
static void roll_matrix_call(Dice *dice) {
    GLfloat v[4];
    roll_vector(dice, v, 4, 0.5f);
    switch (random_below(&dice->values, 6)) {
    case 0:
        glTranslated(v[0], v[1], v[2]);
        break;
    case 1:
        glScalef(1 + v[0], v[3] < -0.3f ? -1 : 1 + v[1], 1 + v[2] / 2);
        break;
    case 2:
        glRotated(360 * v[3], v[0] / 8, v[1] / 8, 1);
        break;
    case 3:
        roll_shear(dice);
        break;
    case 4:
        glPushMatrix();
        glScaled(v[0], v[1], v[2]);
        glPopMatrix();
        break;
    default:
        break;
    }
}

void roll_motion(const Shapes *shapes) {
    Dice *dice = shapes->dice;
    const bool is_flat = shapes->camera != CAMERA_PERSPECTIVE;
    const GLfloat x = is_flat ? (GLfloat)dice->width / 2 : 0;
    const GLfloat y = is_flat ? (GLfloat)dice->height / 2 : 0;
    glTranslatef(x, y, -4);
    roll_matrix_call(dice);
    glTranslatef(-x, -y, 4);
}

static void roll_generator(Dice *dice, Pass *pass) {
    static const GLint MODES[] = {GL_OBJECT_LINEAR, GL_EYE_LINEAR, GL_SPHERE_MAP, GL_NORMAL_MAP,
                                  GL_REFLECTION_MAP};
    const GLint mode = PICK(&dice->modes, MODES);
    const GLenum axes = mode == GL_SPHERE_MAP ? 2 : 3;
    for (GLenum axis = 0; axis < axes; axis++) {
        GLfloat plane[4];
        roll_vector(dice, plane, 4, 0.2f);
        glTexGeni(GL_S + axis, GL_TEXTURE_GEN_MODE, mode);
        glTexGenfv(GL_S + axis, mode == GL_EYE_LINEAR ? GL_EYE_PLANE : GL_OBJECT_PLANE, plane);
        glEnable(GL_TEXTURE_GEN_S + axis);
    }
    pass->has_normals |= mode != GL_OBJECT_LINEAR && mode != GL_EYE_LINEAR;
}

void roll_coordinate_source(Dice *dice, Pass *pass) {
    if (random_one_in(&dice->modes, 4)) {
        roll_generator(dice, pass);
    }
    if (random_one_in(&dice->modes, 3)) {
        glMatrixMode(GL_TEXTURE);
        glScalef(0.75f, 1.25f, 1);
        roll_matrix_call(dice);
        glMatrixMode(GL_MODELVIEW);
    }
}

static void roll_material(Dice *dice, GLenum face) {
    static const GLenum COLORS[] = {GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION};
    for (size_t i = 0; i < sizeof COLORS / sizeof *COLORS; i++) {
        GLfloat color[4];
        roll_color(dice, color);
        for (int c = 0; COLORS[i] != GL_DIFFUSE && c < 3; c++) {
            color[c] /= 4; /* or most sums would pass 1 */
        }
        glMaterialfv(face, COLORS[i], color);
    }
    glMateriali(face, GL_SHININESS, random_int(&dice->values, 1, 40));
}

/* Mesa 22.3 goes wrong when the back alone is tracked. */
static void roll_color_material(Dice *dice) {
    static const GLenum FACES[] = {GL_FRONT, GL_FRONT_AND_BACK, GL_FRONT_AND_BACK};
    static const GLenum COLORS[] = {GL_DIFFUSE, GL_SPECULAR, GL_EMISSION, GL_AMBIENT,
                                    GL_AMBIENT_AND_DIFFUSE};
    const GLenum face = PICK(&dice->modes, FACES);
    glColorMaterial(face, PICK(&dice->modes, COLORS));
    glEnable(GL_COLOR_MATERIAL);
}

void roll_more_lighting(Dice *dice) {
    for (int32_t lights = random_int(&dice->modes, 1, 3); lights > 0; lights--) {
        const GLenum light = GL_LIGHT0 + random_below(&dice->modes, 8);
        GLfloat vector[4];
        roll_light(dice, light);
        roll_vector(dice, vector, 3, 1);
        glLightfv(light, GL_SPOT_DIRECTION, vector);
        glLightfv(light, GL_AMBIENT, (GLfloat[]){0.0625f, 0, 0.125f, 1});
    }
    glDisable(GL_COLOR_MATERIAL);
    roll_material(dice, GL_FRONT_AND_BACK);
    if (random_one_in(&dice->modes, 2)) {
        glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, GL_TRUE);
        roll_material(dice, GL_BACK);
    }
    if (random_one_in(&dice->modes, 2)) {
        roll_color_material(dice);
    }
    glEnable(GL_NORMALIZE);
}
