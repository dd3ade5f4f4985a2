/* Scenes by the names that users give them on a command line. */
#ifndef TOOLS_SCENES_CATALOG_SOURCE_H
#define TOOLS_SCENES_CATALOG_SOURCE_H

#include "tools/scenes/catalog/demo_frame.h"

/* A generated scene's name is this, its seed, a hyphen and its index. */
#define RANDOM_SCENE_PREFIX "random/"

/* The demo with this name, unless a file has the name too. Otherwise NULL. */
const Demo *scene_names_demo(const char *name);

/* Whether it names a demo, a scene of the suite, a gauge or a generated one, and no file. */
bool scene_is_built_in(const char *name);

/* The built-in scene, which for a demo is frame 0, or else the scene file. */
Scene *scene_open(const char *name, Problem *problem);

/* The same, but a generated scene has only the calls that release 0.1.0 gave it. */
Scene *scene_open_as_released(const char *name, Problem *problem);

#endif
