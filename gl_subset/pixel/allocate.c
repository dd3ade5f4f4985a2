#include "gl_subset/pixel/allocate.h"

#include "gl_subset/context.h"
#include "gl_subset/pixel/unpack.h"
#include "raster/scalar.h"

enum {
    TEXELS_BETWEEN_FINISHES = 4 << 20,
    IMAGE_PADDING = 32, /* on each axis, in texels: at least what image_create() adds */
    SHEET_SIZE = 256,
};

Image *allocate_image(Context *context, ImageShape shape) {
    if (context->pixels.allocated_texels > TEXELS_BETWEEN_FINISHES) {
        context->backend->finish(context->backend);
        context->pixels.allocated_texels = 0;
    }
    context->pixels.allocated_texels +=
        (int64_t)(shape.width + IMAGE_PADDING) * (shape.height + IMAGE_PADDING) * shape.depth;
    return image_create(shape);
}

Image *allocate_copy(Context *context, Image *image) {
    const ImageShape shape = image->shape;
    Image *copy = allocate_image(context, shape);
    for (int32_t z = 0; copy && z < shape.depth; z++) {
        copy_texels((TexelPlace){image, .z = z}, (TexelPlace){copy, .z = z}, shape.width,
                    shape.height);
    }
    return copy;
}

static bool is_large(int32_t width, int32_t height) {
    return width > SHEET_SIZE || height > SHEET_SIZE;
}

static bool sheet_fits(const Sheet *sheet, int32_t width, int32_t height) {
    return sheet->image && sheet->x + width <= sheet->image->shape.width &&
           sheet->y + height <= sheet->image->shape.height;
}

/* Starts at the corner of an image that no queued draw reads. A large one is worth waiting for. */
static void restart_sheet(Context *context, Sheet *sheet, int32_t width, int32_t height) {
    *sheet = (Sheet){.image = sheet->image};
    if (sheet_fits(sheet, width, height)) {
        if (is_large(width, height)) {
            backend_claim(context->backend, sheet->image, ACCESS_WRITE);
        }
        if (atomic_load(&sheet->image->queued) == 0) {
            return;
        }
    }
    image_release(sheet->image);
    sheet->image =
        allocate_image(context, shape_2d(max_int(width, SHEET_SIZE), max_int(height, SHEET_SIZE)));
}

/* Queued draws read only the parts that were given out before, so the rest needs no claim. */
TexelPlace allocate_scratch(Context *context, int32_t width, int32_t height) {
    Sheet *sheet = &context->pixels.sheets[is_large(width, height)];
    if (!sheet_fits(sheet, width, height)) {
        *sheet = (Sheet){sheet->image, .y = sheet->y + sheet->row_height};
    }
    if (!sheet_fits(sheet, width, height)) {
        restart_sheet(context, sheet, width, height);
    }
    if (!sheet->image) {
        context_out_of_memory(context);
        return (TexelPlace){0};
    }
    const TexelPlace place = {sheet->image, sheet->x, sheet->y, 0};
    sheet->x += width;
    sheet->row_height = max_int(sheet->row_height, height);
    return place;
}
