/* The names by which calls pick a texture, or one of its images. */
#ifndef GL_SUBSET_COMMANDS_TEXTURE_TARGET_H
#define GL_SUBSET_COMMANDS_TEXTURE_TARGET_H

#include "gl_subset/context/context.h"

typedef enum {
    TARGET_TEXTURE = 1 << 0, /* as in glBindTexture */
    TARGET_IMAGE = 1 << 1,   /* as in glTexSubImage */
    TARGET_PROXY = 1 << 2,
} TargetUse;

typedef struct TextureTarget {
    GLenum name;
    uint32_t uses;
    TextureKind kind;
    int32_t dimensions, face;
    Api only;
} TextureTarget;

enum { ANY_DIMENSIONS = 0 };

/* NULL for a name that has none of the uses, or other dimensions. */
const TextureTarget *target_look_up(const Context *context, GLenum name, uint32_t uses,
                                    int32_t dimensions);

/* The same, but it records GL_INVALID_ENUM. */
const TextureTarget *target_find(Context *context, GLenum name, uint32_t uses, int32_t dimensions);

/* The active unit's texture for a target of glBindTexture, or NULL with the error recorded. */
Texture *target_bound_texture(Context *context, GLenum name);

/* The largest size at level 0, without the border. */
static inline int32_t kind_max_size(TextureKind kind) {
    return kind == TEXTURE_3D ? IMAGE_MAX_3D_SIZE : IMAGE_MAX_SIZE;
}

/* Records GL_INVALID_VALUE for a level that no texture of this kind has. */
bool check_level_number(Context *context, TextureKind kind, GLint level);

/* One image of one texture. */
typedef struct TextureImage {
    const TextureTarget *target;
    Texture *texture;
    int32_t number;
    ImageLevel *level;
} TextureImage;

/* Finds an image of the active unit's texture, or of a proxy. False with the error recorded. */
bool target_find_image(Context *context, GLenum name, uint32_t uses, int32_t dimensions,
                       GLint level, TextureImage *image);

#endif
