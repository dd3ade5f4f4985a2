/* Texture environments (section 3.8.13). */
#ifndef GL_SUBSET_TEXTURE_ENVIRONMENT_H
#define GL_SUBSET_TEXTURE_ENVIRONMENT_H

#include "backend/texture_state.h"

/* Each integer is an index into one of environment.c's lists of names. */
typedef struct CombinerSettings {
    int32_t function, source[3], operand[3];
    float scale;
} CombinerSettings;

typedef struct Environment {
    int32_t mode;
    float color[4];
    CombinerSettings rgb, alpha;
    float lod_bias;
} Environment;

extern const Environment initial_environment;

/* `places` has each GL unit's index in DrawState.units, or -1 for a unit that does not apply. */
void environment_describe(const Environment *environment, int32_t unit,
                          const int32_t places[MAX_TEXTURE_UNITS], TextureEnv *env);

#endif
