/* The current values of the attributes, and the vertices between glBegin and glEnd. */
#ifndef GL_SUBSET_VERTEX_CURRENT_H
#define GL_SUBSET_VERTEX_CURRENT_H

#include "gl_subset/state/topic.h"
#include "gl_subset/vertex/weld.h"

typedef struct CurrentState {
    /* An attribute gets a column only when it is set after the first vertex, so a vertex costs
     * only what the program varies. There are no vertices outside glBegin and glEnd. */
    Mesh mesh;
    int32_t vertex_limit; /* a batch; 0 outside glBegin and glEnd */
    bool closes_loop;     /* the mesh is a strip that was begun as a loop */
    Vec4 values[ATTRIB_COUNT];
    uint32_t weld_table[WELD_TABLE_SIZE];
} CurrentState;

extern const Topic current_topic;

#endif
