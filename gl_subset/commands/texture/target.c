#include "gl_subset/commands/texture/target.h"

enum { WHOLE = TARGET_TEXTURE | TARGET_IMAGE };

static const TextureTarget targets[] = {
    {GL_TEXTURE_2D, WHOLE, TEXTURE_2D, 2, 0, API_ANY},
    {GL_TEXTURE_RECTANGLE, WHOLE, TEXTURE_RECTANGLE, 2, 0, API_DESKTOP},
    {GL_TEXTURE_1D, WHOLE, TEXTURE_1D, 1, 0, API_DESKTOP},
    {GL_TEXTURE_3D, WHOLE, TEXTURE_3D, 3, 0, API_DESKTOP},
    {GL_TEXTURE_CUBE_MAP, TARGET_TEXTURE, TEXTURE_CUBE, 2, 0, API_DESKTOP},
    {GL_TEXTURE_CUBE_MAP_POSITIVE_X, TARGET_IMAGE, TEXTURE_CUBE, 2, 0, API_DESKTOP},
    {GL_TEXTURE_CUBE_MAP_NEGATIVE_X, TARGET_IMAGE, TEXTURE_CUBE, 2, 1, API_DESKTOP},
    {GL_TEXTURE_CUBE_MAP_POSITIVE_Y, TARGET_IMAGE, TEXTURE_CUBE, 2, 2, API_DESKTOP},
    {GL_TEXTURE_CUBE_MAP_NEGATIVE_Y, TARGET_IMAGE, TEXTURE_CUBE, 2, 3, API_DESKTOP},
    {GL_TEXTURE_CUBE_MAP_POSITIVE_Z, TARGET_IMAGE, TEXTURE_CUBE, 2, 4, API_DESKTOP},
    {GL_TEXTURE_CUBE_MAP_NEGATIVE_Z, TARGET_IMAGE, TEXTURE_CUBE, 2, 5, API_DESKTOP},
    {GL_PROXY_TEXTURE_1D, TARGET_PROXY, TEXTURE_1D, 1, 0, API_DESKTOP},
    {GL_PROXY_TEXTURE_2D, TARGET_PROXY, TEXTURE_2D, 2, 0, API_DESKTOP},
    {GL_PROXY_TEXTURE_RECTANGLE, TARGET_PROXY, TEXTURE_RECTANGLE, 2, 0, API_DESKTOP},
    {GL_PROXY_TEXTURE_3D, TARGET_PROXY, TEXTURE_3D, 3, 0, API_DESKTOP},
    {GL_PROXY_TEXTURE_CUBE_MAP, TARGET_PROXY, TEXTURE_CUBE, 2, 0, API_DESKTOP},
    {0},
};

const TextureTarget *target_look_up(const Context *context, GLenum name, uint32_t uses,
                                    int32_t dimensions) {
    for (const TextureTarget *target = targets; target->name; target++) {
        if (target->name == name && target->uses & uses && context_has_api(context, target->only) &&
            (dimensions == ANY_DIMENSIONS || dimensions == target->dimensions)) {
            return target;
        }
    }
    return NULL;
}

const TextureTarget *target_find(Context *context, GLenum name, uint32_t uses, int32_t dimensions) {
    const TextureTarget *target = target_look_up(context, name, uses, dimensions);
    if (!target) {
        context_bad_enum(context, "texture target", name);
    }
    return target;
}

/* NULL, with the error recorded, when there is no memory for a proxy. */
static Texture *texture_of(Context *context, const TextureTarget *target) {
    if (target->uses != TARGET_PROXY) {
        return context->textures.units[context->active_texture].bound[target->kind];
    }
    Texture **proxy = &context->textures.proxies[target->kind];
    if (!*proxy) {
        *proxy = texture_create(0, target->kind);
    }
    if (!*proxy) {
        context_out_of_memory(context);
    }
    return *proxy;
}

Texture *target_bound_texture(Context *context, GLenum name) {
    const TextureTarget *target = target_find(context, name, TARGET_TEXTURE, ANY_DIMENSIONS);
    return target ? texture_of(context, target) : NULL;
}

bool check_level_number(Context *context, TextureKind kind, GLint level) {
    const int32_t last =
        kind == TEXTURE_RECTANGLE ? 0 : __builtin_ctz((uint32_t)kind_max_size(kind));
    if (level < 0 || level > last) {
        context_error(context, GL_INVALID_VALUE, "level %d is not in 0 to %d", level, last);
        return false;
    }
    return true;
}

bool target_find_image(Context *context, GLenum name, uint32_t uses, int32_t dimensions,
                       GLint level, TextureImage *image) {
    const TextureTarget *target = target_find(context, name, uses, dimensions);
    if (!target || !check_level_number(context, target->kind, level)) {
        return false;
    }
    Texture *texture = texture_of(context, target);
    if (!texture) {
        return false;
    }
    *image =
        (TextureImage){target, texture, level, &texture->levels[level_index(target->face, level)]};
    return true;
}
