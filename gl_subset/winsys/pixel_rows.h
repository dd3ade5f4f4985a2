/* Copies a colour buffer to and from the memory of a window system or an OSMesa program. */
#ifndef GL_SUBSET_WINSYS_PIXEL_ROWS_H
#define GL_SUBSET_WINSYS_PIXEL_ROWS_H

#include "backend/image.h"
#include "gl_subset/api/opengl.h"

typedef struct PixelRows {
    GLenum format, type; /* a pair that glReadPixels takes for colour */
    void *data;
    ptrdiff_t row_length; /* in pixels */
    bool top_first, swap_bytes;
} PixelRows;

/* Writes the image's pixels, and nothing between the rows. */
void pixel_rows_store(const PixelRows *rows, const Image *image);

/* Takes into the image the pixels that someone else has changed. `before` is the memory as it was
 * last stored, or NULL if the image has not changed since. A pixel that both have changed stays the
 * image's, and so do the bits of a texel outside `mask`. */
void pixel_rows_merge(const PixelRows *rows, void *before, uint32_t mask, Image *image);

#endif
