#include "tools/scenes/player/play.h"

#include <stdlib.h>
#include <string.h>

#include "tools/scenes/player/asking.h"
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

static void play_call(Asker *asker, size_t call, PlayObserver observer, uint8_t *const *copies) {
    const Scene *scene = asker->scene;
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
    call_invoke(id, asker->functions[id], values);
    asker_follow(asker, id, values);
}

bool scene_has_call(const Scene *scene, CallId id) {
    for (size_t call = 0; call < scene->call_count; call++) {
        if (scene->calls[call].id == id) {
            return true;
        }
    }
    return false;
}

static void play_calls(Asker *asker, PlayObserver observer, uint8_t *const *copies) {
    const Scene *scene = asker->scene;
    const GlFunction *functions = asker->functions;
    for (size_t call = 0; call < scene->call_count; call++) {
        asker_catch_up(asker, call);
        if (observer.before) {
            observer.before(observer.user, call);
        }
        play_call(asker, call, observer, copies);
        if (observer.after) {
            observer.after(observer.user, call);
        }
    }
    asker_catch_up(asker, scene->call_count);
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
    const PlayObserver given = observer ? *observer : (PlayObserver){0};
    Asker asker = {scene, functions, given.answers, given.may_not_know,
                   calloc(scene->question_count ? QUESTION_ROOM : 1, 1)};
    const bool fine = copies && asker.room && copy_written_data(scene, copies);
    if (fine) {
        play_calls(&asker, given, copies);
    }
    for (size_t i = 0; copies && i < scene->data_count; i++) {
        free(copies[i]);
    }
    free(copies);
    free(asker.room);
    return fine || fail_out_of_memory(problem);
}
