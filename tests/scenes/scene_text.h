/* Scenes from and to text in memory. */
#ifndef TESTS_SCENES_SCENE_TEXT_H
#define TESTS_SCENES_SCENE_TEXT_H

#include "tools/scenes/scene/scene.h"

/* Puts `target(4, 4);` on a line before the statements. Fails the test for a mistake. */
Scene *scene_of(const char *statements);

/* Checks that the statements are refused, with this in the message. */
void assert_refused(const char *statements, const char *part);

/* The scene's statements, for the caller to free. */
char *text_of(const Scene *scene);

/* Checks the scene's statements, and destroys it. */
void assert_scene_is(Scene *scene, const char *statements);

#endif
