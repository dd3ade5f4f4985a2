#include "tools/scenes/scene/scene.h"

#include "base/growable.h"
#include "tools/scenes/scene/bounds.h"
#include "tools/scenes/scene/multi_draw.h"

bool scene_set_target(Scene *scene, SceneTarget target, Problem *problem) {
    scene->target = target;
    scene->cases[CASE_REMAINDER].box = (Box){0, 0, target.width, target.height};
    return (target.width >= 1 && target.height >= 1 && target.width <= SCENE_MAX_SIZE &&
            target.height <= SCENE_MAX_SIZE) ||
           FAIL(problem, "the target is %d by %d pixels, and each side must be 1 to %d",
                target.width, target.height, SCENE_MAX_SIZE);
}

Scene *scene_create(SceneTarget target, Problem *problem) {
    Scene *scene = malloc(sizeof *scene);
    SceneCase *cases = calloc(1, sizeof *cases);
    ClientState *client = scene && cases ? client_state_create() : NULL;
    if (!client) {
        free(cases);
        free(scene);
        fail_out_of_memory(problem);
        return NULL;
    }
    *scene = (Scene){
        .cases = cases, .case_count = 1, .case_capacity = 1, .texture_units = 1, .client = client};
    if (!scene_set_target(scene, target, problem)) {
        scene_destroy(scene);
        return NULL;
    }
    return scene;
}

void scene_destroy(Scene *scene) {
    if (!scene) {
        return;
    }
    for (size_t i = 0; i < scene->data_count; i++) {
        free(scene->data[i]->bytes);
        free(scene->data[i]);
    }
    client_state_destroy(scene->client);
    free(scene->cases);
    free(scene->questions);
    free(scene->data);
    free(scene->arguments);
    free(scene->calls);
    free(scene);
}

static bool append_call(Scene *scene, SceneCall call, const SceneArgument *given,
                        Problem *problem) {
    if (scene->call_count == SCENE_MAX_CALLS) {
        return FAIL(problem, "the scene is past the limit of %d calls", SCENE_MAX_CALLS);
    }
    const size_t count = call_signatures[call.id].parameter_count;
    SceneCall *calls =
        grow(scene->calls, &scene->call_capacity, scene->call_count + 1, sizeof call);
    scene->calls = calls ? calls : scene->calls;
    SceneArgument *arguments = grow(scene->arguments, &scene->argument_capacity,
                                    scene->argument_count + count, sizeof *given);
    scene->arguments = arguments ? arguments : scene->arguments;
    if (!calls || !arguments) {
        return fail_out_of_memory(problem);
    }
    calls[scene->call_count++] = call;
    for (size_t i = 0; i < count; i++) {
        arguments[scene->argument_count++] = given[i];
        if (given[i].data) {
            given[i].data->is_used = true;
            given[i].data->is_held |= call_signatures[call.id].parameters[i].data == DATA_ARRAY;
        }
    }
    return true;
}

/* The loop leaves no array of pointers in a scene. */
static bool add_multi_draw_elements(Scene *scene, const SceneArgument *given, int32_t line,
                                    Problem *problem) {
    const SceneArgument counts = given[1];
    const SceneArgument lists = given[3];
    const int64_t draws = given[4].value.i;
    if (draws < 0 || !counts.data || !lists.data ||
        !bounds_hold(counts, VALUE_INT, (size_t)draws) ||
        !bounds_hold(lists, VALUE_POINTER, (size_t)draws)) {
        return FAIL(problem, "glMultiDrawElements needs drawcount counts and drawcount pointers");
    }
    for (size_t i = 0; i < (size_t)draws; i++) {
        SceneArgument draw[CALL_MAX_PARAMETERS] = {0};
        const CallId id = scene_single_draw(CALL_MULTI_DRAW_ELEMENTS, given, i, draw);
        if (!scene_add_call(scene, id, draw, line, problem)) {
            return false;
        }
    }
    return true;
}

/* A scene holds no glGen* call, and only the EXT forms take a name that was never generated. */
static CallId with_any_name(CallId id) {
    if (id == CALL_BIND_FRAMEBUFFER) {
        return CALL_BIND_FRAMEBUFFER_EXT;
    }
    return id == CALL_BIND_RENDERBUFFER ? CALL_BIND_RENDERBUFFER_EXT : id;
}

bool scene_add_call(Scene *scene, CallId id, const SceneArgument *arguments, int32_t line,
                    Problem *problem) {
    if (id == CALL_MULTI_DRAW_ELEMENTS &&
        (!arguments[3].data || arguments[3].data->type != VALUE_INTPTR)) {
        return add_multi_draw_elements(scene, arguments, line, problem);
    }
    if (!bounds_check(scene->client, id, arguments, problem) ||
        !client_state_follow(scene, id, arguments, problem)) {
        problem_locate(problem, "%s", call_signatures[id].name);
        return false;
    }
    const SceneCall call = {with_any_name(id), line, scene->argument_count};
    return append_call(scene, call, arguments, problem);
}

bool scene_check_end(const Scene *scene, Problem *problem) {
    if (scene->client->inside_begin) {
        return FAIL(problem, "the scene ends without glEnd");
    }
    return !scene->client->compiling || FAIL(problem, "the scene ends without glEndList");
}
