/* Keeps shadow.h's state up to date, without any driver.
 *
 * It is right for every driver because it admits only calls that every driver accepts: where one
 * might raise an error and keep its old state, the scene is refused. */
#ifndef TOOLS_SCENES_SCENE_CLIENT_STATE_H
#define TOOLS_SCENES_SCENE_CLIENT_STATE_H

#include "tools/scenes/scene/shadow.h"

/* NULL when memory runs out. */
ClientState *client_state_create(void);
void client_state_destroy(ClientState *client);

/* Applies a call that bounds_check() has passed. */
bool client_state_follow(Scene *scene, CallId id, const SceneArgument *arguments, Problem *problem);

/* The buffer into which a parameter is an offset, or NULL when it is a pointer. */
ShadowBuffer *client_state_buffer(const ClientState *client, const Parameter *parameter);

static inline const PixelStore *client_state_store(const ClientState *client,
                                                   const Parameter *parameter) {
    return parameter->is_output ? &client->pixel.pack : &client->pixel.unpack;
}

/* Whether it is a call of arrays or storage modes with arguments that OpenGL 1.5 does not allow. */
bool client_state_refuses(const ClientState *client, CallId id, const SceneArgument *arguments);

#endif
