#include "gl_subset/commands/texture_image/mipmap.h"

#include "gl_subset/commands/image/changes.h"
#include "gl_subset/commands/image/storage.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/image_lock.h"
#include "gl_subset/object/blocks.h"
#include "gl_subset/pixel/shape.h"
#include "gl_subset/pixel/transfer/box_filter.h"

static void generate_levels(Context *context, Texture *texture, int32_t face, int32_t length) {
    ImageLevel *base = &texture->levels[level_index(face, texture->parameters.base_level)];
    ImageWatcher *watcher = context->backend->watcher;
    backend_claim(context->backend, base->image, ACCESS_READ);
    for (int32_t i = 1; i < length; i++) {
        const ImageShape shape = shape_halved(base[i - 1].shape);
        if (!level_define(context, &base[i], base->format, shape, WRITE_ALL)) {
            return;
        }
        box_filter(context->kernels, base[i - 1].image, base[i].image, base->format->content);
        if (watcher) {
            watcher->halve(watcher, base[i - 1].image, base[i].image);
        }
        level_compress(&base[i], level_box(&base[i]));
        level_written(&base[i]);
    }
}

void texture_image_changed(Context *context, const TextureImage *image) {
    Texture *texture = image->texture;
    level_written(image->level);
    if (texture->parameters.generates_mipmaps && image->number == texture->parameters.base_level &&
        image->level->image && texture->kind != TEXTURE_RECTANGLE &&
        !level_has_class(image->level, FORMAT_PALETTED)) {
        const int32_t face = image->target->face;
        generate_levels(context, texture, face, texture_full_mipmap_length(texture, face));
    }
    texture_changed(context, texture);
}

void gl_generate_mipmap(Context *context, GLenum target) {
    if (target == GL_TEXTURE_RECTANGLE) {
        context_bad_enum(context, "target for a mipmap", target);
        return;
    }
    Texture *texture = target_bound_texture(context, target);
    if (!texture) {
        return;
    }
    HOLD_IMAGE_LOCK(context);
    if (texture_has_base(texture)) {
        for (int32_t face = 0; face < texture_faces(texture); face++) {
            generate_levels(context, texture, face, texture_mipmap_length(texture));
        }
        texture_changed(context, texture);
    } else if (texture->kind == TEXTURE_CUBE) {
        context_error(context, GL_INVALID_OPERATION, "the cube map is not cube complete");
    }
}
