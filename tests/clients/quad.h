/* The picture that every route draws: a textured, blended quad, and a rotated, filtered one. */
#ifndef TESTS_CLIENTS_QUAD_H
#define TESTS_CLIENTS_QUAD_H

#include <GL/gl.h>

enum { QUAD_SIZE = 64, QUAD_BYTES = QUAD_SIZE * QUAD_SIZE * 4 };

/* The rows are from the bottom. */
static const GLubyte QUAD_TEXELS[2][2][4] = {
    {{255, 0, 0, 255}, {0, 255, 0, 128}},
    {{0, 0, 255, 64}, {135, 60, 190, 153}},
};
static const GLubyte QUAD_BACKGROUND[4] = {255, 204, 51, 255};

static inline void draw_textured_square(GLint filter) {
    static const GLfloat corners[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glBegin(GL_QUADS);
    for (int i = 0; i < 4; i++) {
        glTexCoord2fv(corners[i]);
        glVertex2f(corners[i][0] * 2 - 1, corners[i][1] * 2 - 1);
    }
    glEnd();
}

/* Each texel fills a quarter of the viewport. The second quad stays in the middle half. */
static inline void draw_quads(void) {
    glClearColor(1, 0.8f, 0.2f, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, QUAD_TEXELS);
    glEnable(GL_TEXTURE_2D);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_BLEND);
    glLoadIdentity();
    draw_textured_square(GL_NEAREST);
    glRotatef(30, 0, 0, 1);
    glScalef(0.25f, 0.25f, 1);
    draw_textured_square(GL_LINEAR);
}

/* What the blend equation gives in a corner of the viewport, rounded once. */
static inline int quad_corner_component(int right, int top, int component) {
    const GLubyte *texel = QUAD_TEXELS[top][right];
    return (texel[component] * texel[3] + QUAD_BACKGROUND[component] * (255 - texel[3]) + 127) /
           255;
}

#endif
