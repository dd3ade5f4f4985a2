/* The calls that programs make for every vertex (section 2.7), for inlining into their exports. */
#ifndef GL_SUBSET_VERTEX_IMMEDIATE_H
#define GL_SUBSET_VERTEX_IMMEDIATE_H

#include "gl_subset/context.h"

/* Sets an attribute that the vertices so far have had in common. */
void immediate_vary(Context *context, Attribute attribute, Vec4 value);

/* Makes a vertex from the position and the current values. Outside glBegin it does nothing. */
void immediate_vertex(Context *context, Vec4 position);

/* For any attribute but the position. */
static inline void set_attribute(Context *context, Attribute attribute, Vec4 value) {
    CurrentState *current = &context->current;
    if (!(current->mesh.attributes >> attribute & 1) && current->mesh.vertex_count > 0) {
        immediate_vary(context, attribute, value);
    } else {
        current->values[attribute] = value;
    }
}

static inline void gl_vertex4f(Context *context, GLfloat x, GLfloat y, GLfloat z, GLfloat w) {
    immediate_vertex(context, (Vec4){x, y, z, w});
}

static inline void gl_color4f(Context *context, GLfloat r, GLfloat g, GLfloat b, GLfloat a) {
    set_attribute(context, ATTRIB_COLOR, (Vec4){r, g, b, a});
}

static inline void gl_normal3f(Context *context, GLfloat x, GLfloat y, GLfloat z) {
    set_attribute(context, ATTRIB_NORMAL, (Vec4){x, y, z, 1});
}

static inline void gl_tex_coord4f(Context *context, GLfloat s, GLfloat t, GLfloat r, GLfloat q) {
    set_attribute(context, ATTRIB_TEXCOORD0, (Vec4){s, t, r, q});
}

#endif
