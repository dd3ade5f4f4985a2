/* The pipeline's entrance. */
#ifndef GL_SUBSET_PIPELINE_DRAW_H
#define GL_SUBSET_PIPELINE_DRAW_H

#include "gl_subset/context.h"
#include "gl_subset/pipeline/elements.h"

/* Draws elements of a mesh, or with NULL of the enabled arrays. The mode is valid, and the caller
 * has entered the float mode. */
void draw_elements(Context *context, GLenum mode, const Elements *elements, const Mesh *mesh);

static inline bool check_mode(Context *context, GLenum mode) {
    if (mode > (context->api == API_ES ? GL_TRIANGLE_FAN : GL_POLYGON)) {
        context_bad_enum(context, "primitive mode", mode);
        return false;
    }
    return true;
}

#endif
