#include "tools/scenes/scene/contents.h"

#include <string.h>

#include "base/growable.h"

enum {
    /* Zeros after every array. A driver may read whole words, or know a pname with 16 values. */
    DATA_PADDING = 16 * sizeof(GLdouble),
    DATA_OVERHEAD = sizeof(SceneData) + DATA_PADDING,
};

bool scene_spend(Scene *scene, size_t bytes, Problem *problem) {
    if (bytes > ((size_t)SCENE_MAX_DATA_MIB << 20) - scene->data_bytes) {
        return FAIL(problem, "the scene's data is past the limit of %d MiB", SCENE_MAX_DATA_MIB);
    }
    scene->data_bytes += bytes;
    return true;
}

bool scene_resize_data(Scene *scene, SceneData *data, size_t size, Problem *problem) {
    if (data->bytes && size <= data->size) {
        return true;
    }
    if (!scene_spend(scene, size - data->size, problem)) {
        return false;
    }
    const size_t zeroed = data->bytes ? data->size + DATA_PADDING : 0;
    uint8_t *bytes = grow(data->bytes, &data->capacity, size + DATA_PADDING, 1);
    if (!bytes) {
        return fail_out_of_memory(problem);
    }
    memset(bytes + zeroed, 0, size + DATA_PADDING - zeroed);
    data->bytes = bytes;
    data->size = size;
    return true;
}

SceneData *scene_add_data(Scene *scene, ValueType type, Problem *problem) {
    if (!scene_spend(scene, DATA_OVERHEAD, problem)) {
        return NULL;
    }
    SceneData **all =
        grow(scene->data, &scene->data_capacity, scene->data_count + 1, sizeof(void *));
    scene->data = all ? all : scene->data;
    SceneData *data = all ? malloc(sizeof *data) : NULL;
    if (!data) {
        fail_out_of_memory(problem);
        return NULL;
    }
    *data = (SceneData){.type = type, .index = scene->data_count};
    all[scene->data_count++] = data;
    return scene_resize_data(scene, data, 0, problem) ? data : NULL;
}

SceneData *scene_copy_data(Scene *scene, const SceneData *data, Problem *problem) {
    SceneData *copy = scene_add_data(scene, data->type, problem);
    if (!copy || !scene_resize_data(scene, copy, data->size, problem)) {
        return NULL;
    }
    memcpy(copy->bytes, data->bytes, data->size);
    return copy;
}

SceneData *scene_data_to_change(Scene *scene, SceneData *data, Problem *problem) {
    if (!data->is_used) {
        return data;
    }
    if (data->is_held) {
        problem_set(problem, "this array cannot change while GL may read it; declare another");
        return NULL;
    }
    data->successor = scene_copy_data(scene, data, problem);
    return data->successor;
}

bool call_changes_pixels(CallId id) {
    static const CallId others[] = {CALL_CLEAR,
                                    CALL_BITMAP,
                                    CALL_DRAW_PIXELS,
                                    CALL_COPY_PIXELS,
                                    CALL_ACCUM,
                                    CALL_EVAL_MESH1,
                                    CALL_EVAL_MESH2,
                                    CALL_BLIT_FRAMEBUFFER,
                                    CALL_BLIT_FRAMEBUFFER_EXT};
    bool changes = call_starts_drawing(id) || call_runs_lists(id);
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        changes |= id == others[i];
    }
    return changes;
}
