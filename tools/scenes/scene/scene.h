/* A scene: a target, and GL calls with their data. Of the folders beside this one, recorder/ makes
 * scenes, text/ reads and writes them, and player/ plays them.
 *
 * A scene is safe by construction. scene_add_call() refuses any call that could make a driver read
 * or write past the data that the scene supplies. */
#ifndef TOOLS_SCENES_SCENE_SCENE_H
#define TOOLS_SCENES_SCENE_SCENE_H

#include "tools/scenes/scene/cases.h"

/* Each returns NULL or false with the problem. After that, only destroy the scene. */
Scene *scene_create(SceneTarget target, Problem *problem);
bool scene_set_target(Scene *scene, SceneTarget target, Problem *problem);
bool scene_add_call(Scene *scene, CallId id, const SceneArgument *arguments, int32_t line,
                    Problem *problem);

/* Whether the scene may end here: outside glBegin and glNewList. */
bool scene_check_end(const Scene *scene, Problem *problem);

/* Accepts NULL. */
void scene_destroy(Scene *scene);

#endif
