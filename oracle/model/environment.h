/* Texture functions: section 3.8.13, and "Texture environment" in docs/reference/arithmetic.md. */
#ifndef ORACLE_MODEL_ENVIRONMENT_H
#define ORACLE_MODEL_ENVIRONMENT_H

#include "backend/texture_state.h"
#include "oracle/model/notation.h"

/* What a driver's profile may change. */
typedef struct EnvArithmetic {
    float one; /* a full component */
    float (*lerp)(float a, float b, float weight);
    float (*add_signed)(float a, float b);
} EnvArithmetic;

extern const EnvArithmetic own_env_arithmetic;

typedef struct EnvSources {
    ModelColor color[SOURCE_TEXTURE0 + MAX_TEXTURE_UNITS]; /* indexed by CombineSource */
    EnvArithmetic arithmetic;
} EnvSources;

/* The result of unit number `index`. */
ModelColor model_environment(const TextureUnit *texture_unit, int32_t index,
                             const EnvSources *sources);

#endif
