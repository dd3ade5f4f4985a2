#include "gl_subset/winsys/pixel_rows.h"

#include <string.h>

#include "gl_subset/pixel/transfer/pack.h"
#include "gl_subset/pixel/transfer/unpack.h"
#include "gl_subset/winsys/client.h"

static ClientPixels describe(const PixelRows *rows, const Image *image) {
    ClientPixels pixels = {
        .first = rows->data,
        .width = image->shape.width,
        .height = image->shape.height,
        .depth = 1,
        .swap_bytes = rows->swap_bytes,
    };
    pixel_layout_find(rows->format, rows->type, &pixels.layout);
    pixels.row_stride = rows->row_length * pixels.layout.size;
    if (rows->top_first) {
        pixels.first += (pixels.height - 1) * pixels.row_stride;
        pixels.row_stride = -pixels.row_stride;
    }
    return pixels;
}

void pixel_rows_store(const PixelRows *rows, const Image *image) {
    const ClientPixels to = describe(rows, image);
    pack_buffer_pixels(client_row_kernels(), NULL, (TexelPlace){.image = (Image *)image}, &to);
}

/* The rows of a scratch image: one row in the memory's layout, and three versions as texels. */
enum { ROW_PACKED, ROW_NOW, ROW_BEFORE, ROW_OURS, SCRATCH_ROWS };

static const uint32_t *unpack_row(ClientPixels row, uint8_t *bytes, Image *scratch, int32_t y) {
    row.first = bytes;
    unpack_pixels(client_row_kernels(), NULL, &row, (TexelPlace){.image = scratch, .y = y},
                  BASE_RGBA);
    return image_row(scratch, y, 0);
}

static void merge_row(ClientPixels row, uint8_t *before_bytes, uint32_t mask, TexelPlace to,
                      Image *scratch) {
    ClientPixels packed = row;
    packed.first = (uint8_t *)image_row(scratch, ROW_PACKED, 0);
    pack_buffer_pixels(client_row_kernels(), NULL, to, &packed);
    before_bytes = before_bytes ? before_bytes : packed.first;
    if (memcmp(row.first, before_bytes, (size_t)row.width * (size_t)row.layout.size) == 0) {
        return;
    }
    const uint32_t *now = unpack_row(row, row.first, scratch, ROW_NOW);
    const uint32_t *before = unpack_row(row, before_bytes, scratch, ROW_BEFORE);
    const uint32_t *ours = unpack_row(row, packed.first, scratch, ROW_OURS);
    uint32_t *texels = place_row(to, 0, 0);
    for (int32_t x = 0; x < row.width; x++) {
        if ((now[x] ^ before[x]) & mask && !((ours[x] ^ before[x]) & mask)) {
            texels[x] ^= (texels[x] ^ now[x]) & mask;
        }
    }
}

void pixel_rows_merge(const PixelRows *rows, void *before, uint32_t mask, Image *image) {
    const ClientPixels now = describe(rows, image);
    Image *scratch = image_create_2d(now.width, SCRATCH_ROWS);
    for (int32_t y = 0; scratch && y < now.height; y++) {
        const ClientPixels row = client_pixels_part(now, (Box){0, y, now.width, y + 1}, 0);
        const ptrdiff_t offset = row.first - (uint8_t *)rows->data;
        merge_row(row, before ? (uint8_t *)before + offset : NULL, mask,
                  (TexelPlace){.image = image, .y = y}, scratch);
    }
    image_release(scratch);
}
