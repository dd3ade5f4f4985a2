/* The GL errors that a scene raises. They stop nothing, but in a file they are usually why the
 * picture is not what its author meant. */
#ifndef TOOLS_SCENES_PLAYER_SCENE_ERRORS_H
#define TOOLS_SCENES_PLAYER_SCENE_ERRORS_H

#include "tools/scenes/player/play.h"

/* All zeros is none. */
typedef struct SceneErrors {
    size_t count, first_call;
    GLenum first_error;
} SceneErrors;

/* Counts them during own_driver_draw(). */
PlayObserver scene_errors_observer(SceneErrors *errors);

/* Counts them without drawing. Those of a built-in scene, or of one with quizzes, are meant. */
SceneErrors scene_errors_find(const Scene *scene);

typedef struct ErrorWarning {
    int32_t line; /* of the first error; 0 when there is none, or the scene is no file */
    char text[256];
} ErrorWarning;

ErrorWarning scene_errors_describe(const Scene *scene, SceneErrors errors);

/* Prints "NAME:LINE: warning: ..." on stderr, if the scene raises any. */
void scene_errors_warn(const char *name, const Scene *scene);

#endif
