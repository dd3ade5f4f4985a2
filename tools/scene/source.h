/* Scenes by the names that users give them on a command line. */
#ifndef TOOLS_SCENE_SOURCE_H
#define TOOLS_SCENE_SOURCE_H

#include "tools/demos/demo.h"
#include "tools/scene/scene.h"

/* One frame of a demo, with its set-up. */
Scene *scene_from_demo(const Demo *demo, int32_t frame, const char *pressed, Problem *problem);

/* The demo with this name, unless a file has the name too. Otherwise NULL. */
const Demo *scene_names_demo(const char *name);

/* The scene file, or when there is none, frame 0 of a demo or a scene of the suite. */
Scene *scene_open(const char *name, Problem *problem);

#endif
