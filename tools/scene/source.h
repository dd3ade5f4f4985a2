/* Scenes by the names that users give them on a command line. */
#ifndef TOOLS_SCENE_SOURCE_H
#define TOOLS_SCENE_SOURCE_H

#include "tools/demos/demo.h"
#include "tools/scene/scene.h"

/* One frame of a demo, with its set-up. */
Scene *scene_from_demo(const Demo *demo, int32_t frame, const char *pressed, Problem *problem);

/* A scene file, or when there is no such file, frame 0 of the demo with that name. */
Scene *scene_open(const char *name, Problem *problem);

#endif
