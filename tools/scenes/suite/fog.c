/* Fog. A driver may compute it for each vertex or each fragment, and may take |z| for the distance
 * (section 3.10), so each strip has one fog coordinate or lies close to the z axis. */
#include "tools/scenes/suite/grid.h"

static void use_fog(Grid *grid) {
    record_subject(GL_FOG);
    glEnable(GL_FOG);
    glFogi(GL_FOG_MODE, (GLint)grid->variant);
    glFogfv(GL_FOG_COLOR, (const GLfloat[]){0.8f, 0.6f, 0.2f, 0});
    glFogf(GL_FOG_START, 2);
    glFogf(GL_FOG_END, 13);
    glFogf(GL_FOG_DENSITY, 0.15f);
}

/* A row by eye distance, then a row by fog coordinate. The last column is textured. */
static void fog_strips(Grid *grid) {
    static const char *const columns[] = {"flat-1", "flat-2", "textured"};
    use_fog(grid);
    use_noise(grid, 1, GL_RGBA8);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, grid->cell / 1024.0, 0, grid->cell / 1024.0, 0, 32);
    glMatrixMode(GL_MODELVIEW);
    glScalef(1.0f / 1024, 1.0f / 1024, 1);
    for (int i = 0; i < 2 * grid->columns; i++) {
        const int by_coordinate = i >= grid->columns;
        next_cell(grid, "%s-%s", by_coordinate ? "coordinate" : "distance",
                  columns[i % COUNT(columns)]);
        random_color(grid);
        (i % grid->columns + 1 == grid->columns ? glEnable : glDisable)(GL_TEXTURE_2D);
        glFogi(GL_FOG_COORD_SRC, by_coordinate ? GL_FOG_COORD : GL_FRAGMENT_DEPTH);
        for (int x = 0; x < grid->cell; x += 2) {
            glFogCoordf((float)(grid->cell - x));
            glTexCoord2f(((float)x + 0.5f) / (float)grid->cell, 0.1f);
            depth_rect(x, 0, x + 2, grid->cell, (float)(-1 - x));
        }
    }
}

/* Linear fog between its ends interpolates to the same value either way. */
static void fog_slope(Grid *grid) {
    use_fog(grid);
    glFogi(GL_FOG_COORD_SRC, GL_FOG_COORD);
    glColor3ub(120, 180, 90);
    unnamed_cell(grid);
    glBegin(GL_TRIANGLE_STRIP);
    for (int i = 0; i < 4; i++) {
        glFogCoordd(3 + 3 * i);
        glVertex2i(i % 2 * grid->cell, i / 2 * grid->cell);
    }
    glEnd();
}

const GridScene fog_scenes[] = {
    {"fog/linear", fog_strips, GL_LINEAR, 16, 3, 2},
    {"fog/exp", fog_strips, GL_EXP, 16, 3, 2},
    {"fog/exp2", fog_strips, GL_EXP2, 16, 3, 2},
    {"fog/slope", fog_slope, GL_LINEAR, 32, 1, 1},
    {0},
};
