#include "tools/scenes/reduction/client_calls.h"

#include "tools/scenes/scene/client_arrays.h"

void rewriter_bind_buffer(Rewriter *rewriter, GLenum target, GLuint name) {
    const ClientState *client = rewriter->scene->client;
    const ShadowBuffer *bound = target == GL_ARRAY_BUFFER           ? client->vertex.array_buffer
                                : target == GL_ELEMENT_ARRAY_BUFFER ? client->vertex.element_buffer
                                                                    : client->pixel.unpack_buffer;
    if (shadow_buffer_name(bound) != name) {
        REWRITER_CALL(rewriter, CALL_BIND_BUFFER, target, name);
    }
}

static void select_unit(Rewriter *rewriter, int slot) {
    const int unit = slot - CLIENT_TEX_COORD;
    if (unit >= 0 && unit != rewriter->scene->client->vertex.unit) {
        REWRITER_CALL(rewriter, CALL_CLIENT_ACTIVE_TEXTURE, GL_TEXTURE0 + unit);
    }
}

void rewriter_enable_array(Rewriter *rewriter, int slot, bool enabled) {
    if (rewriter->scene->client->vertex.arrays[slot].enabled != enabled) {
        select_unit(rewriter, slot);
        REWRITER_CALL(rewriter, enabled ? CALL_ENABLE_CLIENT_STATE : CALL_DISABLE_CLIENT_STATE,
                      client_array_capability(slot));
    }
}

void rewriter_point_array(Rewriter *rewriter, int slot, const ShadowArray *array, GLuint buffer) {
    const CallId id = client_array_call(slot);
    const bool is_tight = (size_t)array->stride == client_array_extent(array, 1);
    const SceneArgument arguments[] = {{.value.i = array->size},
                                       {.value.i = array->type},
                                       {.value.i = is_tight ? 0 : array->stride},
                                       array->pointer};
    select_unit(rewriter, slot);
    rewriter_bind_buffer(rewriter, GL_ARRAY_BUFFER, buffer);
    rewriter_add(rewriter, id, arguments + 4 - call_signatures[id].parameter_count);
}
