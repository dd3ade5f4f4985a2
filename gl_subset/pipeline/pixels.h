/* The fragments of glBitmap, glDrawPixels and glCopyPixels (sections 3.6.4 and 3.7). */
#ifndef GL_SUBSET_PIPELINE_PIXELS_H
#define GL_SUBSET_PIPELINE_PIXELS_H

#include "backend/draw_state.h"
#include "backend/primitive.h"
#include "gl_subset/api/calls.h"

/* Opposite corners, in any order. */
typedef struct Corners {
    float x0, y0, x1, y1;
} Corners;

/* Draws the `window` rectangle with the raster position's data, through every fragment operation.
 * Its corners read `image` at the corners of `source`, in the way that `kind` says. AUXILIARY_COPY
 * writes the depth buffer if `copies_depth`, and the stencil buffer if `copies_stencil`. */
typedef struct PixelDraw {
    AuxiliaryKind kind;
    Image *image;
    Corners window, source;
    bool copies_depth, copies_stencil;
} PixelDraw;

void pixels_draw(Context *context, const PixelDraw *draw);

#endif
