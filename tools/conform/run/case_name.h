/* Cases by the names that users give them: SCENE/CASE. */
#ifndef TOOLS_CONFORM_RUN_CASE_NAME_H
#define TOOLS_CONFORM_RUN_CASE_NAME_H

#include "tools/scenes/scene/scene.h"

/* The part after the last slash, if the rest names a built-in scene or a file, and the whole does
 * not. Otherwise NULL. `scene` gets the rest, or else the whole. */
const char *case_name_split(const char *name, Path *scene);

/* Whether a shell pattern matches a case's name, with or without its scene's. No wildcard stands
 * for the remainder, which tests nothing of its own. */
bool case_name_matches(const char *pattern, const char *name);

#define WHOLE_SCENE SIZE_MAX

/* scene_open() for the name of a scene or of a case. `index` gets the case, or WHOLE_SCENE. */
Scene *scene_open_with_case(const char *name, size_t *index, Problem *problem);

/* Says that the scene has no such case, and returns false. */
bool fail_no_such_case(const char *scene, const char *name, Problem *problem);

#endif
