/* The ways to send geometry, and the kinds of primitive. */
#include <stddef.h>

#include "bench/frames/grid.h"
#include "bench/frames/props.h"
#include "tools/common/basics/random.h"

enum { CLIENT_ARRAYS, IMMEDIATE, DISPLAY_LIST };

static GridMesh grid;

static void send_vertices(void) {
    glBegin(GL_TRIANGLES);
    for (GLsizei i = 0; i < grid.index_count; i++) {
        const GridVertex *vertex = &grid.vertices[grid.indices[i]];
        glNormal3fv(vertex->normal);
        glVertex3fv(vertex->position);
    }
    glEnd();
}

static void set_up_ring(const Case *self) {
    grid = make_lit_ring();
    glInterleavedArrays(GL_T2F_N3F_V3F, 0, grid.vertices);
    if (self->variant == DISPLAY_LIST) {
        glNewList(1, GL_COMPILE);
        send_vertices();
        glEndList();
    }
}

static void draw_ring(const Case *self, int frame) {
    place_ring(frame);
    if (self->variant == CLIENT_ARRAYS) {
        glDrawElements(GL_TRIANGLES, grid.index_count, GL_UNSIGNED_INT, grid.indices);
    } else if (self->variant == IMMEDIATE) {
        send_vertices();
    } else {
        glCallList(1);
    }
}

enum { SCATTERED = 40000 };
enum { LINES, LONG_LINES, SMOOTH_LINES, POINTS, POINT_SPRITES };

static void set_up_scatter(const Case *self) {
    static struct {
        uint32_t color;
        GLfloat x, y;
    } vertices[SCATTERED];
    Random random = {5};
    const float reach = self->variant == LONG_LINES ? 600 : 20;
    for (int i = 0; i < SCATTERED; i++) {
        vertices[i].color = random_bits(&random);
        vertices[i].x = i % 2 ? vertices[i - 1].x + random_float(&random, -reach, reach)
                              : random_float(&random, 0, WIDTH);
        vertices[i].y = i % 2 ? vertices[i - 1].y + random_float(&random, -reach, reach)
                              : random_float(&random, 0, HEIGHT);
    }
    glInterleavedArrays(GL_C4UB_V2F, 0, vertices);
    glPointSize(self->variant == POINT_SPRITES ? 8 : 2);
    if (self->variant == SMOOTH_LINES) {
        glEnable(GL_LINE_SMOOTH);
        blend_translucent();
    } else if (self->variant == POINT_SPRITES) {
        make_texture(PATTERN_DISC, 16, 16, 1, GL_LINEAR);
        glEnable(GL_POINT_SPRITE);
        glTexEnvi(GL_POINT_SPRITE, GL_COORD_REPLACE, GL_TRUE);
        blend_translucent();
    }
}

static void draw_scatter(const Case *self, int frame) {
    (void)frame;
    clear_all();
    glDrawArrays(self->variant >= POINTS ? GL_POINTS : GL_LINES, 0,
                 self->variant == LONG_LINES ? 2000 : SCATTERED);
}

const Case mesh_cases[] = {
    {"mesh-client-arrays", set_up_ring, draw_ring, CLIENT_ARRAYS, .depth = true},
    {"mesh-immediate", set_up_ring, draw_ring, IMMEDIATE, .depth = true},
    {"mesh-display-list", set_up_ring, draw_ring, DISPLAY_LIST, .depth = true},
    {"short-lines", set_up_scatter, draw_scatter, .variant = LINES},
    {"long-lines", set_up_scatter, draw_scatter, .variant = LONG_LINES},
    {"smooth-lines", set_up_scatter, draw_scatter, .variant = SMOOTH_LINES},
    {"points", set_up_scatter, draw_scatter, .variant = POINTS},
    {"point-sprites", set_up_scatter, draw_scatter, .variant = POINT_SPRITES},
    {0},
};
