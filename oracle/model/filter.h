/* One level of a texture at one point: sections 3.8.7, 3.8.8 and 3.8.14, and "Wrapping and
 * filtering" in docs/reference/arithmetic.md. */
#ifndef ORACLE_MODEL_FILTER_H
#define ORACLE_MODEL_FILTER_H

#include "backend/texture_state.h"
#include "oracle/model/notation.h"

enum { AXES = 3 };

typedef struct Lookup {
    const Sampler *sampler;
    const Image *image;
    float coordinate[AXES]; /* in texels of this image */
    uint32_t reference;     /* the depth that a depth texel is compared with */
} Lookup;

/* The width, height or depth, without the border. */
int32_t model_texture_size(const Image *image, int axis);

/* The axes that a filter runs along: a 1D texture is filtered as a 2D texture of one row. */
static inline int sampler_axes(const Sampler *sampler) {
    return sampler->kind == TEXTURE_3D ? 3 : 2;
}

static inline Wrap sampler_wrap(const Sampler *sampler, int axis) {
    return sampler->kind == TEXTURE_1D && axis == 1 ? WRAP_CLAMP_TO_EDGE : sampler->wrap[axis];
}

/* The stored texel for any indices, or NULL where the border colour stands for it. */
const uint32_t *model_find_texel(const Sampler *sampler, const Image *image,
                                 const int32_t index[AXES]);

/* A texel's index on one axis, and the weight of the texel after it. */
typedef struct ModelTap {
    int32_t index;
    float weight;
} ModelTap;

/* Whether the indices name a border texel or the border colour. */
bool model_is_border(const Sampler *sampler, const Image *image, const int32_t index[AXES]);

ModelTap model_select_texel(const Lookup *lookup, int axis, Filter filter);
ModelColor model_texel(const Lookup *lookup, int32_t i, int32_t j, int32_t k);
ModelColor model_filter(const Lookup *lookup, Filter filter);

#endif
