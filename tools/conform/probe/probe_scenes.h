/* For each trait of a profile, a scene whose picture depends on it, and little on the others. */
#ifndef TOOLS_CONFORM_PROBE_PROBE_SCENES_H
#define TOOLS_CONFORM_PROBE_PROBE_SCENES_H

#include "oracle/imitator/profile.h"
#include "tools/scenes/scene/scene.h"

/* NULL with the problem. */
Scene *probe_scene(Trait trait, Problem *problem);

#endif
