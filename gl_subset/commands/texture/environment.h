/* A texture environment's initial state, and its translation into a back end's. */
#ifndef GL_SUBSET_COMMANDS_TEXTURE_ENVIRONMENT_H
#define GL_SUBSET_COMMANDS_TEXTURE_ENVIRONMENT_H

#include "backend/texture_state.h"
#include "gl_subset/state/environment.h"

extern const Environment initial_environment;

/* `places` has each GL unit's index in DrawState.units, or -1 for a unit that does not apply. */
void environment_describe(const Environment *environment, int32_t unit,
                          const int32_t places[MAX_TEXTURE_UNITS], TextureEnv *env);

#endif
