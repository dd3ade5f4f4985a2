/* The suite's generated scenes. docs/architecture.md says how they are made. */
#ifndef TOOLS_SCENES_WITNESS_WITNESS_SCENE_H
#define TOOLS_SCENES_WITNESS_WITNESS_SCENE_H

#include "tools/scenes/scene/scene.h"
#include "tools/scenes/witness/tables.h"

/* NULL with the problem. */
Scene *witness_scene_build(const WitnessScene *table, Problem *problem);

#endif
