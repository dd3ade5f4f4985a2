#include "tools/scenes/recorder/recorder.h"

#include <string.h>

#include "base/growable.h"
#include "gl_subset/entry/dispatch.h"
#include "gl_subset/signature/data_size.h"
#include "tools/scenes/player/invoke.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/scene/bounds.h"
#include "tools/scenes/scene/client_arrays.h"

/* Where the last glReadPixels went, and what it left there. */
typedef struct ReadBack {
    const uint8_t *memory;
    uint8_t *snapshot;
    SceneData *data;
} ReadBack;

typedef struct Recorder {
    Scene *scene;
    Problem *problem;
    bool failed;
    const uint8_t **origins; /* by SceneData.index: the memory that a vertex array mirrors */
    size_t origin_capacity;
    ReadBack read_back;
    void (*draw)(const void *user);
    const void *user;
} Recorder;

static _Thread_local Recorder *current_recorder;

static bool add_call(Recorder *recorder, CallId id, const SceneArgument *arguments) {
    return scene_add_call(recorder->scene, id, arguments, 0, recorder->problem);
}

static bool add_simple_call(Recorder *recorder, CallId id, int64_t first, int64_t second) {
    return add_call(recorder, id, (SceneArgument[]){{.value.i = first}, {.value.i = second}});
}

/* Makes `data` the first `size` bytes of `memory`, or zeros when that is NULL. */
static bool mirror(Recorder *recorder, SceneData *data, const void *memory, size_t size) {
    const size_t each = value_size(data->type);
    if (!scene_resize_data(recorder->scene, data, (size + each - 1) / each * each,
                           recorder->problem)) {
        return false;
    }
    if (memory) {
        memcpy(data->bytes, memory, size);
    }
    return true;
}

/* Its bytes are copied when draws ask for them. */
static SceneData *add_vertex_array(Recorder *recorder, ValueType type, const void *memory) {
    SceneData *data = scene_add_data(recorder->scene, type, recorder->problem);
    if (!data) {
        return NULL;
    }
    const uint8_t **origins =
        grow(recorder->origins, &recorder->origin_capacity, data->index + 1, sizeof memory);
    if (!origins) {
        fail_out_of_memory(recorder->problem);
        return NULL;
    }
    recorder->origins = origins;
    origins[data->index] = memory;
    return data;
}

static bool refer_to_read_back(const ReadBack *read_back, const void *memory, size_t size,
                               SceneArgument *pointer) {
    const size_t offset = (uintptr_t)memory - (uintptr_t)read_back->memory;
    if (!read_back->data || offset >= read_back->data->size ||
        size > read_back->data->size - offset ||
        memcmp(memory, read_back->snapshot + offset, size) != 0) {
        return false;
    }
    *pointer = (SceneArgument){{.i = (int64_t)offset}, read_back->data};
    return true;
}

static bool capture(Recorder *recorder, CallId id, int index, const Argument *values,
                    SceneArgument *pointer) {
    const ClientState *client = recorder->scene->client;
    const Parameter *parameter = &call_signatures[id].parameters[index];
    const void *memory = values[index].p;
    if (!memory || client_state_buffer(client, parameter)) {
        *pointer = (SceneArgument){.value.i = (intptr_t)memory};
        return true;
    }
    const ValueType type = call_element_type(id, index, values);
    *pointer = (SceneArgument){0};
    if (parameter->data == DATA_ARRAY) {
        pointer->data = add_vertex_array(recorder, type ? type : VALUE_UBYTE, memory);
        return pointer->data;
    }
    size_t size = call_data_size(id, index, values, client_state_store(client, parameter));
    size = size == DATA_SIZE_UNKNOWN ? 0 : size; /* scene_add_call() says why */
    if (!parameter->is_output && refer_to_read_back(&recorder->read_back, memory, size, pointer)) {
        return true;
    }
    pointer->data = scene_add_data(recorder->scene, type ? type : VALUE_UBYTE, recorder->problem);
    return pointer->data &&
           mirror(recorder, pointer->data, parameter->is_output ? NULL : memory, size);
}

/* Sets an array again, to a new copy, with the selectors put back afterwards. */
static bool repeat_pointer_call(Recorder *recorder, int slot, const void *memory) {
    const ShadowArrays before = recorder->scene->client->vertex;
    const ShadowArray *array = &before.arrays[slot];
    const CallId id = client_array_call(slot);
    const int unit = slot >= CLIENT_TEX_COORD ? slot - CLIENT_TEX_COORD : before.unit;
    const SceneArgument arguments[] = {
        {.value.i = array->size},
        {.value.i = array->type},
        {.value.i = array->stride},
        {.data = add_vertex_array(recorder, value_type_of(array->type), memory)},
    };
    const bool moves = unit != before.unit;
    const ShadowBuffer *bound = before.array_buffer;
    return arguments[3].data &&
           (!moves ||
            add_simple_call(recorder, CALL_CLIENT_ACTIVE_TEXTURE, GL_TEXTURE0 + unit, 0)) &&
           (!bound || add_simple_call(recorder, CALL_BIND_BUFFER, GL_ARRAY_BUFFER, 0)) &&
           add_call(recorder, id, arguments + 4 - call_signatures[id].parameter_count) &&
           (!bound || add_simple_call(recorder, CALL_BIND_BUFFER, GL_ARRAY_BUFFER, bound->name)) &&
           (!moves ||
            add_simple_call(recorder, CALL_CLIENT_ACTIVE_TEXTURE, GL_TEXTURE0 + before.unit, 0));
}

static bool update_vertex_array(Recorder *recorder, int slot, size_t count) {
    const ShadowArray *array = &recorder->scene->client->vertex.arrays[slot];
    SceneData *data = array->pointer.data;
    if (!array->enabled || !data || !recorder->origins) {
        return true;
    }
    const uint8_t *origin = recorder->origins[data->index];
    const size_t offset = (size_t)array->pointer.value.i;
    const size_t needed = offset + client_array_extent(array, count);
    if (memcmp(origin, data->bytes, needed < data->size ? needed : data->size) != 0) {
        return repeat_pointer_call(recorder, slot, origin + offset) &&
               mirror(recorder, array->pointer.data, origin + offset, needed - offset);
    }
    return mirror(recorder, data, origin, needed);
}

static bool update_vertex_arrays(Recorder *recorder, CallId id, const SceneArgument *arguments) {
    size_t count;
    if (!bounds_vertex_count(recorder->scene->client, id, arguments, &count, recorder->problem)) {
        return true; /* scene_add_call() says why */
    }
    for (int slot = 0; count > 0 && slot < CLIENT_ARRAY_COUNT; slot++) {
        if (!update_vertex_array(recorder, slot, count)) {
            return false;
        }
    }
    return true;
}

static bool record(Recorder *recorder, CallId id, const Argument *values) {
    const Signature *signature = &call_signatures[id];
    SceneArgument arguments[CALL_MAX_PARAMETERS] = {0};
    for (int i = 0; i < signature->parameter_count; i++) {
        arguments[i].value = values[i];
        if (signature->parameters[i].data && !capture(recorder, id, i, values, &arguments[i])) {
            return false;
        }
    }
    return update_vertex_arrays(recorder, id, arguments) && add_call(recorder, id, arguments);
}

static bool record_each_draw(Recorder *recorder, const Argument *values) {
    const GLsizei *counts = values[1].p;
    const void *const *indices = values[3].p;
    for (int64_t i = 0; i < values[4].i; i++) {
        const Argument draw[CALL_MAX_PARAMETERS] = {
            values[0], {.i = counts[i]}, values[2], {.p = indices[i]}};
        if (!record(recorder, CALL_DRAW_ELEMENTS, draw)) {
            return false;
        }
    }
    return true;
}

static bool note_read_back(Recorder *recorder, const Argument *values) {
    enum { PIXELS = 6 };
    const Scene *scene = recorder->scene;
    SceneData *data = scene_arguments(scene, scene->call_count - 1)[PIXELS].data;
    if (!data) {
        return true;
    }
    free(recorder->read_back.snapshot);
    recorder->read_back = (ReadBack){values[PIXELS].p, malloc(data->size + 1), data};
    if (!recorder->read_back.snapshot) {
        return fail_out_of_memory(recorder->problem);
    }
    memcpy(recorder->read_back.snapshot, values[PIXELS].p, data->size);
    return true;
}

/* The recorded code has the answer already, and later calls carry what it made of it. */
static bool only_answers(const Recorder *recorder, CallId id) {
    if (id == CALL_MAP_BUFFER || id == CALL_MAP_BUFFER_RANGE || id == CALL_UNMAP_BUFFER ||
        id == CALL_RENDER_MODE) {
        return false;
    }
    return !bounds_admit(id) || (call_signatures[id].flags & CALL_RETURNS) ||
           (id == CALL_GET_TEX_IMAGE && !recorder->scene->client->pixel.pack_buffer);
}

Argument record_call(CallId id, const Argument *arguments) {
    Recorder *recorder = current_recorder;
    const Argument result = call_invoke(id, dispatch_functions[id], arguments);
    if (recorder && !recorder->failed && !only_answers(recorder, id)) {
        const bool fine = id == CALL_MULTI_DRAW_ELEMENTS ? record_each_draw(recorder, arguments)
                                                         : record(recorder, id, arguments);
        recorder->failed =
            !fine || (id == CALL_READ_PIXELS && !note_read_back(recorder, arguments));
    }
    return result;
}

void record_case(const char *name, Box box) {
    Recorder *recorder = current_recorder;
    if (recorder && !recorder->failed) {
        recorder->failed = !scene_add_case(recorder->scene, name, box, recorder->problem);
    }
}

void record_quiz(const char *name, bool needs_desktop) {
    Recorder *recorder = current_recorder;
    if (recorder && !recorder->failed) {
        recorder->failed = !scene_add_quiz(recorder->scene, name, needs_desktop, recorder->problem);
    }
}

void record_question(const SceneQuestion *question) {
    Recorder *recorder = current_recorder;
    if (recorder && !recorder->failed) {
        recorder->failed = !scene_add_question(recorder->scene, question, recorder->problem);
    }
}

void record_subject(GLenum subject) {
    if (current_recorder) {
        current_recorder->scene->subject = subject;
    }
}

static bool run_draw(void *user, Problem *problem) {
    Recorder *recorder = user;
    current_recorder = recorder;
    recorder->draw(recorder->user);
    current_recorder = NULL;
    return !recorder->failed && scene_check_end(recorder->scene, problem);
}

Scene *scene_record(SceneTarget target, void (*draw)(const void *user), const void *user,
                    Problem *problem) {
    Recorder recorder = {scene_create(target, problem), problem, .draw = draw, .user = user};
    const bool fine = recorder.scene && own_driver_run(target, own_driver_blind_backend(), run_draw,
                                                       &recorder, NULL, problem);
    free(recorder.origins);
    free(recorder.read_back.snapshot);
    if (!fine) {
        scene_destroy(recorder.scene);
        return NULL;
    }
    return recorder.scene;
}
