/* From a fragment's texture coordinates to its texel: sections 3.8.6 to 3.8.9, and "Texture
 * coordinates" and "Level of detail" in docs/reference/arithmetic.md. */
#ifndef ORACLE_MODEL_SAMPLING_H
#define ORACLE_MODEL_SAMPLING_H

#include "oracle/model/filter.h"
#include "oracle/model/interpolation.h"

/* The one or two levels that a fragment samples. */
typedef struct Sampling {
    float lambda;
    Filter filter;
    int32_t level_count;
    int32_t levels[2]; /* counted from the base level */
    Lookup lookups[2];
    float weight; /* of the second */
} Sampling;

/* strq holds the interpolated coordinates, in texels of the base level but for a cube map's. */
Sampling model_choose_levels(const Sampler *sampler, const ModelVarying strq[4]);
ModelColor model_sample(const Sampler *sampler, const ModelVarying strq[4]);

/* The level of detail at or below which a texture is magnified: c in section 3.8.9. */
float model_magnification_limit(const Sampler *sampler);

#endif
