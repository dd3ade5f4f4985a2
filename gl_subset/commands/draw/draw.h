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
    const PixelField *field; /* NULL, or what takes the place of the two boxes */
} PixelDraw;

/* Whether the back end takes a rectangle of this size whole, as a PixelField. */
static inline bool wants_pixel_field(const Context *context, int32_t width, int32_t height) {
    return context->backend->figure_kinds >> FIGURE_PIXELS & 1 && width > 0 && height > 0 &&
           width <= IMAGE_MAX_SIZE && height <= IMAGE_MAX_SIZE;
}

void draw_pixels(Context *context, const PixelDraw *pixels);

static inline bool check_mode(Context *context, GLenum mode) {
    if (mode > (context->api == API_ES ? GL_TRIANGLE_FAN : GL_POLYGON)) {
        context_bad_enum(context, "primitive mode", mode);
        return false;
    }
    return true;
}

#endif
