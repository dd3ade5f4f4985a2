/* Gives the pipeline a Draw and its vertices. */
#ifndef GL_SUBSET_COMMANDS_DRAW_DRAW_H
#define GL_SUBSET_COMMANDS_DRAW_DRAW_H

#include "gl_subset/context/context.h"
#include "gl_subset/pixel/box.h"

/* For both, the mode is valid and the caller has entered the float mode. Attributes that have no
 * enabled array, or no column, take their current values. */
void draw_elements(Context *context, GLenum mode, const Elements *elements);
void draw_mesh(Context *context, const Mesh *mesh);

/* Draws the `window` rectangle with the raster position's data, through every fragment operation.
 * Its corners read `image` at the corners of `source`, in the way that `kind` says. AUXILIARY_COPY
 * writes the depth buffer if `copies_depth`, and the stencil buffer if `copies_stencil`. */
typedef struct PixelDraw {
    AuxiliaryKind kind;
    Image *image;
    FloatBox window, source;
    bool copies_depth, copies_stencil;
} PixelDraw;

void draw_pixels(Context *context, const PixelDraw *pixels);

static inline bool check_mode(Context *context, GLenum mode) {
    if (mode > (context->api == API_ES ? GL_TRIANGLE_FAN : GL_POLYGON)) {
        context_bad_enum(context, "primitive mode", mode);
        return false;
    }
    return true;
}

#endif
