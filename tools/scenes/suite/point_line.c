/* Aliased points and lines. Lines end at pixel centres, where the diamond-exit rule (section 3.4.1)
 * is plainest, and stay inside their cells. */
#include "tools/scenes/suite/grid.h"

/* A row for each size and a column for each position within a pixel. */
static void points(Grid *grid) {
    static const GLfloat sizes[] = {1, 2, 3, 4, 7};
    static const GLfloat offsets[] = {0.125f, 0.375f, 0.625f, 0.875f};
    for (int size = 0; size < COUNT(sizes); size++) {
        glPointSize(sizes[size]);
        for (int i = 0; i < COUNT(offsets); i++) {
            next_cell(grid, "size%s-x%s", NUMBER(sizes[size]), NUMBER(offsets[i]));
            random_color(grid);
            glBegin(GL_POINTS);
            glVertex2f(7 + offsets[i], 7 + offsets[(i + size) % COUNT(offsets)]);
            glEnd();
        }
    }
}

static void pixel_vertex(int x, int y) {
    glVertex2f((float)x + 0.5f, (float)y + 0.5f);
}

/* Each octant, and the axes between them. A row for each width. */
static void lines(Grid *grid) {
    static const int reaches[][2] = {{11, 0}, {11, 4}, {5, 11}, {0, 11}, {-3, 11}, {-11, 7}};
    for (int width = 1; width <= 3; width++) {
        glLineWidth((float)width);
        for (int i = 0; i < 2 * COUNT(reaches); i++) {
            const int sign = i < COUNT(reaches) ? 1 : -1;
            const int *reach = reaches[i % COUNT(reaches)];
            /* An even width is centred on a pixel's edge. */
            const float across = width == 2 ? 0.25f : 0;
            next_cell(grid, "width%d-dx_%s-dy_%s", width, NUMBER(2 * sign * reach[0]),
                      NUMBER(2 * sign * reach[1]));
            random_color(grid);
            glLoadIdentity();
            glTranslatef(reach[1] == 11 ? across : 0, reach[1] == 11 ? 0 : across, 0);
            glBegin(GL_LINES);
            pixel_vertex(15 - sign * reach[0], 15 - sign * reach[1]);
            pixel_vertex(15 + sign * reach[0], 15 + sign * reach[1]);
            glEnd();
        }
    }
}

static void draw_outline(Grid *grid, GLenum setting, GLenum mode) {
    static const int corners[4][2] = {{3, 4}, {28, 4}, {28, 27}, {3, 27}};
    next_cell(grid, "%s-%s", ENUM(setting), MODE(mode));
    glBegin(mode);
    for (int i = 0; i < 4; i++) {
        random_color(grid);
        pixel_vertex(corners[i][0], corners[i][1]);
    }
    glEnd();
}

/* A row of flat lines and a row of smooth ones. */
static void connected_lines(Grid *grid) {
    for (GLenum shading = GL_FLAT; shading <= GL_SMOOTH; shading++) {
        glShadeModel(shading);
        for (GLenum mode = GL_LINES; mode <= GL_LINE_STRIP; mode++) {
            draw_outline(grid, shading, mode);
        }
    }
}

static void polygon_modes(Grid *grid) {
    glShadeModel(GL_FLAT);
    for (GLenum mode = GL_POINT; mode <= GL_LINE; mode++) {
        glPolygonMode(GL_FRONT, mode);
        draw_outline(grid, mode, GL_QUADS);
        draw_outline(grid, mode, GL_POLYGON);
    }
}

const GridScene point_line_scenes[] = {
    {"point/sizes", points, 0, 16, 4, 5},
    {"line/directions", lines, 0, 32, 12, 3},
    {"line/connected", connected_lines, 0, 32, 3, 2},
    {"line/polygon-mode", polygon_modes, 0, 32, 4, 1},
    {0},
};
