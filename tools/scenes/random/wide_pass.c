#include "tools/scenes/random/wide_pass.h"

enum { STIPPLE_BYTES = 128 };

static void roll_point_state(Dice *dice, const Pass *pass) {
    glPointSize(roll_size(&dice->values, 6));
    if (pass->texture_units > 0 && maybe_enable(dice, GL_POINT_SPRITE, 2)) {
        glPointSize((GLfloat)random_int(&dice->values, 2, 8));
        glActiveTexture(GL_TEXTURE0 + random_below(&dice->modes, (uint32_t)pass->texture_units));
        glTexEnvi(GL_POINT_SPRITE, GL_COORD_REPLACE, GL_TRUE);
    }
}

static void roll_primitive_state(const Shapes *shapes, GLenum mode) {
    Dice *dice = shapes->dice;
    if (mode == GL_POINTS) {
        roll_point_state(dice, shapes->pass);
    } else if (mode <= GL_LINE_STRIP) {
        if (maybe_enable(dice, GL_LINE_STIPPLE, 2)) {
            const GLint factor = random_int(&dice->values, 1, 4);
            glLineStipple(factor, (GLushort)random_bits(&dice->values));
        }
    } else if (maybe_enable(dice, GL_POLYGON_STIPPLE, 10)) {
        GLubyte pattern[STIPPLE_BYTES];
        roll_bytes(dice, pattern, sizeof pattern);
        glPolygonStipple(pattern);
    }
    glFrontFace(random_one_in(&dice->modes, 4) ? GL_CW : GL_CCW);
}

static void roll_draw(Shapes *shapes, GLenum mode) {
    Dice *dice = shapes->dice;
    const int32_t count = mode == GL_POINTS ? MAX_DELIVERED : mode == GL_TRIANGLES ? 3 : 4;
    RolledVertex vertices[MAX_DELIVERED];
    for (int32_t i = 0; i < count; i++) {
        vertices[i] = roll_vertex(shapes, i == 0);
        roll_vector(dice, &vertices[i].strq[2], 1, shapes->texture_reach);
    }
    glPushMatrix();
    roll_motion(shapes);
    deliver_vertices(dice, shapes->pass, mode, vertices, count);
    glPopMatrix();
}

/* Of a value, so that the driver needs no new shader. It must reach only the draws that follow. */
static void roll_change(Dice *dice, const Pass *pass) {
    GLfloat color[4];
    roll_color(dice, color);
    glActiveTexture(GL_TEXTURE0 + random_below(&dice->values, (uint32_t)pass->texture_units + 1));
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, color);
    switch (random_below(&dice->values, 4)) {
    case 0:
        glFogfv(GL_FOG_COLOR, color);
        break;
    case 1:
        glBlendColor(color[0], color[1], color[2], color[3]);
        break;
    case 2:
        glLightfv(GL_LIGHT1, GL_DIFFUSE, color);
        break;
    default:
        glViewport(0, 0, dice->width - 2, dice->height - 4);
    }
}

static void roll_draws(Shapes *shapes) {
    static const GLenum MODES[] = {
        GL_TRIANGLES,    GL_TRIANGLES, GL_TRIANGLES, GL_TRIANGLES,  GL_TRIANGLE_STRIP,
        GL_TRIANGLE_FAN, GL_POINTS,    GL_LINES,     GL_LINE_STRIP, GL_LINE_LOOP,
    };
    Dice *dice = shapes->dice;
    const GLenum mode = PICK(&dice->modes, MODES);
    roll_primitive_state(shapes, mode);
    roll_detour(dice);
    const Random modes = dice->modes; /* both draws give their vertices in the same way */
    roll_draw(shapes, mode);
    if (random_one_in(&dice->values, 2)) {
        dice->modes = modes;
        roll_change(dice, shapes->pass);
        roll_detour(dice);
        roll_draw(shapes, mode);
    }
}

/* Planes and lights are given under a matrix that the draws do not have. */
static void roll_placed_state(Shapes *shapes, Pass *pass) {
    Dice *dice = shapes->dice;
    glPushMatrix();
    roll_motion(shapes);
    for (GLenum plane = GL_CLIP_PLANE1; plane <= GL_CLIP_PLANE5; plane++) {
        if (random_one_in(&dice->modes, 16)) {
            roll_clip_plane(shapes, plane);
        }
    }
    if (!pass->color_sum && (pass->lit || maybe_enable(dice, GL_LIGHTING, 5))) {
        pass->lit = true;
        roll_more_lighting(dice);
    }
    for (int32_t unit = 0; unit < pass->texture_units; unit++) {
        glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
        roll_coordinate_source(dice, pass);
    }
    glPopMatrix();
}

void roll_wide_pass(Dice *dice) {
    Pass pass = {0};
    glDisable(GL_COLOR_SUM); /* Mesa's glPopAttrib leaves it on */
    const GLuint drawn = random_one_in(&dice->modes, 8) ? roll_drawn_texture(dice) : 0;
    roll_textures(dice, &pass);
    for (int32_t unit = 0; unit < pass.texture_units; unit++) {
        glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
        roll_texture_change(dice, unit == 0 ? drawn : 0);
    }
    roll_vertex_state(dice, &pass);
    roll_fragment_state(dice);
    Shapes shapes = roll_shapes(dice, &pass);
    roll_placed_state(&shapes, &pass);
    if (random_one_in(&dice->modes, 8)) {
        roll_pixel_rectangle(&shapes);
    } else {
        roll_draws(&shapes);
    }
}
