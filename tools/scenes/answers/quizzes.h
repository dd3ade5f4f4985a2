/* The built-in scenes of quizzes, which the default run has after the suite's pictures. */
#ifndef TOOLS_SCENES_ANSWERS_QUIZZES_H
#define TOOLS_SCENES_ANSWERS_QUIZZES_H

#include "tools/scenes/scene/scene.h"

size_t quiz_scene_count(void);
const char *quiz_scene_name(size_t index);

/* quiz_scene_count() when no scene has the name. */
size_t quiz_scene_find(const char *name);

/* NULL with the problem. */
Scene *quiz_scene_record(size_t index, Problem *problem);

#endif
