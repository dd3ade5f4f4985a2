/* The pipeline's entrance. */
#ifndef GL_SUBSET_PIPELINE_DRAW_H
#define GL_SUBSET_PIPELINE_DRAW_H

#include "gl_subset/context.h"
#include "gl_subset/pipeline/elements.h"

/* For both, the mode is valid and the caller has entered the float mode. Attributes that have no
 * enabled array, or no column, take their current values. */
void draw_elements(Context *context, GLenum mode, const Elements *elements);
void draw_mesh(Context *context, const Mesh *mesh);

static inline bool check_mode(Context *context, GLenum mode) {
    if (mode > (context->api == API_ES ? GL_TRIANGLE_FAN : GL_POLYGON)) {
        context_bad_enum(context, "primitive mode", mode);
        return false;
    }
    return true;
}

#endif
