#include "tools/scenes/mutation/rewriter.h"

#include <string.h>

#include "gl_subset/signature/data_size.h"
#include "tools/scenes/scene/client_state.h"
#include "tools/scenes/scene/questions.h"

Rewriter rewriter_start(const Scene *from, const Mutation *mutation, Problem *problem) {
    Scene *scene = scene_create(from->target, problem);
    bool fine = scene && scene_copy_cases(scene, from, problem);
    for (size_t i = 0; fine && i < from->data_count; i++) {
        fine = scene_copy_data(scene, from->data[i], problem);
    }
    return (Rewriter){from, mutation, scene, .has_failed = !fine, .problem = problem};
}

void rewriter_reach(Rewriter *rewriter, size_t call) {
    rewriter->has_failed =
        rewriter->has_failed ||
        !scene_copy_questions(rewriter->scene, rewriter->from, call, rewriter->problem);
}

Scene *rewriter_finish(Rewriter *rewriter) {
    rewriter_reach(rewriter, rewriter->from->call_count);
    if (!rewriter->has_failed && scene_check_end(rewriter->scene, rewriter->problem) &&
        (rewriter->is_changed || FAIL(rewriter->problem, "the mutation changes no call"))) {
        return rewriter->scene;
    }
    scene_destroy(rewriter->scene);
    return NULL;
}

static void add_call(Rewriter *rewriter, CallId id, const SceneArgument *arguments) {
    rewriter->has_failed =
        rewriter->has_failed ||
        !scene_add_call(rewriter->scene, id, arguments, rewriter->line, rewriter->problem);
}

/* Scenes refuse what GL would, where that bears on how much is read: a negative size, a format that
 * does not go with the type, a bad array or storage mode. */
static bool is_refused_by_gl(const Scene *scene, CallId id, const SceneArgument *arguments) {
    Argument values[CALL_MAX_PARAMETERS] = {0};
    scene_values(id, arguments, values);
    for (int i = 0; i < call_signatures[id].parameter_count; i++) {
        const Parameter *parameter = &call_signatures[id].parameters[i];
        const bool is_sized = parameter->data >= DATA_COUNTED && parameter->data != DATA_ARRAY &&
                              parameter->data != DATA_TEXTURE;
        if (is_sized &&
            call_data_size(id, i, values, client_state_store(scene->client, parameter)) ==
                DATA_SIZE_UNKNOWN) {
            return true;
        }
    }
    return client_state_refuses(scene->client, id, arguments);
}

void rewriter_add(Rewriter *rewriter, CallId id, const SceneArgument *arguments) {
    rewriter->is_changed = true;
    if (rewriter->has_failed || !is_refused_by_gl(rewriter->scene, id, arguments)) {
        add_call(rewriter, id, arguments);
    }
}

SceneData *rewriter_array(Rewriter *rewriter, ValueType type, const void *bytes, size_t size) {
    SceneData *data =
        rewriter->has_failed ? NULL : scene_add_data(rewriter->scene, type, rewriter->problem);
    if (!data || !scene_resize_data(rewriter->scene, data, size, rewriter->problem)) {
        rewriter->has_failed = true;
        return NULL;
    }
    memcpy(data->bytes, bytes, size);
    return data;
}

static void copy_arguments(Rewriter *rewriter, size_t call, SceneArgument *arguments) {
    const Scene *from = rewriter->from;
    rewriter->line = from->calls[call].line;
    for (int i = 0; i < call_signatures[from->calls[call].id].parameter_count; i++) {
        arguments[i] = scene_arguments(from, call)[i];
        if (arguments[i].data && !rewriter->has_failed) {
            arguments[i].data = rewriter->scene->data[arguments[i].data->index];
        }
    }
}

void rewriter_keep(Rewriter *rewriter, size_t call) {
    SceneArgument arguments[CALL_MAX_PARAMETERS];
    copy_arguments(rewriter, call, arguments);
    add_call(rewriter, rewriter->from->calls[call].id, arguments);
}

static void add_with_operands(Rewriter *rewriter, SceneArgument *arguments,
                              const CallOperands *operands) {
    const Signature *signature = &call_signatures[operands->id];
    Argument values[CALL_MAX_PARAMETERS];
    OperandArrays arrays;
    operands_store(operands, values, &arrays);
    for (int i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (parameter->data == DATA_NONE) {
            arguments[i].value = values[i];
        } else if (arrays.sizes[i] > 0) {
            arguments[i] =
                (SceneArgument){.data = rewriter_array(rewriter, parameter->type, arrays.bytes[i],
                                                       arrays.sizes[i])};
        }
    }
    rewriter_add(rewriter, operands->id, arguments);
}

void rewriter_change(Rewriter *rewriter, size_t call, const CallOperands *operands) {
    SceneArgument arguments[CALL_MAX_PARAMETERS] = {0};
    copy_arguments(rewriter, call, arguments);
    add_with_operands(rewriter, arguments, operands);
}

void rewriter_insert(Rewriter *rewriter, const CallOperands *operands) {
    SceneArgument arguments[CALL_MAX_PARAMETERS] = {0};
    add_with_operands(rewriter, arguments, operands);
}

void rewriter_call(Rewriter *rewriter, CallId id, const double *values) {
    CallOperands operands = operands_shape(id, 0);
    for (int32_t slot = 0; slot < operands.count; slot++) {
        operands.slots[slot].value = values[slot];
    }
    rewriter_insert(rewriter, &operands);
}
