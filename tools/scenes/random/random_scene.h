/* Generated scenes over all the state that the judge knows. */
#ifndef TOOLS_SCENES_RANDOM_RANDOM_SCENE_H
#define TOOLS_SCENES_RANDOM_RANDOM_SCENE_H

#include "tools/scenes/scene/scene.h"

/* So many in a row, from index 0, have the same modes and so need the same shaders. */
enum { RANDOM_SCENES_PER_RUN = 16 };

/* The same seed and index give the same scene on every machine. NULL with the problem. */
Scene *scene_random(uint64_t seed, int64_t index, Problem *problem);

/* Captures name a scene by its hash, so a form never changes. A later one only adds calls. */
typedef enum { RANDOM_WHOLE, RANDOM_OF_0_1_0 } RandomForm;

Scene *scene_random_in_form(uint64_t seed, int64_t index, RandomForm form, Problem *problem);

#endif
