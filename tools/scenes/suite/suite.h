/* The built-in scenes, which are the same on every machine. A name is FAMILY/SCENE. */
#ifndef TOOLS_SCENES_SUITE_SUITE_H
#define TOOLS_SCENES_SUITE_SUITE_H

#include "tools/scenes/scene/scene.h"

size_t suite_count(void);

/* Those that release 0.1.0 had, which come first. */
size_t suite_first_count(void);

const char *suite_name(size_t index);

/* suite_count() when no scene has the name. */
size_t suite_find(const char *name);

/* NULL with the problem. */
Scene *suite_record(size_t index, Problem *problem);

#endif
