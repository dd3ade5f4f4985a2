#include "gl_subset/winsys/carry.h"

#include <string.h>

#include "backend/scalar.h"

static void carry_image(const Image *from, Image *to, uint32_t fill) {
    for (int32_t y = 0; to && y < to->shape.height; y++) {
        uint32_t *row = image_row(to, y, 0);
        int32_t kept = 0;
        if (from && y < from->shape.height) {
            kept = min_int(from->shape.width, to->shape.width);
            memcpy(row, image_row(from, y, 0), (size_t)kept * sizeof *row);
        }
        for (int32_t x = kept; x < to->shape.width; x++) {
            row[x] = fill;
        }
    }
}

static void carry_accum(const Surface *from, Surface *to, const float fill[4]) {
    float *pixel = from->accum ? surface_accum(to) : NULL;
    for (ptrdiff_t y = 0; pixel && y < to->height; y++) {
        for (ptrdiff_t x = 0; x < to->width; x++, pixel += 4) {
            const bool is_kept = x < from->width && y < from->height;
            memcpy(pixel, is_kept ? from->accum + 4 * (y * from->width + x) : fill,
                   4 * sizeof *pixel);
        }
    }
}

void carry_picture(const Surface *from, Surface *to, const ClearValues *clear) {
    const uint32_t color = pack_rgba(color_to_byte(clear->color[0]), color_to_byte(clear->color[1]),
                                     color_to_byte(clear->color[2]),
                                     to->format.alpha ? color_to_byte(clear->color[3]) : UINT8_MAX);
    carry_image(from->front, to->front, color);
    carry_image(from->back, to->back, color);
    carry_image(from->depth_stencil, to->depth_stencil,
                depth_to_fixed(clear->depth) << DEPTH_SHIFT | (uint8_t)clear->stencil);
    carry_accum(from, to, clear->accum);
    to->front->is_unseen = from->front->is_unseen;
}
