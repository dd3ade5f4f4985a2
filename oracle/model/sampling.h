/* From a fragment's texture coordinates to its texel: sections 3.8.6 to 3.8.9, and "Texture
 * coordinates" and "Level of detail" in docs/arithmetic.md. */
#ifndef ORACLE_MODEL_SAMPLING_H
#define ORACLE_MODEL_SAMPLING_H

#include "oracle/model/interpolation.h"
#include "oracle/model/notation.h"

/* strq holds the interpolated coordinates, scaled by model_slot_scale(). */
Color model_sample(const Sampler *sampler, const Varying strq[4]);

/* The level of detail at or below which a texture is magnified: c in section 3.8.9. */
float model_magnification_limit(const Sampler *sampler);

#endif
