#include "gl_subset/object/texture.h"

#include <stdlib.h>

#include "gl_subset/pixel/shape.h"

static void destroy_texture(Object *object) {
    Texture *texture = (Texture *)object;
    for (int32_t i = 0; i < texture_faces(texture) * IMAGE_MAX_LEVELS; i++) {
        level_free(&texture->levels[i]);
    }
    object_release(texture->view);
    free(texture);
}

static TextureParameters initial_parameters(TextureKind kind) {
    const bool rectangle = kind == TEXTURE_RECTANGLE;
    const int32_t wrap = rectangle ? WRAP_CLAMP_TO_EDGE : WRAP_REPEAT;
    return (TextureParameters){
        .min_filter = rectangle ? FILTER_LINEAR : FILTER_NEAREST + FILTERS * MIPMAP_LINEAR,
        .mag_filter = FILTER_LINEAR,
        .wrap = {wrap, wrap, wrap},
        .priority = 1.0f,
        .min_lod = -1000.0f,
        .max_lod = 1000.0f,
        .max_level = 1000,
        .compare_func = COMPARE_LEQUAL,
    };
}

Texture *texture_create(GLuint name, TextureKind kind) {
    const size_t faces = kind == TEXTURE_CUBE ? CUBE_FACES : 1;
    Texture *texture = calloc(1, sizeof *texture + faces * IMAGE_MAX_LEVELS * sizeof(ImageLevel));
    if (texture) {
        object_init(&texture->object, name, destroy_texture);
        texture->kind = kind;
        texture->parameters = initial_parameters(kind);
    }
    return texture;
}

static bool level_is(const ImageLevel *level, const InternalFormat *format, ImageShape shape) {
    return level->image && internal_format_equals(level->format, format) &&
           shape_equals(level->shape, shape);
}

bool texture_has_base(const Texture *texture) {
    const int32_t base = texture->parameters.base_level;
    if (base >= IMAGE_MAX_LEVELS) {
        return false;
    }
    const ImageLevel *first = &texture->levels[base];
    for (int32_t face = 0; face < texture_faces(texture); face++) {
        if (!level_is(&texture->levels[level_index(face, base)], first->format, first->shape)) {
            return false;
        }
    }
    return true;
}

/* A level's size is limited so that its chain ends within IMAGE_MAX_LEVELS. */
int32_t texture_full_mipmap_length(const Texture *texture, int32_t face) {
    const ImageShape shape =
        texture->levels[level_index(face, texture->parameters.base_level)].shape;
    const int32_t sizes =
        shape_inner_size(shape, 0) | shape_inner_size(shape, 1) | shape_inner_size(shape, 2);
    return 32 - __builtin_clz((uint32_t)sizes);
}

int32_t texture_mipmap_length(const Texture *texture) {
    const int32_t allowed = texture->parameters.max_level - texture->parameters.base_level;
    return 1 + min_int(texture_full_mipmap_length(texture, 0) - 1, allowed);
}

static bool has_mipmap(const ImageLevel *base, int32_t length) {
    for (int32_t i = 1; i < length; i++) {
        if (!level_is(&base[i], base->format, shape_halved(base[i - 1].shape))) {
            return false;
        }
    }
    return true;
}

/* Section 3.8.10. */
int32_t texture_complete_levels(const Texture *texture) {
    if (!texture_has_base(texture)) {
        return 0;
    }
    if (texture->parameters.min_filter / FILTERS == MIPMAP_NONE) {
        return 1;
    }
    const int32_t length = texture_mipmap_length(texture);
    for (int32_t face = 0; face < texture_faces(texture); face++) {
        const int32_t base = level_index(face, texture->parameters.base_level);
        if (length < 1 || !has_mipmap(&texture->levels[base], length)) {
            return 0;
        }
    }
    return length;
}
