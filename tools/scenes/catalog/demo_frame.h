/* The demos as scenes. */
#ifndef TOOLS_SCENES_CATALOG_DEMO_FRAME_H
#define TOOLS_SCENES_CATALOG_DEMO_FRAME_H

#include "tools/scenes/demos/demo.h"
#include "tools/scenes/scene/scene.h"

/* One frame of a demo, with its set-up. */
Scene *scene_from_demo(const Demo *demo, int32_t frame, const char *pressed, Problem *problem);

#endif
