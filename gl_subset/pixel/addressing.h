/* Where the storage modes put the pixels of a rectangle (section 3.6.4). */
#ifndef GL_SUBSET_PIXEL_ADDRESSING_H
#define GL_SUBSET_PIXEL_ADDRESSING_H

#include <stddef.h>

#include "gl_subset/api/opengl.h"
#include "gl_subset/pixel/modes.h"

/* A rectangle as a call describes it. Any values are safe. */
typedef struct PixelRectangle {
    GLenum format, type;
    int32_t width, height, depth; /* 1 on the axes that the call lacks */
    bool volume;                  /* the image height and skipped images apply */
} PixelRectangle;

static inline bool rectangle_has_pixels(PixelRectangle rectangle) {
    return rectangle.width > 0 && rectangle.height > 0 && rectangle.depth > 0;
}

/* More than any address space holds. Sums and products stop here, so they cannot overflow. */
static const uint64_t PAST_ALL_MEMORY = UINT64_C(1) << 60;

/* Offsets from the call's pointer, in bytes. */
typedef struct Addressing {
    uint64_t first, end, row_stride, image_stride;
    int32_t first_bit;
} Addressing;

/* For a rectangle that is not empty. `pixel_size` is 0 for GL_BITMAP. */
Addressing address_pixels(const PixelStore *store, PixelRectangle rectangle, int32_t pixel_size);

/* How far past its pointer a call reaches, in bytes: 0 when the rectangle is empty or is an error,
 * SIZE_MAX when no memory could hold it. */
size_t pixel_rectangle_extent(const PixelStore *store, PixelRectangle rectangle);

#endif
