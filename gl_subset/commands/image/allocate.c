#include "gl_subset/commands/image/allocate.h"

#include "backend/scalar.h"
#include "gl_subset/context/topic.h"
#include "gl_subset/pixel/transfer/unpack.h"

enum {
    TEXELS_BETWEEN_FINISHES = 4 << 20,
    IMAGE_PADDING = 32, /* on each axis, in texels: at least what image_create() adds */
    ATLAS_SIZE = 256,
};

Image *allocate_image(Context *context, ImageShape shape) {
    if (context->scratch.allocated_texels > TEXELS_BETWEEN_FINISHES) {
        context->backend->finish(context->backend);
        context->scratch.allocated_texels = 0;
    }
    context->scratch.allocated_texels +=
        (int64_t)(shape.width + IMAGE_PADDING) * (shape.height + IMAGE_PADDING) * shape.depth;
    return image_create(shape);
}

Image *allocate_copy(Context *context, Image *image) {
    const ImageShape shape = image->shape;
    Image *copy = allocate_image(context, shape);
    for (int32_t z = 0; copy && z < shape.depth; z++) {
        copy_texels(context->kernels, (TexelPlace){image, .z = z}, (TexelPlace){copy, .z = z},
                    shape.width, shape.height);
    }
    return copy;
}

bool suits_atlas(int32_t width, int32_t height) {
    return width <= ATLAS_SIZE && height <= ATLAS_SIZE / 4;
}

/* Leaves in `held` an image of this size that no queued draw reads, or NULL with the error. */
static Image *renew(Context *context, Image **held, int32_t width, int32_t height) {
    Image *image = *held;
    if (image && image->shape.width == width && image->shape.height == height) {
        if (width * height > ATLAS_SIZE * ATLAS_SIZE) {
            backend_claim(context->backend, image, ACCESS_WRITE); /* sooner than a new one */
        }
        if (!image_has_work(image)) {
            image_changed(image);
            return image;
        }
    }
    image_release(image);
    *held = allocate_image(context, shape_2d(width, height));
    if (!*held) {
        context_out_of_memory(context);
    }
    return *held;
}

TexelPlace allocate_scratch(Context *context, int32_t width, int32_t height) {
    return (TexelPlace){.image = renew(context, &context->scratch.image, width, height)};
}

/* Queued draws read only the parts that were given out before, so the rest needs no claim. */
TexelPlace allocate_in_atlas(Context *context, int32_t width, int32_t height) {
    if (!suits_atlas(width, height)) {
        return allocate_scratch(context, width, height);
    }
    Atlas *atlas = &context->scratch.atlas;
    if (atlas->x + width > ATLAS_SIZE) {
        *atlas = (Atlas){atlas->image, .y = atlas->y + atlas->row_height};
    }
    if (!atlas->image || atlas->y + height > ATLAS_SIZE) {
        *atlas = (Atlas){.image = renew(context, &atlas->image, ATLAS_SIZE, ATLAS_SIZE)};
    }
    const TexelPlace place = {atlas->image, atlas->x, atlas->y, 0};
    atlas->x += width;
    atlas->row_height = max_int(atlas->row_height, height);
    return place;
}

static void release(Context *context) {
    image_release(context->scratch.atlas.image);
    image_release(context->scratch.image);
}

const Topic scratch_images_topic = {.release = release};
