/* One level of a texture, addressed as section 3.8.1 does: the border is at -1 and at the size. */
#ifndef ORACLE_JUDGE_SHADING_TEXEL_ARRAY_H
#define ORACLE_JUDGE_SHADING_TEXEL_ARRAY_H

#include "oracle/judge/images/texel_range.h"

enum { MAX_DIMENSIONS = 3 };

typedef struct TexelArray {
    const Image *image;
    int dimensions;
    int32_t border;
    int32_t size[MAX_DIMENSIONS]; /* without the border, for each of the dimensions */
} TexelArray;

static inline int texture_dimensions(const Sampler *sampler) {
    return sampler->kind == TEXTURE_1D ? 1 : sampler->kind == TEXTURE_3D ? 3 : 2;
}

/* Levels count from the base level. Equations 3.13 to 3.15 give the sizes. */
static inline TexelArray texel_array(const Sampler *sampler, int32_t level) {
    const Image *image = sampler->images[level];
    const ImageShape shape = image->shape;
    return (TexelArray){
        .image = image,
        .dimensions = texture_dimensions(sampler),
        .border = shape.border,
        .size = {shape.width - 2 * shape.border, shape.height - 2 * shape.border,
                 shape.depth - 2 * shape.border},
    };
}

/* Whether a location lies at most `margin` texels outside the image proper. */
static inline bool texel_is_within(const TexelArray *array, const int32_t ijk[MAX_DIMENSIONS],
                                   int32_t margin) {
    for (int axis = 0; axis < array->dimensions; axis++) {
        if (ijk[axis] < -margin || ijk[axis] >= array->size[axis] + margin) {
            return false;
        }
    }
    return true;
}

/* The location is within the border. */
static inline TexelIndex texel_at(const TexelArray *array, const int32_t ijk[MAX_DIMENSIONS]) {
    const int32_t row = array->dimensions >= 2 ? ijk[1] + array->border : 0;
    const int32_t slice = array->dimensions == 3 ? ijk[2] + array->border : 0;
    return (TexelIndex){ijk[0] + array->border, row, slice};
}

#endif
