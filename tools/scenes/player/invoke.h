/* Makes a call that is stored as data. */
#ifndef TOOLS_SCENES_PLAYER_INVOKE_H
#define TOOLS_SCENES_PLAYER_INVOKE_H

#include "gl_subset/signature/signature.h"

/* `function` is some driver's entry point for `id`. Returns its result, or 0. Generated. */
Argument call_invoke(CallId id, GlFunction function, const Argument *arguments);

#endif
