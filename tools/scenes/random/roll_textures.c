#include "tools/scenes/random/pass.h"

enum { MAX_UNITS = 3, MAX_SIDE = 16 };

static const GLenum FORMATS[] = {GL_RGBA,  GL_RGBA,      GL_RGB,       GL_RGB,
                                 GL_ALPHA, GL_LUMINANCE, GL_INTENSITY, GL_LUMINANCE_ALPHA};
static const GLenum MIN_FILTERS[] = {GL_NEAREST_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_NEAREST,
                                     GL_NEAREST_MIPMAP_LINEAR, GL_LINEAR_MIPMAP_LINEAR};
static const GLenum FILTERS[] = {GL_NEAREST, GL_LINEAR};
static const GLenum WRAPS[] = {GL_REPEAT, GL_REPEAT,          GL_CLAMP_TO_EDGE,
                               GL_CLAMP,  GL_CLAMP_TO_BORDER, GL_MIRRORED_REPEAT};
static const GLenum ENV_MODES[] = {GL_REPLACE, GL_MODULATE, GL_MODULATE, GL_DECAL,
                                   GL_BLEND,   GL_ADD,      GL_COMBINE,  GL_COMBINE};
static const GLenum ALPHA_FUNCTIONS[] = {GL_REPLACE,    GL_MODULATE,    GL_ADD,
                                         GL_ADD_SIGNED, GL_INTERPOLATE, GL_SUBTRACT};
static const GLenum DOT_PRODUCTS[] = {GL_DOT3_RGB, GL_DOT3_RGBA};
static const GLenum SOURCES[] = {GL_TEXTURE,       GL_TEXTURE,  GL_TEXTURE0,
                                 GL_PRIMARY_COLOR, GL_CONSTANT, GL_PREVIOUS};
static const GLenum OPERANDS[] = {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_SRC_COLOR,
                                  GL_ONE_MINUS_SRC_COLOR};
static const GLfloat SCALES[] = {1, 1, 2, 4};

/* Texels lie within `contrast` of a base colour. */
static void roll_level(Dice *dice, GLenum target, GLenum format, int32_t level, int32_t width,
                       int32_t height) {
    GLubyte texels[MAX_SIDE * MAX_SIDE][4];
    const int32_t contrast = random_one_in(&dice->values, 2) ? 255 : 30;
    for (int channel = 0; channel < 4; channel++) {
        const int32_t base = random_int(&dice->values, 0, 255 - contrast);
        for (int32_t i = 0; i < width * height; i++) {
            texels[i][channel] = (GLubyte)random_int(&dice->values, base, base + contrast);
        }
    }
    if (target == GL_TEXTURE_1D) {
        glTexImage1D(target, level, (GLint)format, width, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    } else {
        glTexImage2D(target, level, (GLint)format, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     texels);
    }
}

static int32_t roll_side(Dice *dice) {
    return random_one_in(&dice->modes, 4) ? random_int(&dice->modes, 1, MAX_SIDE)
                                          : 1 << random_int(&dice->modes, 1, 4);
}

static void roll_images(Dice *dice, GLenum target, GLenum format, bool mipmapped) {
    int32_t width = roll_side(dice);
    int32_t height = target == GL_TEXTURE_1D ? 1 : roll_side(dice);
    roll_level(dice, target, format, 0, width, height);
    for (int32_t level = 1; mipmapped && width * height > 1; level++) {
        width = width > 1 ? width / 2 : 1;
        height = height > 1 ? height / 2 : 1;
        roll_level(dice, target, format, level, width, height);
    }
}

static void roll_lod_controls(Dice *dice, GLenum target) {
    glTexParameterf(target, GL_TEXTURE_LOD_BIAS, random_float(&dice->values, -1.5f, 1.5f));
    glTexParameterf(target, GL_TEXTURE_MIN_LOD, random_float(&dice->values, -2, 1));
    glTexParameterf(target, GL_TEXTURE_MAX_LOD, random_float(&dice->values, 1, 4));
}

static void roll_texture(Dice *dice, GLenum format) {
    const GLenum target = random_one_in(&dice->modes, 8) ? GL_TEXTURE_1D : GL_TEXTURE_2D;
    const bool mipmapped = random_one_in(&dice->modes, 4);
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(target, name);
    roll_images(dice, target, format, mipmapped);
    const GLenum filter = PICK(&dice->modes, FILTERS);
    const GLenum other = random_one_in(&dice->modes, 4) ? PICK(&dice->modes, FILTERS) : filter;
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, (GLint)filter);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER,
                    (GLint)(mipmapped ? PICK(&dice->modes, MIN_FILTERS) : other));
    glTexParameteri(target, GL_TEXTURE_WRAP_S, (GLint)PICK(&dice->modes, WRAPS));
    glTexParameteri(target, GL_TEXTURE_WRAP_T, (GLint)PICK(&dice->modes, WRAPS));
    GLfloat border[4];
    roll_color(dice, border);
    glTexParameterfv(target, GL_TEXTURE_BORDER_COLOR, border);
    if (mipmapped && random_one_in(&dice->modes, 3)) {
        roll_lod_controls(dice, target);
    }
    glEnable(target);
}

static void set_env(GLenum name, GLenum value) {
    glTexEnvi(GL_TEXTURE_ENV, name, (GLint)value);
}

static void roll_combiner(Random *modes) {
    set_env(GL_COMBINE_RGB,
            random_one_in(modes, 5) ? PICK(modes, DOT_PRODUCTS) : PICK(modes, ALPHA_FUNCTIONS));
    set_env(GL_COMBINE_ALPHA, PICK(modes, ALPHA_FUNCTIONS));
    for (GLenum i = 0; i < 3; i++) {
        set_env(GL_SRC0_RGB + i, PICK(modes, SOURCES));
        set_env(GL_SRC0_ALPHA + i, PICK(modes, SOURCES));
        set_env(GL_OPERAND0_RGB + i, PICK(modes, OPERANDS));
        set_env(GL_OPERAND0_ALPHA + i, OPERANDS[random_below(modes, 2)]);
    }
    glTexEnvf(GL_TEXTURE_ENV, GL_RGB_SCALE, PICK(modes, SCALES));
    glTexEnvf(GL_TEXTURE_ENV, GL_ALPHA_SCALE, PICK(modes, SCALES));
}

static void roll_environment(Dice *dice, GLenum format) {
    const GLenum mode = PICK(&dice->modes, ENV_MODES);
    const bool defined = mode != GL_DECAL || format == GL_RGB || format == GL_RGBA;
    set_env(GL_TEXTURE_ENV_MODE, defined ? mode : GL_MODULATE);
    GLfloat color[4];
    roll_color(dice, color);
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, color);
    if (mode == GL_COMBINE) {
        roll_combiner(&dice->modes);
    }
}

static void roll_generation(Dice *dice) {
    const GLint mode = random_one_in(&dice->modes, 2) ? GL_OBJECT_LINEAR : GL_EYE_LINEAR;
    for (GLenum axis = 0; axis < 2; axis++) {
        GLfloat plane[4];
        roll_vector(dice, plane, 4, 0.2f);
        glTexGeni(GL_S + axis, GL_TEXTURE_GEN_MODE, mode);
        glTexGenfv(GL_S + axis, mode == GL_EYE_LINEAR ? GL_EYE_PLANE : GL_OBJECT_PLANE, plane);
        glEnable(GL_TEXTURE_GEN_S + axis);
    }
}

void roll_textures(Dice *dice, Pass *pass) {
    static const int32_t UNIT_COUNTS[] = {0, 0, 0, 1, 1, 1, 1, 1, 2, MAX_UNITS};
    pass->texture_units = PICK(&dice->modes, UNIT_COUNTS);
    pass->projective = random_one_in(&dice->modes, 8);
    for (int32_t unit = 0; unit < pass->texture_units; unit++) {
        const GLenum format = PICK(&dice->modes, FORMATS);
        glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
        roll_texture(dice, format);
        roll_environment(dice, format);
        if (random_one_in(&dice->modes, 10)) {
            roll_generation(dice);
        }
    }
}
