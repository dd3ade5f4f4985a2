/* Texture functions: section 3.8.13, and "Texture environment" in docs/arithmetic.md. */
#ifndef ORACLE_MODEL_ENVIRONMENT_H
#define ORACLE_MODEL_ENVIRONMENT_H

#include "oracle/model/notation.h"
#include "raster/texture_state.h"

typedef struct EnvSources {
    Color color[SOURCE_TEXTURE0 + MAX_TEXTURE_UNITS]; /* indexed by CombineSource */
    float one; /* a full component: 255 in spangl's arithmetic, and 1 in most drivers' */
} EnvSources;

/* The result of unit number `index`. */
Color model_environment(const TextureUnit *texture_unit, int32_t index, const EnvSources *sources);

#endif
