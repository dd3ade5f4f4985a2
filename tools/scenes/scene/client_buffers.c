#include "tools/scenes/scene/client_buffers.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

static void free_buffer(void *buffer) {
    free(((ShadowBuffer *)buffer)->bytes);
    free(buffer);
}

void client_buffers_free(ClientState *client) {
    tdestroy(client->buffers, free_buffer);
}

static int compare_buffers(const void *a, const void *b) {
    const GLuint first = ((const ShadowBuffer *)a)->name;
    const GLuint second = ((const ShadowBuffer *)b)->name;
    return (first > second) - (first < second);
}

static ShadowBuffer *find_buffer(const ClientState *client, GLuint name) {
    ShadowBuffer **node = tfind(&(ShadowBuffer){.name = name}, &client->buffers, compare_buffers);
    return node ? *node : NULL;
}

static ShadowBuffer **binding_of(ClientState *client, int64_t target, Problem *problem) {
    switch (target) {
    case GL_ARRAY_BUFFER:
        return &client->vertex.array_buffer;
    case GL_ELEMENT_ARRAY_BUFFER:
        return &client->vertex.element_buffer;
    case GL_PIXEL_PACK_BUFFER:
        return &client->pixel.pack_buffer;
    case GL_PIXEL_UNPACK_BUFFER:
        return &client->pixel.unpack_buffer;
    default:
        problem_set(problem, "this is not a target of buffer objects");
        return NULL;
    }
}

static bool bind_buffer(ClientState *client, int64_t target, GLuint name, Problem *problem) {
    ShadowBuffer **binding = binding_of(client, target, problem);
    if (!binding) {
        return false;
    }
    *binding = find_buffer(client, name);
    if (*binding || name == 0) {
        return true;
    }
    ShadowBuffer *buffer = calloc(1, sizeof *buffer);
    if (buffer) {
        buffer->name = name;
    }
    if (!buffer || !tsearch(buffer, &client->buffers, compare_buffers)) {
        free(buffer);
        return fail_out_of_memory(problem);
    }
    *binding = buffer;
    return true;
}

static ShadowBuffer *bound_buffer(ClientState *client, int64_t target, Problem *problem) {
    ShadowBuffer **binding = binding_of(client, target, problem);
    if (binding && !*binding) {
        problem_set(problem, "no buffer object is bound");
    }
    return binding ? *binding : NULL;
}

static void fill_buffer(ShadowBuffer *buffer, size_t offset, size_t size, SceneArgument source) {
    if (source.data && size) {
        memcpy(buffer->bytes + offset, scene_bytes(source), size);
    }
    buffer->is_written |= source.data && source.data->is_written;
}

static bool buffer_data(Scene *scene, const SceneArgument *arguments, Problem *problem) {
    ShadowBuffer *buffer = bound_buffer(scene->client, arguments[0].value.i, problem);
    const size_t size = (size_t)arguments[1].value.i;
    const int64_t usage = arguments[3].value.i;
    if (!buffer || !scene_spend(scene, size, problem)) {
        return false;
    }
    if (usage < GL_STREAM_DRAW || usage > GL_DYNAMIC_COPY || (usage - GL_STREAM_DRAW) % 4 == 3) {
        return FAIL(problem, "this is not a usage of buffer objects");
    }
    free(buffer->bytes);
    buffer->bytes = calloc(size + 1, 1);
    buffer->size = size;
    buffer->is_written = false;
    if (!buffer->bytes) {
        return fail_out_of_memory(problem);
    }
    fill_buffer(buffer, 0, size, arguments[2]);
    return true;
}

static bool buffer_sub_data(ClientState *client, const SceneArgument *arguments, Problem *problem) {
    ShadowBuffer *buffer = bound_buffer(client, arguments[0].value.i, problem);
    const size_t offset = (size_t)arguments[1].value.i;
    const size_t size = (size_t)arguments[2].value.i;
    if (!buffer) {
        return false;
    }
    if (offset > buffer->size || size > buffer->size - offset) {
        return FAIL(problem, "the range is outside the buffer's %zu bytes", buffer->size);
    }
    fill_buffer(buffer, offset, size, arguments[3]);
    return true;
}

/* Bindings revert to 0 (section 2.9), which leaves an array with an offset and no data. */
static void delete_buffer(ClientState *client, ShadowBuffer *buffer) {
    ShadowBuffer **bindings[] = {&client->vertex.array_buffer, &client->vertex.element_buffer,
                                 &client->pixel.pack_buffer, &client->pixel.unpack_buffer};
    for (size_t i = 0; i < sizeof bindings / sizeof *bindings; i++) {
        *bindings[i] = *bindings[i] == buffer ? NULL : *bindings[i];
    }
    for (int i = 0; i < CLIENT_ARRAY_COUNT; i++) {
        ShadowArray *array = &client->vertex.arrays[i];
        array->buffer = array->buffer == buffer ? NULL : array->buffer;
    }
    tdelete(buffer, &client->buffers, compare_buffers);
    free_buffer(buffer);
}

static bool delete_buffers(ClientState *client, const SceneArgument *arguments, Problem *problem) {
    const SceneArgument names = arguments[1];
    if (client->stack_depth > 0) {
        return FAIL(problem, "drivers differ on this between glPushClientAttrib and its pop");
    }
    if (names.data && names.data->is_written) {
        return FAIL(problem, "the names come from the driver");
    }
    for (size_t i = 0; names.data && i < (size_t)arguments[0].value.i; i++) {
        GLuint name;
        memcpy(&name, scene_bytes(names) + i * sizeof name, sizeof name);
        ShadowBuffer *buffer = find_buffer(client, name);
        if (buffer) {
            delete_buffer(client, buffer);
        }
    }
    return true;
}

bool client_buffers_follow(Scene *scene, CallId id, const SceneArgument *arguments,
                           Problem *problem) {
    ClientState *client = scene->client;
    switch (id) {
    case CALL_BIND_BUFFER:
        return bind_buffer(client, arguments[0].value.i, (GLuint)arguments[1].value.i, problem);
    case CALL_BUFFER_DATA:
        return buffer_data(scene, arguments, problem);
    case CALL_BUFFER_SUB_DATA:
        return buffer_sub_data(client, arguments, problem);
    case CALL_DELETE_BUFFERS:
        return delete_buffers(client, arguments, problem);
    default:
        return true;
    }
}
