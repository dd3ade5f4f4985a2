/* Which state belongs to a texture unit. */
#ifndef TOOLS_SCENES_SCENE_UNITS_H
#define TOOLS_SCENES_SCENE_UNITS_H

#include "gl_subset/signature/signature.h"

/* Whether a call of this family acts on the active unit. `first` is its first argument. */
bool acts_on_unit(CallId family, int64_t first, GLenum matrix_mode);

#endif
