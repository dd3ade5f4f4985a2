/* Checks that a question stays inside the room that its pointers have. */
#ifndef TOOLS_SCENES_SCENE_QUESTION_BOUNDS_H
#define TOOLS_SCENES_SCENE_QUESTION_BOUNDS_H

#include "tools/scenes/scene/client_state.h"
#include "tools/scenes/scene/question.h"

/* Also notes a misuse. */
bool bounds_check_question(ClientState *client, const SceneQuestion *question, Problem *problem);

#endif
