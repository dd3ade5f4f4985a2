#include "bench/frames/grid.h"

#include <err.h>
#include <math.h>
#include <stdlib.h>

#include "bench/frames/props.h"

GridMesh make_grid(int columns, int rows, GridVertex (*surface)(float u, float v)) {
    GridMesh grid = {
        .vertices = calloc((size_t)(columns + 1) * (size_t)(rows + 1), sizeof(GridVertex)),
        .indices = calloc((size_t)columns * (size_t)rows * 6, sizeof(GLuint)),
    };
    if (!grid.vertices || !grid.indices) {
        err(2, "grid");
    }
    const int corners[] = {0, 1, columns + 2, 0, columns + 2, columns + 1};
    for (int row = 0; row <= rows; row++) {
        for (int column = 0; column <= columns; column++) {
            for (int i = 0; i < 6 && row < rows && column < columns; i++) {
                grid.indices[grid.index_count++] = (GLuint)(grid.vertex_count + corners[i]);
            }
            grid.vertices[grid.vertex_count++] =
                surface((float)column / (float)columns, (float)row / (float)rows);
        }
    }
    return grid;
}

void buffer_grid(const GridMesh *grid) {
    GLuint buffers[2];
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, grid->vertex_count * (GLsizeiptr)sizeof(GridVertex),
                 grid->vertices, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, grid->index_count * (GLsizeiptr)sizeof(GLuint),
                 grid->indices, GL_STATIC_DRAW);
    glInterleavedArrays(GL_T2F_N3F_V3F, 0, NULL);
}

static GridVertex ring(float u, float v) {
    const float around = 2.0f * (float)M_PI * u;
    const float across = 2.0f * (float)M_PI * v;
    const float thickness = 0.8f + 0.06f * sinf(24.0f * around);
    const float radius = 2.2f + thickness * cosf(across);
    return (GridVertex){
        {u, v},
        {cosf(across) * cosf(around), cosf(across) * sinf(around), sinf(across)},
        {radius * cosf(around), radius * sinf(around), thickness * sinf(across)},
    };
}

GridMesh make_lit_ring(void) {
    use_perspective();
    glEnable(GL_CULL_FACE);
    glEnable(GL_LIGHTING);
    glEnable(GL_NORMALIZE);
    glEnable(GL_LIGHT0);
    glLightfv(GL_LIGHT0, GL_POSITION, (const GLfloat[]){0.4f, 0.7f, 0.6f, 0.0f});
    glMaterialfv(GL_FRONT, GL_DIFFUSE, (const GLfloat[]){0.9f, 0.5f, 0.2f, 1.0f});
    glMaterialfv(GL_FRONT, GL_SPECULAR, (const GLfloat[]){0.7f, 0.7f, 0.7f, 1.0f});
    glMaterialf(GL_FRONT, GL_SHININESS, 30.0f);
    glEnable(GL_FOG);
    glFogf(GL_FOG_DENSITY, 0.08f);
    return make_grid(500, 200, ring);
}

void place_ring(int frame) {
    clear_all();
    glLoadIdentity();
    glTranslatef(0, 0, -6.5f);
    glRotatef(-40, 1, 0, 0);
    glRotatef((float)frame, 0, 0, 1);
}
