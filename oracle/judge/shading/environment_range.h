/* What a texture function may give (section 3.8.13). */
#ifndef ORACLE_JUDGE_SHADING_ENVIRONMENT_RANGE_H
#define ORACLE_JUDGE_SHADING_ENVIRONMENT_RANGE_H

#include "backend/texture_state.h"
#include "oracle/judge/leeway/rounding.h"

typedef struct SourceRanges {
    const Leeway *leeway;
    ColorRange color[SOURCE_TEXTURE0 + MAX_TEXTURE_UNITS]; /* indexed by CombineSource */
    float overshoot; /* how far past 0 and 255 a driver that does not clamp may carry a value */
} SourceRanges;

/* False for DECAL on most formats. */
bool texture_function_is_defined(const TextureUnit *texture_unit);

/* The result of unit number `index`, which a driver may round. */
ColorRange environment_range(const TextureUnit *texture_unit, int32_t index,
                             const SourceRanges *sources);

#endif
