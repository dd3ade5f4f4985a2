/* What a draw needs of occlusion queries (section 4.1.7). */
#ifndef GL_SUBSET_COMMANDS_FRAGMENT_OCCLUSION_H
#define GL_SUBSET_COMMANDS_FRAGMENT_OCCLUSION_H

#include "gl_subset/context/context.h"

/* For DrawState.samples_passed. */
_Atomic uint64_t *occlusion_counter(const Context *context);

#endif
