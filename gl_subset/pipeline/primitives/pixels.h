/* The fragments of glBitmap, glDrawPixels and glCopyPixels (sections 3.6.4 and 3.7). */
#ifndef GL_SUBSET_PIPELINE_PRIMITIVES_PIXELS_H
#define GL_SUBSET_PIPELINE_PRIMITIVES_PIXELS_H

#include "gl_subset/pipeline/draw.h"
#include "gl_subset/pixel/box.h"
#include "gl_subset/state/raster_position.h"

/* Draws the `window` rectangle with the raster position's data. Its corners read the state's
 * auxiliary image at those of `source`. False when the back end ran out of memory. */
bool pipeline_draw_pixels(const Draw *draw, const RasterPosition *position, FloatBox window,
                          FloatBox source);

/* The same for a back end that wants FIGURE_PIXELS. */
bool pipeline_draw_field(const Draw *draw, const RasterPosition *position, PixelField field);

#endif
