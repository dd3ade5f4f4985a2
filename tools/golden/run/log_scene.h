/* Makes a scene of the calls that a driver has logged. */
#ifndef TOOLS_GOLDEN_RUN_LOG_SCENE_H
#define TOOLS_GOLDEN_RUN_LOG_SCENE_H

#include "gl_subset/trace/log.h"
#include "tools/scenes/scene/scene.h"

/* Leaves out the entries that have any of the RESTORES_ bits in `omitted`. Equal data becomes one
 * array. NULL with the problem; any bytes are safe. */
Scene *scene_from_log(CallLog log, SceneTarget target, uint32_t omitted, Problem *problem);

#endif
