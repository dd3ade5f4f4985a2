/* An indexed mesh of triangles over a grid of parameters. */
#ifndef BENCH_FRAMES_GRID_H
#define BENCH_FRAMES_GRID_H

#include "bench/frames/case.h"

typedef struct GridVertex {
    GLfloat coordinates[2], normal[3], position[3];
} GridVertex; /* GL_T2F_N3F_V3F */

typedef struct GridMesh {
    GridVertex *vertices;
    GLuint *indices;
    GLsizei vertex_count, index_count;
} GridMesh;

/* The surface's parameters run from 0 to 1. The grid lasts as long as the program. */
GridMesh make_grid(int columns, int rows, GridVertex (*surface)(float u, float v));

/* Moves it to buffer objects, and points the arrays at them. */
void buffer_grid(const GridMesh *grid);

/* A ring of 200,000 triangles, with a light and fog for it. */
GridMesh make_lit_ring(void);

/* Clears, and turns the ring for a frame. */
void place_ring(int frame);

#endif
