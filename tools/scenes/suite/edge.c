/* Coverage, culling and shading of polygons. Most scenes add their colour, so that a pixel drawn
 * twice shows as clearly as one that is missed. */
#include "tools/scenes/suite/grid.h"

static void add_grey(void) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glColor4ub(64, 64, 64, 0);
}

/* A vertex near one of the cell's corners, on the 1/16-pixel grid that every driver has. */
static void random_vertex(Grid *grid, int corner) {
    const int size = 16 * grid->cell;
    const int x = random_index(grid, size * 3 / 8);
    const int y = random_index(grid, size * 3 / 8);
    glVertex2f((float)(corner & 1 ? size - x : x) / 16, (float)(corner & 2 ? size - y : y) / 16);
}

/* Four rectangles that meet at a point, which crosses a pixel's centre from cell to cell. */
static void rectangles(Grid *grid) {
    static const float offsets[] = {0, 0.25f, 0.375f, 0.5f, 0.625f, 0.75f};
    add_grey();
    for (int i = 0; i < COUNT(offsets) * COUNT(offsets); i++) {
        const float x = offsets[i % COUNT(offsets)];
        const float y = offsets[i / COUNT(offsets)];
        next_cell(grid, "x%s-y%s", NUMBER(x), NUMBER(y));
        for (int corner = 0; corner < 4; corner++) {
            glRectf(7 + x, 7 + y, (corner & 1 ? 14 : 1) + x, (corner & 2 ? 14 : 1) + y);
        }
    }
}

/* Spokes from a pixel's centre, through many more centres. */
static void fans(Grid *grid) {
    static const GLshort quarter[][2] = {{14, 0}, {14, 7}, {14, 14}, {7, 14}};
    add_grey();
    for (int direction = -1; direction <= 1; direction += 2) {
        next_cell(grid, direction < 0 ? "clockwise" : "counterclockwise");
        glBegin(GL_TRIANGLE_FAN);
        glVertex2f(15.5f, 15.5f);
        for (int i = 0; i <= 16; i++) {
            const int turns = i / 4 % 4;
            const int x = quarter[i % 4][turns % 2] * (turns == 1 || turns == 2 ? -1 : 1);
            const int y = quarter[i % 4][1 - turns % 2] * (turns >= 2 ? -1 : 1);
            glVertex2f(15.5f + (float)(x * direction), 15.5f + (float)y);
        }
        glEnd();
    }
}

/* A jittered grid of triangles, with vertices on half pixels in one cell and anywhere in the next.
 */
static void meshes(Grid *grid) {
    enum { POINTS = 9 };
    static const int steps_per_pixel[] = {2, 1000};
    add_grey();
    for (int mesh = 0; mesh < COUNT(steps_per_pixel); mesh++) {
        const int steps = steps_per_pixel[mesh];
        GLfloat points[POINTS * POINTS][2];
        for (int i = 0; i < 2 * POINTS * POINTS; i++) {
            const int place = i % 2 ? i / 2 / POINTS : i / 2 % POINTS;
            const float jitter = (float)random_index(grid, 3 * steps) / (float)steps;
            points[i / 2][i % 2] = (float)(2 + 7 * place) + jitter;
        }
        next_cell(grid, mesh ? "anywhere" : "half_pixels");
        for (int row = 0; row + 1 < POINTS; row++) {
            glBegin(GL_TRIANGLE_STRIP);
            for (int i = 0; i < 2 * POINTS; i++) {
                glVertex2fv(points[(row + i % 2) * POINTS + i / 2]);
            }
            glEnd();
        }
    }
}

static void random_triangles(Grid *grid) {
    for (int i = 0; i < grid->columns * grid->columns; i++) {
        next_cell(grid, "random-%d", i + 1);
        glBegin(GL_TRIANGLES);
        for (int vertex = 0; vertex < 3; vertex++) {
            if (grid->variant == GL_SMOOTH || vertex == 0) {
                random_color(grid);
            }
            random_vertex(grid, (i + vertex) % 4);
        }
        glEnd();
    }
}

/* Triangles from no width at all to about a pixel. */
static void slivers(Grid *grid) {
    for (int i = 0; i < 8; i++) {
        const float width = (float)(i % 4 * 5) / 16;
        next_cell(grid, "%s-width%dof16", i < 4 ? "shallow" : "steep", i % 4 * 5);
        glBegin(GL_TRIANGLES);
        glVertex2f(1, 2.25f);
        glVertex2f(i < 4 ? 31 : 9, i < 4 ? 12 : 31);
        glVertex2f(i < 4 ? 31 : 9 + width, i < 4 ? 12 + width : 31);
        glEnd();
    }
}

/* Each cell has one rectangle of each winding. */
static void culling(Grid *grid) {
    static const GLenum faces[] = {GL_BACK, GL_FRONT, GL_FRONT_AND_BACK};
    record_subject(GL_CULL_FACE);
    glEnable(GL_CULL_FACE);
    for (int i = 0; i < 2 * COUNT(faces); i++) {
        next_cell(grid, "%s-%s", i < COUNT(faces) ? "ccw" : "cw", ENUM(faces[i % COUNT(faces)]));
        glFrontFace(i < COUNT(faces) ? GL_CCW : GL_CW);
        glCullFace(faces[i % COUNT(faces)]);
        glRects(1, 1, 7, 15);
        glRectd(15, 1, 9, 15);
    }
}

/* Flat shading shows which vertex of each primitive gives the colour (table 2.12). */
static void primitives(Grid *grid) {
    static const GLshort zigzag[6][2] = {{1, 2}, {2, 29}, {15, 1}, {14, 31}, {30, 3}, {29, 28}};
    static const GLshort ring[6][2] = {{8, 1}, {24, 2}, {31, 15}, {23, 31}, {9, 30}, {1, 17}};
    record_subject(GL_FLAT);
    glShadeModel(GL_FLAT);
    for (GLenum mode = GL_TRIANGLES; mode <= GL_POLYGON; mode++) {
        const int is_strip = mode == GL_TRIANGLE_STRIP || mode == GL_QUAD_STRIP;
        next_cell(grid, "%s", MODE(mode));
        glBegin(mode);
        for (int i = 0; i < 6; i++) {
            random_color(grid);
            glVertex2sv(is_strip ? zigzag[i] : ring[i]);
        }
        glEnd();
    }
}

static void stipple(Grid *grid) {
    GLubyte pattern[32 * 4];
    record_subject(GL_POLYGON_STIPPLE);
    random_texels(grid, pattern, 32, FULL_CONTRAST);
    glPolygonStipple(pattern);
    glEnable(GL_POLYGON_STIPPLE);
    unnamed_cell(grid);
    glRecti(3, 5, 61, 59);
}

const GridScene edge_scenes[] = {
    {"edge/rectangles", rectangles, 0, 16, 6, 6},
    {"edge/fans", fans, 0, 32, 2, 1},
    {"edge/meshes", meshes, 0, 64, 2, 1},
    {"edge/triangles", random_triangles, GL_FLAT, 32, 6, 6},
    {"edge/slivers", slivers, 0, 32, 4, 2},
    {"edge/culling", culling, 0, 16, 3, 2},
    {"edge/stipple", stipple, 0, 64, 1, 1},
    {"shade/flat", primitives, 0, 32, 6, 1},
    {"shade/smooth", random_triangles, GL_SMOOTH, 64, 3, 3},
    {0},
};
