/* Textures that change, or that come from elsewhere than one upload, and rectangles of pixels. */
#include <math.h>

#include "tools/scenes/random/wide_pass.h"

enum { SIDE = 8, MOST_BYTES = 16 * 16 * 4 };

static GLuint bind_new_texture(Dice *dice, GLenum target) {
    const GLint filter = random_one_in(&dice->modes, 2) ? GL_LINEAR : GL_NEAREST;
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(target, name);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    return name;
}

static void roll_image(Dice *dice, GLenum target, GLenum format) {
    GLubyte bytes[SIDE * SIDE * 4];
    roll_bytes(dice, bytes, sizeof bytes);
    glTexImage2D(target, 0, (GLint)format, SIDE, SIDE, 0, format, GL_UNSIGNED_BYTE, bytes);
}

static void roll_rectangle(Dice *dice) {
    GLfloat color[4], corners[4];
    roll_color(dice, color);
    roll_vector(dice, corners, 4, 1.2f);
    glColor4fv(color);
    glRectfv(corners, corners + 2);
}

static void roll_blit(Dice *dice) {
    const GLint x = random_int(&dice->values, 0, dice->width - SIDE);
    const GLint y = random_int(&dice->values, 0, dice->height - SIDE);
    const GLint flip = random_one_in(&dice->values, 2) ? SIDE : 0;
    glBindFramebufferEXT(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, SIDE, SIDE, x, y + flip, x + SIDE, y + SIDE - flip, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

GLuint roll_drawn_texture(Dice *dice) {
    const GLuint texture = bind_new_texture(dice, GL_TEXTURE_2D);
    roll_image(dice, GL_TEXTURE_2D, GL_RGBA);
    glBindFramebufferEXT(GL_FRAMEBUFFER, 1);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glViewport(0, 0, SIDE, SIDE);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    roll_rectangle(dice);
    if (random_one_in(&dice->modes, 2)) {
        roll_blit(dice);
    }
    glBindFramebufferEXT(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, dice->width, dice->height);
    return texture;
}

static GLint level_size(GLint level, GLenum name) {
    GLint size = 0;
    glGetTexLevelParameteriv(GL_TEXTURE_2D, level, name, &size);
    return size;
}

/* Replaces a part of any level that the texture has, from memory or from the picture. */
static void roll_sub_image(Dice *dice, bool is_copy) {
    Random *values = &dice->values;
    GLint level = random_int(values, 0, 2);
    while (level_size(level, GL_TEXTURE_WIDTH) == 0) {
        level--;
    }
    GLint offset[2], size[2], from[2];
    for (GLenum axis = 0; axis < 2; axis++) {
        const GLint whole = level_size(level, GL_TEXTURE_WIDTH + axis);
        size[axis] = random_int(values, (whole + 1) / 2, whole);
        offset[axis] = random_int(values, 0, whole - size[axis]);
        from[axis] = random_int(values, 0, (axis ? dice->height : dice->width) - size[axis]);
    }
    if (is_copy) {
        glCopyTexSubImage2D(GL_TEXTURE_2D, level, offset[0], offset[1], from[0], from[1], size[0],
                            size[1]);
        return;
    }
    GLubyte bytes[MOST_BYTES];
    roll_bytes(dice, bytes, 4 * (size_t)(size[0] * size[1]));
    glTexSubImage2D(GL_TEXTURE_2D, level, offset[0], offset[1], size[0], size[1], GL_RGBA,
                    GL_UNSIGNED_BYTE, bytes);
}

static void roll_upload(Dice *dice) {
    roll_sub_image(dice, false);
}

static void roll_copy(Dice *dice) {
    roll_sub_image(dice, true);
}

/* Another object is made, and perhaps deleted, before the first comes back. */
static void roll_rebinding(Dice *dice) {
    GLint own = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &own);
    const GLuint other = bind_new_texture(dice, GL_TEXTURE_2D);
    roll_image(dice, GL_TEXTURE_2D, GL_RGB);
    if (random_one_in(&dice->values, 2)) {
        glDeleteTextures(1, &other);
    }
    glBindTexture(GL_TEXTURE_2D, (GLuint)own);
}

static void roll_generated_mipmap(Dice *dice) {
    bind_new_texture(dice, GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    roll_image(dice, GL_TEXTURE_2D, GL_RGBA);
}

static void roll_cube_map(Dice *dice) {
    bind_new_texture(dice, GL_TEXTURE_CUBE_MAP);
    for (GLenum face = 0; face < 6; face++) {
        roll_image(dice, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, GL_RGBA);
    }
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glEnable(GL_TEXTURE_CUBE_MAP);
}

/* GL_DECAL is undefined for it. */
static void roll_depth_texture(Dice *dice) {
    static const GLint MODES[] = {GL_LUMINANCE, GL_INTENSITY, GL_ALPHA};
    bind_new_texture(dice, GL_TEXTURE_2D);
    roll_image(dice, GL_TEXTURE_2D, GL_DEPTH_COMPONENT);
    glTexParameteri(GL_TEXTURE_2D, GL_DEPTH_TEXTURE_MODE, PICK(&dice->modes, MODES));
    if (random_one_in(&dice->modes, 2)) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_R_TO_TEXTURE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC,
                        random_one_in(&dice->modes, 2) ? GL_LEQUAL : GL_GEQUAL);
    }
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_MODULATE);
}

void roll_texture_change(Dice *dice, GLuint drawn) {
    static void (*const CHANGES[])(Dice *) = {
        roll_upload,    roll_upload,           roll_copy,     roll_copy,
        roll_rebinding, roll_generated_mipmap, roll_cube_map, roll_depth_texture,
    };
    if (drawn) {
        glBindTexture(GL_TEXTURE_2D, drawn);
    } else if (glIsEnabled(GL_TEXTURE_2D) && !random_one_in(&dice->modes, 4)) {
        PICK(&dice->modes, CHANGES)(dice);
    }
}

static void roll_raster_position(Shapes *shapes) {
    const RolledVertex v = roll_vertex(shapes, true);
    for (int32_t unit = 0; unit < shapes->pass->texture_units; unit++) {
        glMultiTexCoord4f(GL_TEXTURE0 + (GLenum)unit, v.strq[0], v.strq[1], v.normal[0], v.strq[3]);
    }
    const GLfloat length = sqrtf(v.normal[0] * v.normal[0] + v.normal[1] * v.normal[1] + 1);
    glNormal3f(v.normal[0] / length, v.normal[1] / length,
               1 / length); /* Mesa does not normalize it */
    glSecondaryColor3fv(v.secondary);
    glFogCoordf(v.fog);
    glColor4fv(v.color);
    glRasterPos3f(v.position[0] * 0.75f, v.position[1] * 0.75f, v.position[2]);
}

void roll_pixel_rectangle(Shapes *shapes) {
    static const GLfloat ZOOMS[] = {1, 1, 1, 2, -1, 1.5f};
    Dice *dice = shapes->dice;
    const uint32_t kind = random_below(&dice->modes, 3);
    const GLsizei width = random_int(&dice->values, 2, 12),
                  height = random_int(&dice->values, 2, 12);
    GLubyte bytes[MOST_BYTES];
    GLfloat moves[4];
    roll_bytes(dice, bytes, sizeof bytes);
    roll_vector(dice, moves, 4, 6);
    roll_raster_position(shapes);
    const GLfloat zoom = PICK(&dice->values, ZOOMS);
    glPixelZoom(zoom, PICK(&dice->values, ZOOMS));
    roll_detour(dice);
    if (kind == 0) {
        glBitmap(width, height, moves[0], moves[1], moves[2], moves[3], bytes);
        glBitmap(height, width, 0, 0, 0, 0, bytes + 1);
    } else if (kind == 1) {
        glDrawPixels(width, height, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
    } else {
        glCopyPixels(bytes[0] % 4, bytes[1] % 4, width, height, GL_COLOR);
    }
}
