/* Turns the fog parameters into a back end's (section 3.10). */
#ifndef GL_SUBSET_COMMANDS_RASTERIZATION_FOG_H
#define GL_SUBSET_COMMANDS_RASTERIZATION_FOG_H

#include "gl_subset/context/context.h"

Fog fog_describe(const Context *context);

#endif
