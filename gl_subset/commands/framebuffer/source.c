#include "gl_subset/commands/framebuffer/source.h"

#include "gl_subset/commands/image/allocate.h"
#include "gl_subset/pixel/box.h"
#include "gl_subset/pixel/transfer/unpack.h"

Attachment buffers_find(const Buffers *buffers, PixelContent content) {
    if (content_has_depth(content)) {
        return buffers->target.depth;
    }
    return content == CONTENT_STENCIL ? buffers->target.stencil : buffers->target.color[0];
}

static Box extent_of(Attachment attachment) {
    return (Box){0, 0, attachment.image->shape.width, attachment.image->shape.height};
}

Box buffers_extent(const Buffers *buffers, PixelContent content) {
    const Box extent = extent_of(buffers_find(buffers, content));
    return content == CONTENT_DEPTH_STENCIL
               ? box_intersect(extent, extent_of(buffers->target.stencil))
               : extent;
}

bool buffers_check(Context *context, const Buffers *buffers, PixelContent content) {
    const bool lacks_stencil = content_has_stencil(content) && !buffers->target.stencil.image;
    if (lacks_stencil || !buffers_find(buffers, content).image) {
        context_error(context, GL_INVALID_OPERATION, "the framebuffer has no %s buffer",
                      lacks_stencil                ? "stencil"
                      : content_has_depth(content) ? "depth"
                                                   : "colour");
        return false;
    }
    return true;
}

static TexelPlace claim(Context *context, Attachment attachment, Box box) {
    backend_claim(context->backend, attachment.image, ACCESS_READ);
    return (TexelPlace){attachment.image, box.x0, box.y0, attachment.slice};
}

static void merge_stencil(TexelPlace from, Image *to) {
    for (int32_t y = 0; y < to->shape.height; y++) {
        const uint32_t *stencil = place_row(from, y, 0);
        uint32_t *row = image_row(to, y, 0);
        for (int32_t x = 0; x < to->shape.width; x++) {
            row[x] ^= (row[x] ^ stencil[x]) & STENCIL_MAX;
        }
    }
}

TexelPlace source_acquire(Context *context, const Buffers *buffers, Box box, PixelContent content,
                          const Image *destination) {
    const Target *target = &buffers->target;
    const TexelPlace place = claim(context, buffers_find(buffers, content), box);
    const bool apart = content == CONTENT_DEPTH_STENCIL && target->stencil.image != place.image;
    if (!apart && place.image != destination && !place.image->shape.border) {
        image_retain(place.image);
        return place;
    }
    const TexelPlace copy = {
        .image = allocate_image(context, shape_2d(box_width(box), box_height(box)))};
    if (!copy.image) {
        context_out_of_memory(context);
        return copy;
    }
    copy_texels(context->kernels, place, copy, box_width(box), box_height(box));
    if (apart) {
        merge_stencil(claim(context, target->stencil, box), copy.image);
    }
    return copy;
}
