#include "tools/scenes/player/play.h"

#include <stdlib.h>
#include <string.h>

#include "tools/scenes/player/invoke.h"

/* By SceneData.index: a copy of each array that calls write, so that the scene stays as it is. */
static bool copy_written_data(const Scene *scene, uint8_t **copies) {
    for (size_t i = 0; i < scene->data_count; i++) {
        const SceneData *data = scene->data[i];
        if (data->is_written) {
            copies[i] = calloc(data->capacity, 1);
            if (!copies[i]) {
                return false;
            }
            memcpy(copies[i], data->bytes, data->size);
        }
    }
    return true;
}

static void play_call(const Scene *scene, size_t call, const GlFunction *functions,
                      PlayObserver observer, uint8_t *const *copies) {
    const CallId id = scene->calls[call].id;
    const Signature *signature = &call_signatures[id];
    const SceneArgument *arguments = scene_arguments(scene, call);
    Argument values[CALL_MAX_PARAMETERS];
    for (int i = 0; i < signature->parameter_count; i++) {
        const SceneData *data = arguments[i].data;
        values[i] = arguments[i].value;
        if (data) {
            values[i].p = (data->is_written ? copies[data->index] : data->bytes) + values[i].i;
        } else if (signature->parameters[i].data != DATA_NONE) {
            values[i].p = (const void *)(intptr_t)values[i].i;
        }
    }
    if (observer.rewrite) {
        observer.rewrite(observer.user, id, values);
    }
    call_invoke(id, functions[id], values);
}

bool scene_has_call(const Scene *scene, CallId id) {
    for (size_t call = 0; call < scene->call_count; call++) {
        if (scene->calls[call].id == id) {
            return true;
        }
    }
    return false;
}

static void play_calls(const Scene *scene, const GlFunction *functions, PlayObserver observer,
                       uint8_t *const *copies) {
    for (size_t call = 0; call < scene->call_count; call++) {
        if (observer.before) {
            observer.before(observer.user, call);
        }
        play_call(scene, call, functions, observer, copies);
        if (observer.after) {
            observer.after(observer.user, call);
        }
    }
    if (scene_has_call(scene, CALL_RENDER_MODE)) {
        /* After this the driver has no more use for a selection or feedback buffer. */
        call_invoke(CALL_RENDER_MODE, functions[CALL_RENDER_MODE], &(Argument){.i = GL_RENDER});
    }
    if (functions[CALL_FINISH]) {
        functions[CALL_FINISH]();
    }
}

bool scene_play(const Scene *scene, const GlFunction functions[CALL_COUNT],
                const PlayObserver *observer, Problem *problem) {
    uint8_t **copies = calloc(scene->data_count + 1, sizeof *copies);
    const bool fine = copies && copy_written_data(scene, copies);
    if (fine) {
        play_calls(scene, functions, observer ? *observer : (PlayObserver){0}, copies);
    }
    for (size_t i = 0; copies && i < scene->data_count; i++) {
        free(copies[i]);
    }
    free(copies);
    return fine || fail_out_of_memory(problem);
}
