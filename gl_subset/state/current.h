/* The current values of the attributes, and the vertices between glBegin and glEnd. */
#ifndef GL_SUBSET_STATE_CURRENT_H
#define GL_SUBSET_STATE_CURRENT_H

#include "gl_subset/vertex/mesh.h"

typedef struct CurrentState {
    /* An attribute gets a column only when it is set after the first vertex, so a vertex costs
     * only what the program varies. There are no vertices outside glBegin and glEnd. */
    Mesh mesh;
    /* How far the mesh may grow unchecked: by vertices, or by indices when it is welded. The other
     * is 0, as both are outside glBegin and glEnd. */
    int32_t vertex_limit, index_limit;
    bool closes_loop; /* the mesh is a strip that was begun as a loop */
    Vec4 values[ATTRIB_COUNT];
    struct Welding *welding; /* NULL until it is needed */
} CurrentState;

/* A column holds a portion's vertices, the vertex that closes a loop, and a copy of the loop's
 * first vertex. */
enum { LOOP_START = PORTION_VERTICES + 1, COLUMN_ROWS = LOOP_START + MESH_PADDING };

#endif
