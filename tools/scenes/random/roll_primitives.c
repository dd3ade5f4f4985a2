#include "tools/scenes/random/pass.h"

/* Eye coordinates have z from -1 to -7. An orthographic camera has x and y in pixels. */
typedef enum { CAMERA_PIXELS, CAMERA_ROTATED, CAMERA_PERSPECTIVE } Camera;

typedef struct RolledVertex {
    GLfloat position[3], normal[3], color[4], secondary[4], strq[4], fog;
} RolledVertex;

typedef struct Shapes {
    Dice *dice;
    const Pass *pass;
    Camera camera;
    float grid;          /* positions are multiples of it, unless it is 0 */
    float texture_reach; /* of s and t */
    bool one_color, one_depth;
    bool clips; /* against more than the viewport's sides */
    RolledVertex last;
} Shapes;

static void roll_camera(Dice *dice, Camera camera) {
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    if (camera == CAMERA_PERSPECTIVE) {
        glFrustum(-0.75, 0.75, -0.75, 0.75, 1.5, 6.5);
    } else {
        glOrtho(0, dice->width, 0, dice->height, 0, 8);
    }
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    if (camera == CAMERA_ROTATED) {
        glTranslatef((float)dice->width / 2, (float)dice->height / 2, 0);
        glRotatef(random_float(&dice->values, 0, 360), 0, 0, 1);
        glTranslatef((float)-dice->width / 2, (float)-dice->height / 2, 0);
    }
}

static void roll_clip_plane(Dice *dice, Camera camera) {
    GLfloat n[3];
    roll_vector(dice, n, 3, 1);
    const double x = camera == CAMERA_PERSPECTIVE ? 0 : dice->width / 2.0;
    const double y = camera == CAMERA_PERSPECTIVE ? 0 : dice->height / 2.0;
    glClipPlane(GL_CLIP_PLANE0, (GLdouble[]){n[0], n[1], n[2], 4.0 * n[2] - n[0] * x - n[1] * y});
    glEnable(GL_CLIP_PLANE0);
}

static float roll_coordinate(const Shapes *shapes, int32_t size) {
    Random *values = &shapes->dice->values;
    if (shapes->camera == CAMERA_PERSPECTIVE) {
        return random_float(values, -2.2f, 2.2f);
    }
    const float x = random_float(values, -4, (float)size + 4);
    return shapes->grid == 0 ? x : (float)(int32_t)(x / shapes->grid) * shapes->grid;
}

static RolledVertex roll_vertex(Shapes *shapes, bool is_first) {
    Dice *dice = shapes->dice;
    RolledVertex v = shapes->last;
    v.position[0] = roll_coordinate(shapes, dice->width);
    v.position[1] = roll_coordinate(shapes, dice->height);
    if (is_first || !shapes->one_depth) {
        v.position[2] = random_float(&dice->values, -7, -1);
    }
    if (is_first || !shapes->one_color) {
        roll_color(dice, v.color);
        roll_color(dice, v.secondary);
    }
    roll_vector(dice, v.normal, 3, 1);
    roll_vector(dice, v.strq, 2, shapes->texture_reach);
    v.strq[3] = shapes->pass->projective ? random_float(&dice->values, 0.5f, 2) : 1;
    v.fog = random_float(&dice->values, 0, 6);
    shapes->last = v;
    return v;
}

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

/* Sometimes one that needs rounding, but never a tie. */
static float roll_size(Random *values, int32_t greatest) {
    const float whole = (float)random_int(values, 1, greatest);
    return random_one_in(values, 4) ? whole + random_float(values, -0.4f, 0.4f) : whole;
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
    static const Camera CAMERAS[] = {CAMERA_PIXELS, CAMERA_PIXELS, CAMERA_ROTATED,
                                     CAMERA_PERSPECTIVE};
    static const float GRIDS[] = {0, 0, 1, 0.5f, 0.0625f};
    static const float TEXTURE_REACHES[] = {0.3f, 1, 1.5f, 4};
    Shapes shapes = {dice, pass, .camera = PICK(&dice->modes, CAMERAS)};
    shapes.grid = PICK(&dice->values, GRIDS);
    shapes.texture_reach = PICK(&dice->values, TEXTURE_REACHES);
    shapes.one_color = random_one_in(&dice->values, 3);
    shapes.one_depth = random_one_in(&dice->values, 4);
    roll_camera(dice, shapes.camera);
    shapes.clips = shapes.camera == CAMERA_PERSPECTIVE;
    if (random_one_in(&dice->modes, 12)) {
        roll_clip_plane(dice, shapes.camera);
        shapes.clips = true;
    }
    draw_batch(&shapes, PICK(&dice->modes, MODES));
}
