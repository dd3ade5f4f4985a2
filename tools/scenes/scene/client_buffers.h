/* The buffer objects' part of ClientState. */
#ifndef TOOLS_SCENES_SCENE_CLIENT_BUFFERS_H
#define TOOLS_SCENES_SCENE_CLIENT_BUFFERS_H

#include "tools/scenes/scene/shadow.h"

/* Applies the calls that bind, fill or delete buffer objects, and passes all others. */
bool client_buffers_follow(Scene *scene, CallId id, const SceneArgument *arguments,
                           Problem *problem);

void client_buffers_free(ClientState *client);

#endif
