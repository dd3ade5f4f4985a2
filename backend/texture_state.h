/* How one texture unit samples a complete texture and applies the result. */
#ifndef BACKEND_TEXTURE_STATE_H
#define BACKEND_TEXTURE_STATE_H

#include <stdbool.h>

#include "backend/compare.h"
#include "backend/image.h"

enum { MAX_TEXTURE_UNITS = 8, CUBE_FACES = 6 };

typedef enum { TEXTURE_1D, TEXTURE_2D, TEXTURE_RECTANGLE, TEXTURE_3D, TEXTURE_CUBE } TextureKind;

typedef enum { FILTER_NEAREST, FILTER_LINEAR } Filter;

typedef enum { MIPMAP_NONE, MIPMAP_NEAREST, MIPMAP_LINEAR } Mipmap;

typedef enum {
    WRAP_REPEAT,
    WRAP_CLAMP,
    WRAP_CLAMP_TO_EDGE,
    WRAP_CLAMP_TO_BORDER,
    WRAP_MIRRORED_REPEAT,
} Wrap;

/* For a depth texture, this is its depth texture mode. */
typedef enum {
    BASE_ALPHA,
    BASE_LUMINANCE,
    BASE_LUMINANCE_ALPHA,
    BASE_INTENSITY,
    BASE_RGB,
    BASE_RGBA,
} BaseFormat;

/* What an internal format asks of the bits of each component. */
typedef enum { RESOLUTION_ANY, RESOLUTION_BYTE, RESOLUTION_LESS } Resolution;

/* Units of one draw that share an image have the same wrap modes and border colour. */
typedef struct Sampler {
    TextureKind kind;
    BaseFormat format;
    /* images[face * IMAGE_MAX_LEVELS + level], where level 0 is the base level. Only a cube map has
     * more than face 0; its faces are in GL's order. No level below level_count is NULL. */
    Image *const *images;
    int32_t level_count; /* 1 under MIPMAP_NONE */
    Filter mag_filter, min_filter;
    Mipmap mipmap;
    Wrap wrap[3];
    uint32_t border;           /* the border colour, stored as a texel of this texture would be */
    float unrounded_border[4]; /* advisory: the same in [0, 1], with a depth first */
    float lod_bias, min_lod, max_lod;
    bool has_unit_scale; /* ρ is 1, whatever the coordinates do */
    bool holds_depth;    /* only a 1D, 2D or rectangle texture may */
    bool compares;       /* r with that depth */
    Compare compare_func;
    Resolution resolution; /* advisory: a compressed format asks for less */
} Sampler;

typedef enum { ENV_REPLACE, ENV_MODULATE, ENV_DECAL, ENV_BLEND, ENV_ADD, ENV_COMBINE } EnvMode;

typedef enum {
    COMBINE_REPLACE,
    COMBINE_MODULATE,
    COMBINE_ADD,
    COMBINE_ADD_SIGNED,
    COMBINE_INTERPOLATE,
    COMBINE_SUBTRACT,
    COMBINE_DOT3_RGB,
    COMBINE_DOT3_RGBA,
} CombineFunction;

/* SOURCE_TEXTURE0 + n is the texel of DrawState.units[n]. */
typedef enum { SOURCE_PREVIOUS, SOURCE_PRIMARY, SOURCE_CONSTANT, SOURCE_TEXTURE0 } CombineSource;

typedef struct CombineArgument {
    CombineSource source;
    bool alpha; /* takes the source's alpha; always set in the alpha combiner */
    bool one_minus;
} CombineArgument;

/* Every argument names a source that exists, even one that the function ignores. */
typedef struct Combiner {
    CombineFunction function;
    CombineArgument arguments[3];
    float scale; /* 1, 2 or 4 */
} Combiner;

typedef struct TextureEnv {
    EnvMode mode;
    float color[4];
    Combiner rgb, alpha; /* under ENV_COMBINE */
    /* Advisory: the program's combiner named a unit that does not apply. Those above then pass the
     * fragment on, which is one of the things that an implementation may do. */
    bool lacks_source;
    float unclamped_color[4]; /* advisory: as the program gave it */
} TextureEnv;

typedef struct TextureUnit {
    int32_t slot; /* of its coordinates (s, t, r, q) */
    Sampler sampler;
    TextureEnv env;
} TextureUnit;

static inline int32_t sampler_faces(const Sampler *sampler) {
    return sampler->kind == TEXTURE_CUBE ? CUBE_FACES : 1;
}

#endif
