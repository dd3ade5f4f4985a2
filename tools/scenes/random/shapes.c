#include "tools/scenes/random/shapes.h"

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

void roll_clip_plane(const Shapes *shapes, GLenum plane) {
    Dice *dice = shapes->dice;
    const Camera camera = shapes->camera;
    GLfloat n[3];
    roll_vector(dice, n, 3, 1);
    const double x = camera == CAMERA_PERSPECTIVE ? 0 : dice->width / 2.0;
    const double y = camera == CAMERA_PERSPECTIVE ? 0 : dice->height / 2.0;
    glClipPlane(plane, (GLdouble[]){n[0], n[1], n[2], 4.0 * n[2] - n[0] * x - n[1] * y});
    glEnable(plane);
}

static float roll_coordinate(const Shapes *shapes, int32_t size) {
    Random *values = &shapes->dice->values;
    if (shapes->camera == CAMERA_PERSPECTIVE) {
        return random_float(values, -2.2f, 2.2f);
    }
    const float x = random_float(values, -4, (float)size + 4);
    return shapes->grid == 0 ? x : (float)(int32_t)(x / shapes->grid) * shapes->grid;
}

RolledVertex roll_vertex(Shapes *shapes, bool is_first) {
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

float roll_size(Random *values, int32_t greatest) {
    const float whole = (float)random_int(values, 1, greatest);
    return random_one_in(values, 4) ? whole + random_float(values, -0.4f, 0.4f) : whole;
}

Shapes roll_shapes(Dice *dice, const Pass *pass) {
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
        roll_clip_plane(&shapes, GL_CLIP_PLANE0);
        shapes.clips = true;
    }
    return shapes;
}
