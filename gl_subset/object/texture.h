/* Texture objects. All but a texture's name and kind needs the image lock. */
#ifndef GL_SUBSET_OBJECT_TEXTURE_H
#define GL_SUBSET_OBJECT_TEXTURE_H

#include "gl_subset/object/level.h"
#include "gl_subset/object/names.h"

/* Table 3.19. A choice is held as the back end's value for it. */
typedef struct TextureParameters {
    int32_t min_filter; /* a Filter, plus FILTERS times a Mipmap */
    int32_t mag_filter, wrap[3];
    float border_color[4];
    float priority, min_lod, max_lod, lod_bias;
    int32_t base_level, max_level;
    int32_t depth_mode; /* luminance, intensity or alpha */
    int32_t compares, compare_func;
    int32_t generates_mipmaps;
} TextureParameters;

enum { FILTERS = FILTER_LINEAR + 1 };

/* A texture as it was at one moment. It never changes, so a draw uses it without the lock. */
typedef struct TextureView {
    Object object;
    Sampler sampler; /* with no levels when the texture is not complete */
    int32_t faces;
    bool attached; /* some image may also be a target */
    Image *images[];
} TextureView;

typedef struct Texture {
    Object object;
    TextureKind kind;
    TextureParameters parameters;
    TextureView *view; /* NULL until a draw needs it, and after each change */
    bool deleted;
    ImageLevel levels[]; /* IMAGE_MAX_LEVELS for each face */
} Texture;

/* Returns a texture with one reference, or NULL when memory runs out. */
Texture *texture_create(GLuint name, TextureKind kind);

/* Whether the faces' base levels have texels, and agree. */
bool texture_has_base(const Texture *texture);

/* How many levels there are from a base level that exists to the 1 by 1 level, p of section 3.8.8.
 */
int32_t texture_full_mipmap_length(const Texture *texture, int32_t face);

/* The same to level q, which the maximum level bounds. It needs texture_has_base(). */
int32_t texture_mipmap_length(const Texture *texture);

/* How many levels the minification filter uses, or 0 when the texture is not complete. */
int32_t texture_complete_levels(const Texture *texture);

static inline int32_t texture_faces(const Texture *texture) {
    return texture->kind == TEXTURE_CUBE ? CUBE_FACES : 1;
}

static inline int32_t level_index(int32_t face, int32_t level) {
    return face * IMAGE_MAX_LEVELS + level;
}

#endif
