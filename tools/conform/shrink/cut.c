#include "tools/conform/shrink/cut.h"

#include <stdlib.h>
#include <string.h>

#include "gl_subset/signature/data_size.h"

size_t cut_size(const Scene *whole) {
    return sizeof(Cut) + (whole->call_count + whole->data_count) * sizeof(Trim);
}

Cut *cut_create(const Scene *whole) {
    Cut *cut = calloc(1, cut_size(whole));
    if (cut) {
        *cut = (Cut){whole->target.width, whole->target.height};
    }
    return cut;
}

/* The position of a draw call's `count`, or -1. */
static int count_index(CallId id) {
    const bool draws =
        id == CALL_DRAW_ARRAYS || id == CALL_DRAW_ELEMENTS || id == CALL_DRAW_RANGE_ELEMENTS;
    return draws ? call_parameter_index(id, "count") : -1;
}

uint32_t cut_length(const Scene *whole, size_t index) {
    if (index >= whole->call_count) {
        const SceneData *data = whole->data[index - whole->call_count];
        return (uint32_t)(data->size / scene_element_size(data->type));
    }
    const int count = count_index(whole->calls[index].id);
    return count < 0 ? 0 : (uint32_t)scene_arguments(whole, index)[count].value.i;
}

/* `count` lies among the call's arguments. */
static void trim_draw(CallId id, Trim trim, SceneArgument *count) {
    count->value.i -= (int64_t)trim.front + trim.back;
    if (id == CALL_DRAW_ARRAYS) {
        count[-1].value.i += trim.front; /* first */
    } else {
        const size_t each = value_size(value_type_of((GLenum)count[1].value.i));
        count[2].value.i += (int64_t)(trim.front * each); /* indices */
    }
}

static SceneData *trim_array(Scene *part, const SceneData *data, Trim trim, Problem *problem) {
    const size_t each = scene_element_size(data->type);
    SceneData *copy = scene_copy_data(part, data, problem);
    if (copy) {
        memset(copy->bytes, 0, trim.front * each);
        memset(copy->bytes + copy->size - trim.back * each, 0, trim.back * each);
    }
    return copy;
}

/* `copies` has the part's array for each of the whole's, or NULL while it has none. */
static bool copy_call(Scene *part, const Scene *whole, const Cut *cut, size_t call,
                      SceneData **copies, Problem *problem) {
    const SceneCall *original = &whole->calls[call];
    SceneArgument arguments[CALL_MAX_PARAMETERS] = {0};
    for (int i = 0; i < call_signatures[original->id].parameter_count; i++) {
        arguments[i] = scene_arguments(whole, call)[i];
        const SceneData *data = arguments[i].data;
        if (data && !copies[data->index]) {
            const Trim trim = cut->trims[whole->call_count + data->index];
            copies[data->index] = trim_array(part, data, trim, problem);
            if (!copies[data->index]) {
                return false;
            }
        }
        arguments[i].data = data ? copies[data->index] : NULL;
    }
    const int count = count_index(original->id);
    if (count > 0) {
        trim_draw(original->id, cut->trims[call], &arguments[count]);
    }
    return scene_add_call(part, original->id, arguments, original->line, problem);
}

Scene *cut_apply(const Scene *whole, const Cut *cut, Problem *problem) {
    const SceneTarget target = {cut->width, cut->height, whole->target.no_depth_stencil};
    Scene *part = scene_create(target, problem);
    SceneData **copies = calloc(whole->data_count + 1, sizeof(void *));
    bool fine = part && (copies || fail_out_of_memory(problem));
    for (size_t call = 0; fine && call < whole->call_count; call++) {
        fine = cut->trims[call].is_dropped || copy_call(part, whole, cut, call, copies, problem);
    }
    free(copies);
    if (!fine || !scene_check_end(part, problem)) {
        scene_destroy(part);
        return NULL;
    }
    return part;
}
