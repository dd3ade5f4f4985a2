/* A hash of what a scene asks of a driver: its target, its calls and their data. Comments, layout
 * and the names of arrays change nothing. Captures store it; see docs/reference/drivers.md. */
#ifndef TOOLS_SCENES_SCENE_FINGERPRINT_H
#define TOOLS_SCENES_SCENE_FINGERPRINT_H

#include "tools/scenes/scene/scene.h"

/* False when memory runs out. */
bool scene_fingerprint(const Scene *scene, uint64_t *fingerprint);

#endif
