#include "tools/scenes/random/shapes.h"

static void emit(const Pass *pass, const RolledVertex *v) {
    for (int32_t unit = 0; unit < pass->texture_units; unit++) {
        glMultiTexCoord4f(GL_TEXTURE0 + (GLenum)unit, v->strq[unit % 2], v->strq[1 - unit % 2], 0,
                          v->strq[3]);
    }
    if (pass->lit) {
        glNormal3f(v->normal[0], v->normal[1], v->normal[2]);
    }
    if (pass->color_sum) {
        glSecondaryColor3f(v->secondary[0], v->secondary[1], v->secondary[2]);
    }
    if (pass->fog_coordinates) {
        glFogCoordf(v->fog);
    }
    glColor4f(v->color[0], v->color[1], v->color[2], v->color[3]);
    glVertex3f(v->position[0], v->position[1], v->position[2]);
}

static void draw_vertices(Shapes *shapes, GLenum mode, int32_t count) {
    glBegin(mode);
    for (int32_t i = 0; i < count; i++) {
        const RolledVertex v = roll_vertex(shapes, i == 0);
        emit(shapes->pass, &v);
    }
    glEnd();
}

/* The judge cannot follow a quad whose values are not planar through clipping, so where there is
 * any, a rectangle has one colour and is not lit as a quad. */
static void draw_sprite(Shapes *shapes) {
    const RolledVertex a = roll_vertex(shapes, true);
    const RolledVertex b = roll_vertex(shapes, false);
    const bool bent = !shapes->clips && random_one_in(&shapes->dice->values, 4);
    glBegin(shapes->pass->lit && shapes->clips ? GL_TRIANGLE_FAN : GL_QUADS);
    for (int corner = 0; corner < 4; corner++) {
        RolledVertex v = bent ? roll_vertex(shapes, false) : a;
        for (int axis = 0; axis < 2; axis++) {
            const RolledVertex *from = (corner + 1 - axis) & 2 ? &b : &a;
            v.position[axis] = from->position[axis];
            v.strq[axis] = from->strq[axis];
        }
        emit(shapes->pass, &v);
    }
    glEnd();
}

static void draw_batch(Shapes *shapes, GLenum mode) {
    Random *values = &shapes->dice->values;
    switch (mode) {
    case GL_QUADS:
        for (int32_t n = random_int(values, 1, 3); n > 0; n--) {
            draw_sprite(shapes);
        }
        break;
    case GL_TRIANGLES:
        draw_vertices(shapes, mode, 3 * random_int(values, 1, 3));
        break;
    case GL_POINTS:
        glPointSize(roll_size(values, 6));
        draw_vertices(shapes, mode, 12);
        break;
    case GL_LINES:
    case GL_LINE_STRIP:
        glLineWidth(random_one_in(values, 2) ? 1 : roll_size(values, 4));
        draw_vertices(shapes, mode, 4);
        break;
    default:
        draw_vertices(shapes, mode, random_int(values, 4, 5));
    }
}

void roll_primitives(Dice *dice, const Pass *pass) {
    static const GLenum MODES[] = {
        GL_TRIANGLES, GL_TRIANGLES, GL_TRIANGLES,      GL_TRIANGLES,      GL_QUADS,
        GL_QUADS,     GL_QUADS,     GL_TRIANGLE_STRIP, GL_TRIANGLE_STRIP, GL_TRIANGLE_FAN,
        GL_POINTS,    GL_LINES,     GL_LINE_STRIP,
    };
    Shapes shapes = roll_shapes(dice, pass);
    draw_batch(&shapes, PICK(&dice->modes, MODES));
}
