/* The scaled rectangles of glDrawPixels, glCopyPixels and glBlitFramebuffer. Any numbers are safe.
 */
#ifndef GL_SUBSET_PIXEL_STRETCH_H
#define GL_SUBSET_PIXEL_STRETCH_H

#include "backend/primitive.h"
#include "gl_subset/pixel/box.h"
#include "gl_subset/pixel/elements.h"

/* A source coordinate c lies at origin + zoom * c in the window. */
typedef struct StretchAxis {
    double origin, zoom;
} StretchAxis;

typedef struct Stretch {
    StretchAxis x, y;
} Stretch;

/* The pixels of `bounds` whose centres lie in the image of `source`. */
Box stretch_covered(Stretch stretch, Box source, Box bounds);

/* The pixels of `source` that those of `window` come from, with a margin for filters. */
Box stretch_needed(Stretch stretch, Box source, Box window, int32_t margin);

/* The source coordinates of the corners of `window`, plus (x, y). */
FloatBox stretch_source(Stretch stretch, Box window, int32_t x, int32_t y);

/* A raster position, on the grid that vertices snap to and within what a pixel's number holds. */
static inline double snap_to_subpixel(float coordinate) {
    const double subpixels = 1 << SUBPIXEL_BITS;
    return (double)round_double(clamp_double(coordinate, -INT32_MAX, INT32_MAX) * subpixels) /
           subpixels;
}

#endif
