/* The commands that set current values (section 2.7), for inlining into their exports. */
#ifndef GL_SUBSET_COMMANDS_VERTEX_CURRENT_H
#define GL_SUBSET_COMMANDS_VERTEX_CURRENT_H

#include "gl_subset/context/context.h"

/* Sets an attribute that the vertices so far have had in common. */
void vary_attribute(Context *context, Attribute attribute, Vec4 value);

/* For any attribute but the position. */
static inline void set_attribute(Context *context, Attribute attribute, Vec4 value) {
    CurrentState *current = &context->current;
    if (!(current->mesh.attributes >> attribute & 1) && current->mesh.vertex_count > 0) {
        vary_attribute(context, attribute, value);
    } else {
        current->values[attribute] = value;
    }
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
