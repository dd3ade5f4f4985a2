/* A cut-out with no alpha, in the style of OpenGL ES 1: a mask blacks out the background, and the
 * image, which is black around its shape, is added. */
#include <stdlib.h>

#include "tools/scenes/demos/parts.h"

enum { WIDTH = 640, HEIGHT = 480, SIZE = 128, SCROLL_FRAMES = 512 };
enum { BACKGROUND = 1, MASK, IMAGE };

static Texel paint_bricks(int x, int y) {
    const int course = y / 16;
    const int shifted = x + course % 2 * 16;
    const int shade = (shifted / 32 % 4 * 5 + course * 3) % 7 * 8 + (x * 7 + y * 13) % 11;
    return y % 16 < 2 || shifted % 32 < 2 ? texel(190, 185, 170, 255)
                                          : texel(130 + shade, 55 + shade / 2, 40, 255);
}

/* A ring around a diamond. */
static bool is_in_shape(int x, int y) {
    const int distance = distance_from_middle(x, y, SIZE);
    return (distance > 130 && distance < 190) || abs(2 * x + 1 - SIZE) + abs(2 * y + 1 - SIZE) < 44;
}

static Texel paint_mask(int x, int y) {
    return is_in_shape(x, y) ? texel(0, 0, 0, 255) : texel(255, 255, 255, 255);
}

static Texel paint_image(int x, int y) {
    return is_in_shape(x, y) ? texel(2 * y - 40, 280 - x, 2 * x, 255) : texel(0, 0, 0, 255);
}

static void set_up(void) {
    const double top = 0.1 * 0.41421356; /* half of a 45 degree view, at the near plane */
    glMatrixMode(GL_PROJECTION);
    glFrustum(-top * WIDTH / HEIGHT, top * WIDTH / HEIGHT, -top, top, 0.1, 100);
    glMatrixMode(GL_MODELVIEW);
    glTranslatef(0, 0, -2);
    glClearColor(0, 0, 0, 1);
    glClearDepthf(1);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
    glEnable(GL_TEXTURE_2D);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    paint_texture(BACKGROUND, GL_RGB, SIZE, paint_bricks);
    paint_texture(MASK, GL_RGB, SIZE, paint_mask);
    paint_texture(IMAGE, GL_RGB, SIZE, paint_image);
}

static void draw_layer(GLuint texture, GLfloat coordinates[4][2], float s, float t, float repeats) {
    for (int corner = 0; corner < 4; corner++) {
        coordinates[corner][0] = s + (corner & 1 ? repeats : 0);
        coordinates[corner][1] = t + (corner & 2 ? repeats : 0);
    }
    glBindTexture(GL_TEXTURE_2D, texture);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

static void draw(int32_t frame, const char *pressed) {
    static const GLfloat vertices[4][3] = {
        {-1.125f, -1.125f, 0}, {1.125f, -1.125f, 0}, {-1.125f, 1.125f, 0}, {1.125f, 1.125f, 0}};
    GLfloat coordinates[4][2] = {0};
    const float roll = (float)(frame % SCROLL_FRAMES) / SCROLL_FRAMES;
    glVertexPointer(3, GL_FLOAT, 0, vertices);
    glTexCoordPointer(2, GL_FLOAT, 0, coordinates);

    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    draw_layer(BACKGROUND, coordinates, 0, -roll, 3);

    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    if (!is_toggled(pressed, 'm')) {
        glBlendFunc(GL_DST_COLOR, GL_ZERO);
        draw_layer(MASK, coordinates, roll, 0, 4);
    }
    glBlendFunc(GL_ONE, GL_ONE);
    draw_layer(IMAGE, coordinates, roll, 0, 4);
}

const Demo masking_demo = {"masking", WIDTH, HEIGHT, true, "M: the mask", set_up, draw};
