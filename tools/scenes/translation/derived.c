#include "tools/scenes/translation/derived.h"

#include "base/growable.h"

bool derived_start(Derived *derived, const Scene *from, Problem *problem) {
    *derived = (Derived){scene_create(from->target, problem)};
    return derived->scene && scene_copy_cases(derived->scene, from, problem);
}

/* NULL when the data has no copy yet. */
static SceneData *find_copy(const Derived *derived, SceneData *data) {
    const Scene *scene = derived->scene;
    if (data->index < scene->data_count && scene->data[data->index] == data) {
        return data;
    }
    return data->index < derived->count ? derived->copies[data->index] : NULL;
}

static SceneData *make_copy(Derived *derived, const SceneData *data, Problem *problem) {
    SceneData **copies = grow(derived->copies, &derived->capacity, data->index + 1, sizeof(void *));
    if (!copies) {
        fail_out_of_memory(problem);
        return NULL;
    }
    derived->copies = copies;
    while (derived->count <= data->index) {
        copies[derived->count++] = NULL;
    }
    copies[data->index] = scene_copy_data(derived->scene, data, problem);
    return copies[data->index];
}

bool derived_add(Derived *derived, const Call *call, int32_t line, Problem *problem) {
    Call own = *call;
    for (int i = 0; i < call_signatures[own.id].parameter_count; i++) {
        SceneData *given = own.arguments[i].data;
        if (given) {
            SceneData *copy = find_copy(derived, given);
            own.arguments[i].data = copy ? copy : make_copy(derived, given, problem);
            if (!own.arguments[i].data) {
                return false;
            }
        }
    }
    return scene_add_call(derived->scene, own.id, own.arguments, line, problem);
}

bool derived_matches(const Derived *derived, SceneArgument own, SceneArgument given) {
    return own.value.i == given.value.i && !own.data == !given.data &&
           (!given.data || own.data == find_copy(derived, given.data));
}

Scene *derived_end(Derived *derived, bool keeps) {
    free(derived->copies);
    if (!keeps) {
        scene_destroy(derived->scene);
    }
    return keeps ? derived->scene : NULL;
}
