/* Vertices between glBegin and glEnd (section 2.7). glVertex is inlined into its exports. */
#ifndef GL_SUBSET_COMMANDS_DRAW_IMMEDIATE_H
#define GL_SUBSET_COMMANDS_DRAW_IMMEDIATE_H

#include "gl_subset/context/context.h"

/* Makes a vertex from the position and the current values. Outside glBegin it does nothing. */
void immediate_vertex(Context *context, Vec4 position);

static inline void gl_vertex4f(Context *context, GLfloat x, GLfloat y, GLfloat z, GLfloat w) {
    immediate_vertex(context, (Vec4){x, y, z, w});
}

#endif
