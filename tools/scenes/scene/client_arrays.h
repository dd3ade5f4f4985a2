/* The vertex arrays' part of ClientState. */
#ifndef TOOLS_SCENES_SCENE_CLIENT_ARRAYS_H
#define TOOLS_SCENES_SCENE_CLIENT_ARRAYS_H

#include "tools/scenes/scene/shadow.h"

/* Applies the calls that set, enable or select arrays, and passes all others. */
bool client_arrays_follow(ShadowArrays *vertex, CallId id, const SceneArgument *arguments,
                          Problem *problem);

/* The call that sets an array: CALL_VERTEX_POINTER for CLIENT_VERTEX. */
CallId client_array_call(int array);

/* As glEnableClientState names it. */
GLenum client_array_capability(int array);

/* How many bytes of an array hold its first `count` vertices. */
size_t client_array_extent(const ShadowArray *array, size_t count);

/* Whether it is glEnable or glDisable of an array, as EXT_vertex_array has them. */
static inline bool call_switches_array(CallId id, const SceneArgument *arguments) {
    return (id == CALL_ENABLE || id == CALL_DISABLE) && arguments->value.i >= GL_VERTEX_ARRAY &&
           arguments->value.i <= GL_EDGE_FLAG_ARRAY;
}

#endif
