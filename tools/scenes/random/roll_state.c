#include "tools/scenes/random/pass.h"

static const GLenum FACTORS[] = {
    GL_ZERO,           GL_ONE,
    GL_SRC_COLOR,      GL_ONE_MINUS_SRC_COLOR,
    GL_SRC_ALPHA,      GL_ONE_MINUS_SRC_ALPHA,
    GL_DST_COLOR,      GL_ONE_MINUS_DST_COLOR,
    GL_DST_ALPHA,      GL_ONE_MINUS_DST_ALPHA,
    GL_CONSTANT_COLOR, GL_ONE_MINUS_CONSTANT_COLOR,
    GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA,
};
static const GLenum EQUATIONS[] = {
    GL_FUNC_ADD, GL_FUNC_ADD, GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT,
    GL_MIN,      GL_MAX};
static const GLenum STENCIL_OPS[] = {GL_KEEP, GL_ZERO,   GL_REPLACE,   GL_INCR,
                                     GL_DECR, GL_INVERT, GL_INCR_WRAP, GL_DECR_WRAP};
static const GLenum FOG_MODES[] = {GL_LINEAR, GL_EXP, GL_EXP2};
/* Those that draw nothing, or next to nothing, are rare. */
static const GLenum COMPARISONS[] = {GL_LESS,    GL_LESS,   GL_LEQUAL,   GL_LEQUAL, GL_GREATER,
                                     GL_GREATER, GL_GEQUAL, GL_GEQUAL,   GL_EQUAL,  GL_NOTEQUAL,
                                     GL_ALWAYS,  GL_NEVER,  GL_NOTEQUAL, GL_LESS};

void roll_light(Dice *dice, GLenum light) {
    GLfloat vector[4];
    for (GLenum name = GL_AMBIENT; name <= GL_SPECULAR; name++) {
        roll_color(dice, vector);
        glLightfv(light, name, vector);
    }
    roll_vector(dice, vector, 3, 4);
    vector[3] = (float)random_below(&dice->modes, 2);
    glLightfv(light, GL_POSITION, vector);
    if (random_one_in(&dice->modes, 3)) {
        glLightf(light, GL_LINEAR_ATTENUATION, random_float(&dice->values, 0.01f, 0.5f));
    }
    if (random_one_in(&dice->modes, 4)) {
        glLightf(light, GL_SPOT_CUTOFF, random_float(&dice->values, 40, 90));
        glLightf(light, GL_SPOT_EXPONENT, random_float(&dice->values, 0, 4));
    }
    glEnable(light);
}

static void roll_lighting(Dice *dice) {
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    for (GLenum i = random_below(&dice->modes, 2) + 1; i > 0; i--) {
        roll_light(dice, GL_LIGHT0 + i);
    }
    for (GLenum name = GL_DIFFUSE; name <= GL_SPECULAR; name++) {
        GLfloat color[4];
        roll_color(dice, color);
        glMaterialfv(GL_FRONT_AND_BACK, name, color);
    }
    glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, random_float(&dice->values, 1, 40));
    glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, random_one_in(&dice->modes, 3));
    glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL,
                  random_one_in(&dice->modes, 3) ? GL_SEPARATE_SPECULAR_COLOR : GL_SINGLE_COLOR);
    maybe_enable(dice, GL_COLOR_MATERIAL, 2);
    glEnable(GL_NORMALIZE);
}

static void roll_fog(Dice *dice, Pass *pass) {
    GLfloat color[4];
    roll_color(dice, color);
    glFogfv(GL_FOG_COLOR, color);
    glFogi(GL_FOG_MODE, (GLint)PICK(&dice->modes, FOG_MODES));
    glFogf(GL_FOG_DENSITY, random_float(&dice->values, 0, 0.6f));
    glFogf(GL_FOG_START, random_float(&dice->values, 0, 2));
    glFogf(GL_FOG_END, random_float(&dice->values, 2.5f, 8));
    pass->fog_coordinates = random_one_in(&dice->modes, 3);
    glFogi(GL_FOG_COORD_SRC, pass->fog_coordinates ? GL_FOG_COORD : GL_FRAGMENT_DEPTH);
}

static void roll_polygon_state(Dice *dice) {
    if (maybe_enable(dice, GL_CULL_FACE, 8)) {
        glCullFace(random_one_in(&dice->values, 2) ? GL_FRONT : GL_BACK);
    }
    if (maybe_enable(dice, GL_POLYGON_OFFSET_FILL, 12)) {
        GLfloat offset[2];
        roll_vector(dice, offset, 2, 2);
        glPolygonOffset(offset[0], 4 * offset[1]);
    }
}

void roll_vertex_state(Dice *dice, Pass *pass) {
    pass->lit = maybe_enable(dice, GL_LIGHTING, 7);
    if (pass->lit) {
        roll_lighting(dice);
    }
    if (maybe_enable(dice, GL_FOG, 7)) {
        roll_fog(dice, pass);
    }
    pass->color_sum = !pass->lit && maybe_enable(dice, GL_COLOR_SUM, 12);
    if (random_one_in(&dice->modes, 5)) {
        glShadeModel(GL_FLAT);
    }
    roll_polygon_state(dice);
}

static void roll_blending(Dice *dice) {
    if (random_one_in(&dice->modes, 3)) {
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        return;
    }
    GLenum factors[4];
    for (int i = 0; i < 4; i++) {
        const bool saturates = i % 2 == 0 && random_one_in(&dice->modes, 15);
        factors[i] = saturates ? GL_SRC_ALPHA_SATURATE : PICK(&dice->modes, FACTORS);
    }
    const int alpha = random_one_in(&dice->modes, 3) ? 2 : 0;
    glBlendFuncSeparate(factors[0], factors[1], factors[alpha], factors[alpha + 1]);
    glBlendEquation(PICK(&dice->modes, EQUATIONS));
    GLfloat color[4];
    roll_color(dice, color);
    glBlendColor(color[0], color[1], color[2], color[3]);
}

static void roll_stencil(Dice *dice) {
    GLenum ops[3];
    for (int i = 0; i < 3; i++) {
        ops[i] = PICK(&dice->modes, STENCIL_OPS);
    }
    glStencilOp(ops[0], ops[1], ops[2]);
    const GLuint mask = random_one_in(&dice->modes, 4) ? 1 : 0xff;
    glStencilFunc(PICK(&dice->modes, COMPARISONS), random_int(&dice->values, 0, 3), mask);
    glStencilMask(random_one_in(&dice->modes, 4) ? 2 : 0xff);
}

static void roll_scissor(Dice *dice) {
    const int32_t x = random_int(&dice->values, -2, dice->width / 2);
    const int32_t y = random_int(&dice->values, -2, dice->height / 2);
    const int32_t width = random_int(&dice->values, 1, dice->width);
    glScissor(x, y, width, random_int(&dice->values, 1, dice->height));
}

static void roll_tests(Dice *dice) {
    if (maybe_enable(dice, GL_SCISSOR_TEST, 8)) {
        roll_scissor(dice);
    }
    if (maybe_enable(dice, GL_ALPHA_TEST, 5)) {
        GLfloat color[4];
        roll_color(dice, color);
        glAlphaFunc(PICK(&dice->modes, COMPARISONS), color[3]);
    }
    if (maybe_enable(dice, GL_STENCIL_TEST, 6)) {
        roll_stencil(dice);
    }
    if (maybe_enable(dice, GL_DEPTH_TEST, 2)) {
        glDepthFunc(PICK(&dice->modes, COMPARISONS));
        glDepthMask(!random_one_in(&dice->modes, 5));
    }
}

void roll_fragment_state(Dice *dice) {
    roll_tests(dice);
    if (maybe_enable(dice, GL_BLEND, 2)) {
        roll_blending(dice);
    }
    if (maybe_enable(dice, GL_COLOR_LOGIC_OP, 14)) {
        glLogicOp(GL_CLEAR + random_below(&dice->modes, 16));
    }
    if (random_one_in(&dice->modes, 10)) {
        const uint32_t mask = random_below(&dice->modes, 16);
        glColorMask(mask & 1, mask >> 1 & 1, mask >> 2 & 1, mask >> 3 & 1);
    }
}
