/* The specification defines glMultiDrawArrays and glMultiDrawElements as loops (section 2.8). */
#ifndef TOOLS_SCENES_SCENE_MULTI_DRAW_H
#define TOOLS_SCENES_SCENE_MULTI_DRAW_H

#include "tools/scenes/scene/contents.h"

/* One turn of the loop: gives its call, and fills `draw` with that call's arguments. The arrays
 * must be long enough. Those of indices may be pointers, or offsets as VALUE_INTPTR. */
CallId scene_single_draw(CallId id, const SceneArgument *given, size_t turn, SceneArgument *draw);

#endif
