/* The current raster position (section 2.13), and the rectangles that are drawn with its data. */
#ifndef GL_SUBSET_VERTEX_RASTER_POSITION_H
#define GL_SUBSET_VERTEX_RASTER_POSITION_H

#include "gl_subset/state/topic.h"
#include "raster/draw_state.h"
#include "raster/primitive.h"

typedef struct RasterPosition {
    Vec4 window; /* x, y, z and clip w; glBitmap moves x and y */
    Vec4 color, secondary_color;
    Vec4 texcoords[MAX_TEXTURE_UNITS];
    float distance;
    bool valid;
} RasterPosition;

extern const Topic raster_position_topic;

/* Opposite corners, in any order. */
typedef struct Corners {
    float x0, y0, x1, y1;
} Corners;

/* Whether glBitmap, glDrawPixels or glCopyPixels is to produce fragments: the raster position is
 * valid and the render mode is GL_RENDER. In feedback mode it records `token` and the position. */
bool raster_position_draws(Context *context, GLenum token);

/* Draws the `window` rectangle with the raster position's data, through every fragment operation.
 * Its corners read `image` at the corners of `source`, in the way that `kind` says. AUXILIARY_COPY
 * writes the depth buffer if `copies_depth`, and the stencil buffer if `copies_stencil`. */
typedef struct PixelDraw {
    AuxiliaryKind kind;
    Image *image;
    Corners window, source;
    bool copies_depth, copies_stencil;
} PixelDraw;

void raster_position_draw(Context *context, const PixelDraw *draw);

#endif
