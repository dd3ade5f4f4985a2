#include "gl_subset/winsys/pixel_rows.h"

#include "gl_subset/pixel/pack.h"

void pixel_rows_store(const PixelRows *rows, const Image *image) {
    ClientPixels to = {
        .first = rows->data,
        .width = image->shape.width,
        .height = image->shape.height,
        .depth = 1,
        .swap_bytes = rows->swap_bytes,
    };
    pixel_layout_find(rows->format, rows->type, &to.layout);
    to.row_stride = rows->row_length * to.layout.size;
    if (rows->top_first) {
        to.first += (to.height - 1) * to.row_stride;
        to.row_stride = -to.row_stride;
    }
    pack_buffer_pixels(NULL, (TexelPlace){.image = (Image *)image}, &to);
}
