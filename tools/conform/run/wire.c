#include "tools/conform/run/wire.h"

#include <stdlib.h>

#include "base/send_all.h"
#include "tools/scenes/scene/questions.h"

bool receive_all(int socket, void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        errno = 0;
        const ssize_t count = recv(socket, (char *)bytes + done, size - done, 0);
        if (count <= 0 && errno != EINTR) {
            return false;
        }
        done += count < 0 ? 0 : (size_t)count;
    }
    return true;
}

/* Structs go as they are. The receiver reads only their plain fields, and knows an array by the
 * index that follows the arguments. */
static bool send_scene(int socket, const Scene *scene) {
    uint32_t *arrays = calloc(scene->argument_count + 1, sizeof *arrays);
    for (size_t i = 0; arrays && i < scene->argument_count; i++) {
        arrays[i] = scene->arguments[i].data ? (uint32_t)scene->arguments[i].data->index : 0;
    }
    bool fine = arrays && send_all(socket, scene, sizeof *scene);
    for (size_t i = 0; fine && i < scene->data_count; i++) {
        const SceneData *data = scene->data[i];
        fine = send_all(socket, data, sizeof *data) && send_all(socket, data->bytes, data->size);
    }
    fine = fine && send_all(socket, scene->calls, scene->call_count * sizeof *scene->calls) &&
           send_all(socket, scene->arguments, scene->argument_count * sizeof *scene->arguments) &&
           send_all(socket, arrays, scene->argument_count * sizeof *arrays) &&
           send_all(socket, scene->questions, scene->question_count * sizeof *scene->questions);
    free(arrays);
    return fine;
}

static bool receive_data(int socket, Scene *scene) {
    Problem problem;
    SceneData sent;
    SceneData *data =
        receive_all(socket, &sent, sizeof sent) ? scene_add_data(scene, sent.type, &problem) : NULL;
    if (!data || !scene_resize_data(scene, data, sent.size, &problem)) {
        return false;
    }
    data->is_written = sent.is_written;
    return receive_all(socket, data->bytes, data->size);
}

/* NULL on failure. */
static void *receive_array(int socket, size_t count, size_t each) {
    void *items = calloc(count + 1, each);
    if (items && !receive_all(socket, items, count * each)) {
        free(items);
        return NULL;
    }
    return items;
}

static bool receive_calls(int socket, const Scene *sent, Scene *scene) {
    const size_t count = sent->argument_count;
    scene->calls = receive_array(socket, sent->call_count, sizeof *scene->calls);
    scene->arguments = scene->calls ? receive_array(socket, count, sizeof *scene->arguments) : NULL;
    uint32_t *arrays = scene->arguments ? receive_array(socket, count, sizeof *arrays) : NULL;
    if (!arrays) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        scene->arguments[i].data = scene->arguments[i].data ? scene->data[arrays[i]] : NULL;
    }
    scene->call_count = sent->call_count;
    scene->argument_count = count;
    free(arrays);
    scene->questions = receive_array(socket, sent->question_count, sizeof *scene->questions);
    scene->question_count = scene->questions ? sent->question_count : 0;
    return scene->questions;
}

static bool receive_scene(int socket, Scene **scene) {
    Problem problem;
    Scene sent;
    *scene = receive_all(socket, &sent, sizeof sent) ? scene_create(sent.target, &problem) : NULL;
    bool fine = *scene;
    for (size_t i = 0; fine && i < sent.data_count; i++) {
        fine = receive_data(socket, *scene);
    }
    return fine && receive_calls(socket, &sent, *scene);
}

bool script_send(int socket, const Script *script) {
    bool fine = true;
    for (int part = 0; fine && part < SCRIPT_PART_COUNT; part++) {
        fine = send_scene(socket, script->parts[part]);
    }
    return fine;
}

bool script_receive(int socket, Script *script) {
    bool fine = true;
    *script = (Script){0};
    for (int part = 0; fine && part < SCRIPT_PART_COUNT; part++) {
        fine = receive_scene(socket, &script->owned[part]);
        script->parts[part] = script->owned[part];
    }
    return fine;
}
