/* The gauges of coverage and depth. */
#include "tools/scenes/gauges/drawings.h"
#include "tools/scenes/recorder/record.h"

/* On the left, each row's edges lie 1/256 pixel further past a pixel centre than the last's. */
void draw_edges(Random *random) {
    for (int row = 0; row < PANEL; row += 2) {
        const float offset = (float)(row - 32) / 512;
        draw_tile((Tile){2.5f + offset, (float)row, 8.5f + offset, (float)row + 2});
    }
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3 * 12; i++) {
        const int x = 16 * (1 + i / 3 % 3) + (i % 3 == 1) * 10,
                  y = 16 * (i / 9) + (i % 3 == 2) * 10;
        const GLfloat jitter = random_float(random, 1, 5);
        glVertex2f((float)x + jitter, (float)y + random_float(random, 1, 5));
    }
    glEnd();
}

void draw_bent_quad(Random *random) {
    (void)random;
    glShadeModel(GL_SMOOTH);
    glBegin(GL_QUADS);
    for (int corner = 0; corner < 4; corner++) {
        glColor4f(corner == 2, 0, 0, 1);
        glVertex2i((corner + 1) & 2 ? PANEL : 0, corner & 2 ? PANEL : 0);
    }
    glEnd();
}

/* Each patch is drawn twice, at depths that 24 bits tell apart and 16 seldom do. */
void draw_depth_steps(Random *random) {
    glEnable(GL_DEPTH_TEST);
    for (int i = 0; i < PATCHES / 4; i++) {
        Tile tile = patch_tile(i);
        tile.z = random_float(random, 0.55f, 0.9f);
        glColor4ub(255, 0, 0, 255);
        draw_tile(tile);
        tile.z += i % 2 ? 0x1p-19f : -0x1p-19f;
        glColor4ub(0, 255, 0, 255);
        draw_tile(tile);
    }
}

void draw_second_pass(Random *random) {
    (void)random;
    glEnable(GL_DEPTH_TEST);
    glBlendFunc(GL_ONE, GL_ONE);
    for (int pass = 0; pass < 2; pass++) {
        glColor4f(pass == 0, pass == 1, 0, pass == 0);
        glBegin(GL_TRIANGLES);
        glVertex3f(0, 0, 0.13f);
        glVertex3f(PANEL, 0, 0.91f);
        glVertex3f(0, PANEL, 0.47f);
        glEnd();
        glDepthFunc(GL_EQUAL);
        glEnable(GL_BLEND);
    }
}

/* Widths from 1 to 9, which is the judge's GAUGED_WIDTH. An even one is centred on a pixel's edge.
 */
static void draw_widths(GLenum mode, void (*set_width)(GLfloat width)) {
    for (int width = 1; width <= 9; width++) {
        const GLfloat x = (float)(13 * width) + (width % 2 ? 0.5f : 0);
        set_width((float)width);
        glBegin(mode);
        glVertex2f(x, width % 2 ? 20.5f : 20);
        glVertex2f(x, width % 2 ? 40.5f : 40);
        glEnd();
    }
}

void draw_wide_lines(Random *random) {
    (void)random;
    draw_widths(GL_LINES, glLineWidth);
}

void draw_wide_points(Random *random) {
    (void)random;
    draw_widths(GL_POINTS, glPointSize);
}

/* One a pixel beyond the middle of each side. */
void draw_outer_points(Random *random) {
    (void)random;
    glPointSize(6);
    glBegin(GL_POINTS);
    for (int at = -1; at <= PANEL + 1; at += PANEL + 2) {
        glVertex2i(at, PANEL / 2);
        glVertex2i(PANEL / 2, at);
    }
    glEnd();
}
