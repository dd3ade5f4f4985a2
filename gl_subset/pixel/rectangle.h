/* The two ends of a pixel transfer: rows in client memory, and a place in an image. */
#ifndef GL_SUBSET_PIXEL_RECTANGLE_H
#define GL_SUBSET_PIXEL_RECTANGLE_H

#include "gl_subset/pixel/layout.h"
#include "raster/target.h"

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

static inline uint8_t reversed_bits(uint32_t byte) {
    byte = (byte & 0x0f) << 4 | (byte >> 4 & 0x0f);
    byte = (byte & 0x33) << 2 | (byte >> 2 & 0x33);
    return (uint8_t)((byte & 0x55) << 1 | (byte >> 1 & 0x55));
}

/* Eight pixels of a GL_BITMAP row, the first in the highest bit. `x` is a multiple of 8, and the
 * pixels past the row's end are undefined. */
static inline uint8_t client_bits(const ClientPixels *bitmap, const uint8_t *row, int32_t x) {
    const int32_t shift = bitmap->first_bit;
    const uint32_t first = row[x / 8];
    const uint32_t second = shift && bitmap->width - x > 8 - shift ? row[x / 8 + 1] : 0;
    if (bitmap->lsb_first) {
        return reversed_bits((first | second << 8) >> shift);
    }
    return (uint8_t)((first << 8 | second) >> (8 - shift));
}

/* Of a width by height rectangle at (x, y), the part within a buffer of the given size. Any
 * numbers are safe. The box is in the rectangle's own coordinates, and may be empty. */
static inline Box clip_rectangle(int32_t x, int32_t y, int32_t width, int32_t height,
                                 int32_t buffer_width, int32_t buffer_height) {
    const int64_t x0 = x < 0 ? -(int64_t)x : 0;
    const int64_t y0 = y < 0 ? -(int64_t)y : 0;
    const int64_t x1 = (int64_t)x + width > buffer_width ? (int64_t)buffer_width - x : width;
    const int64_t y1 = (int64_t)y + height > buffer_height ? (int64_t)buffer_height - y : height;
    if (x0 >= x1 || y0 >= y1) {
        return (Box){0};
    }
    return (Box){(int32_t)x0, (int32_t)y0, (int32_t)x1, (int32_t)y1};
}

static inline int32_t box_width(Box box) {
    return box.x1 - box.x0;
}

static inline int32_t box_height(Box box) {
    return box.y1 - box.y0;
}

static inline Box box_offset(Box box, int32_t x, int32_t y) {
    return (Box){box.x0 + x, box.y0 + y, box.x1 + x, box.y1 + y};
}

#endif
