#include "gl_subset/commands/image/storage.h"

#include <stdlib.h>
#include <string.h>

#include "gl_subset/commands/image/allocate.h"
#include "gl_subset/commands/image/derivations.h"
#include "gl_subset/pixel/shape.h"

/* Up to these sizes, in texels, a second image costs less than ending the queue early. */
enum { MAX_REPLACED = 512 * 512, MAX_DUPLICATED = 128 * 128 };

static void set_image(Context *context, ImageLevel *level, Image *image) {
    image_release(level->image);
    level->image = image;
    context->dirty |= level->attached ? DIRTY_FRAMEBUFFER : 0;
}

static bool is_cheaper_to_replace(const ImageLevel *level, WriteExtent extent) {
    if (extent == WRITE_ALL) {
        return shape_texels(level->shape) <= MAX_REPLACED;
    }
    return shape_texels(level->shape) <= MAX_DUPLICATED && !level->attached;
}

/* A draw that is still queued after this context has finished is another context's. */
void level_claim(Context *context, ImageLevel *level, WriteExtent extent) {
    if (!is_cheaper_to_replace(level, extent)) {
        backend_claim(context->backend, level->image, ACCESS_READ);
    }
    if (image_has_work(level->image)) {
        Image *other = extent == WRITE_ALL ? allocate_image(context, level->shape)
                                           : allocate_copy(context, level->image);
        if (other) {
            set_image(context, level, other);
        }
    }
    backend_claim(context->backend, level->image, ACCESS_WRITE);
}

static void make_opaque(Image *image) {
    const size_t width = (size_t)image->shape.width;
    for (size_t x = 0; x < width; x++) {
        image->texels[x] = ALPHA_BYTE;
    }
    for (int32_t z = 0; z < image->shape.depth; z++) {
        for (int32_t y = z == 0; y < image->shape.height; y++) {
            memcpy(image_row(image, y, z), image->texels, width * sizeof *image->texels);
        }
    }
}

static bool has_texels(ImageShape shape) {
    return shape_inner_size(shape, 0) && shape_inner_size(shape, 1) && shape_inner_size(shape, 2);
}

/* False, with the level unchanged, when memory runs out. */
static bool provide_image(Context *context, ImageLevel *level, BaseFormat base, ImageShape shape,
                          WriteExtent extent) {
    if (level->image && extent == WRITE_ALL && shape_equals(level->shape, shape)) {
        level_claim(context, level, extent);
        return true;
    }
    Image *image = has_texels(shape) ? allocate_image(context, shape) : NULL;
    if (!image && has_texels(shape)) {
        return false;
    }
    if (image && extent == WRITE_SOME && (base == BASE_RGB || base == BASE_LUMINANCE)) {
        make_opaque(image);
    }
    set_image(context, level, image);
    return true;
}

bool level_define(Context *context, ImageLevel *level, const InternalFormat *format,
                  ImageShape shape, WriteExtent extent) {
    const size_t count =
        format->class == FORMAT_BLOCKS ? block_count(shape.width, shape.height) : 0;
    Fxt1Block *blocks = count ? calloc(count, sizeof *blocks) : NULL;
    if ((count && !blocks) || !provide_image(context, level, format->base, shape, extent)) {
        free(blocks);
        context_out_of_memory(context);
        return false;
    }
    context->dirty |= level->attached && level->format != format ? DIRTY_FRAMEBUFFER : 0;
    free(level->blocks);
    *level = (ImageLevel){format, shape, level->image, blocks, level->attached};
    tell_defined(context, level, format, NULL);
    return true;
}
