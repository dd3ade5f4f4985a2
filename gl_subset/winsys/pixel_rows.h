/* Copies a colour buffer to the memory of a window system or an OSMesa program. */
#ifndef GL_SUBSET_WINSYS_PIXEL_ROWS_H
#define GL_SUBSET_WINSYS_PIXEL_ROWS_H

#include "gl_subset/pixel/layout.h"
#include "raster/image.h"

typedef struct PixelRows {
    GLenum format, type; /* a pair that glReadPixels takes for colour */
    void *data;
    ptrdiff_t row_length; /* in pixels */
    bool top_first, swap_bytes;
} PixelRows;

/* Writes the image's pixels, and nothing between the rows. */
void pixel_rows_store(const PixelRows *rows, const Image *image);

#endif
