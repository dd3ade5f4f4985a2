/* The two ends of a pixel transfer: rows in client memory, and a place in an image. */
#ifndef GL_SUBSET_PIXEL_RECTANGLE_H
#define GL_SUBSET_PIXEL_RECTANGLE_H

#include "backend/target.h"
#include "gl_subset/pixel/layout.h"

/* The pixels that a conversion through a buffer on the stack takes at a time. */
enum { PIXEL_RUN = 256 };

typedef struct ClientPixels {
    PixelLayout layout;
    uint8_t *first; /* NULL when there are no pixels */
    int32_t width, height, depth;
    ptrdiff_t row_stride, image_stride; /* in bytes */
    bool swap_bytes;                    /* false for elements of one byte */
    bool lsb_first;                     /* GL_BITMAP only */
    int32_t first_bit;                  /* GL_BITMAP only: 0 to 7 */
} ClientPixels;

/* A texel of an image, counted from the corner of any border. */
typedef struct TexelPlace {
    Image *image;
    int32_t x, y, z;
} TexelPlace;

static inline uint32_t *place_row(TexelPlace place, int32_t y, int32_t z) {
    return image_row(place.image, place.y + y, place.z + z) + place.x;
}

static inline ptrdiff_t image_row_bytes(const Image *image) {
    return image->row_stride * (ptrdiff_t)sizeof *image->texels;
}

/* The part of slice z that `box` covers, which lies within the rectangle. */
static inline ClientPixels client_pixels_part(ClientPixels pixels, Box box, int32_t z) {
    const int64_t bits = pixels.layout.size ? 0 : (int64_t)pixels.first_bit + box.x0;
    pixels.first += z * pixels.image_stride + box.y0 * pixels.row_stride +
                    (ptrdiff_t)box.x0 * pixels.layout.size + bits / 8;
    pixels.first_bit = (int32_t)(bits % 8);
    pixels.width = box.x1 - box.x0;
    pixels.height = box.y1 - box.y0;
    pixels.depth = 1;
    return pixels;
}

/* Texels as the source of a copy. */
static inline ClientPixels client_pixels_at(TexelPlace place, int32_t width, int32_t height,
                                            PixelContent content) {
    return (ClientPixels){pixel_layout_of_texels(content),
                          (uint8_t *)place_row(place, 0, 0),
                          width,
                          height,
                          1,
                          .row_stride = image_row_bytes(place.image)};
}

#endif
