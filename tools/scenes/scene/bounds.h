/* Checks that a call stays inside the data that its scene supplies. */
#ifndef TOOLS_SCENES_SCENE_BOUNDS_H
#define TOOLS_SCENES_SCENE_BOUNDS_H

#include "tools/scenes/scene/client_state.h"

/* Also marks what the call writes. */
bool bounds_check(ClientState *client, CallId id, const SceneArgument *arguments, Problem *problem);

/* In bytes, for the pointer that is parameter `index`. It may be DATA_SIZE_UNKNOWN. */
size_t bounds_needed_size(const ClientState *client, CallId id, int index, const Argument *values);

/* Fails once a misuse has put the client state in doubt. */
bool bounds_check_certainty(const ClientState *client, Problem *problem);

/* Whether a scene can hold the call at all. It cannot use a query's answer, or a mapped buffer. */
bool bounds_admit(CallId id);

/* How many vertices, from the start of each enabled array, a call may read; 0 for most calls. */
bool bounds_vertex_count(const ClientState *client, CallId id, const SceneArgument *arguments,
                         size_t *count, Problem *problem);

/* Whether `pointer` has `count` elements of this type, with values that the scene gave. */
bool bounds_hold(SceneArgument pointer, ValueType type, size_t count);

#endif
