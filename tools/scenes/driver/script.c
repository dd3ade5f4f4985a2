#include "tools/scenes/driver/script.h"

#include "tools/scenes/player/play.h"

/* The call has at most two parameters, which take the values in their own types. */
static bool add_call(Scene *scene, CallId id, int64_t first, int64_t second, Problem *problem) {
    const int64_t values[] = {first, second};
    SceneArgument arguments[2] = {0};
    for (int i = 0; i < 2 && i < call_signatures[id].parameter_count; i++) {
        const ValueType type = call_signatures[id].parameters[i].type;
        arguments[i].value = type == VALUE_FLOAT    ? (Argument){.f = (GLfloat)values[i]}
                             : type == VALUE_DOUBLE ? (Argument){.d = (GLdouble)values[i]}
                             : type == VALUE_FIXED  ? (Argument){.i = values[i] << 16}
                                                    : (Argument){.i = values[i]};
    }
    return scene_add_call(scene, id, arguments, 0, problem);
}

static CallId find_clear_depth(const bool *has_call) {
    static const CallId forms[] = {CALL_CLEAR_DEPTH, CALL_CLEAR_DEPTHF, CALL_CLEAR_DEPTHX};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        if (has_call[forms[i]]) {
            return forms[i];
        }
    }
    return CALL_COUNT;
}

/* A small driver may refuse a mask with a buffer that it lacks, so colour has a call of its own. */
static bool add_clearing(Scene *clearing, const bool *has_call, Problem *problem) {
    const CallId depth = find_clear_depth(has_call);
    return !has_call[CALL_CLEAR] ||
           ((depth == CALL_COUNT || add_call(clearing, depth, 0, 0, problem)) &&
            add_call(clearing, CALL_CLEAR, GL_COLOR_BUFFER_BIT, 0, problem) &&
            add_call(clearing, CALL_CLEAR, GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT, 0,
                     problem) &&
            (depth == CALL_COUNT || add_call(clearing, depth, 1, 0, problem)));
}

/* State that glReadPixels depends on (section 4.3.2). A call sets it if its first argument is
 * `name`. */
typedef struct ReadState {
    CallId forms[2];
    GLenum name;
    int32_t initial;
} ReadState;

#define BIND_FRAMEBUFFER                                                                           \
    { CALL_BIND_FRAMEBUFFER_EXT, CALL_BIND_FRAMEBUFFER }
#define PIXEL_STORE                                                                                \
    { CALL_PIXEL_STOREI, CALL_PIXEL_STOREF }
#define PIXEL_TRANSFER                                                                             \
    { CALL_PIXEL_TRANSFERI, CALL_PIXEL_TRANSFERF }

static const ReadState read_states[] = {
    {BIND_FRAMEBUFFER, GL_FRAMEBUFFER, 0},
    {BIND_FRAMEBUFFER, GL_READ_FRAMEBUFFER, 0},
    {{CALL_BIND_BUFFER, CALL_BIND_BUFFER}, GL_PIXEL_PACK_BUFFER, 0},
    {PIXEL_STORE, GL_PACK_SWAP_BYTES, GL_FALSE},
    {PIXEL_STORE, GL_PACK_ROW_LENGTH, 0},
    {PIXEL_STORE, GL_PACK_SKIP_ROWS, 0},
    {PIXEL_STORE, GL_PACK_SKIP_PIXELS, 0},
    {PIXEL_STORE, GL_PACK_ALIGNMENT, 4},
    {PIXEL_TRANSFER, GL_MAP_COLOR, GL_FALSE},
    {PIXEL_TRANSFER, GL_RED_SCALE, 1},
    {PIXEL_TRANSFER, GL_GREEN_SCALE, 1},
    {PIXEL_TRANSFER, GL_BLUE_SCALE, 1},
    {PIXEL_TRANSFER, GL_ALPHA_SCALE, 1},
    {PIXEL_TRANSFER, GL_RED_BIAS, 0},
    {PIXEL_TRANSFER, GL_GREEN_BIAS, 0},
    {PIXEL_TRANSFER, GL_BLUE_BIAS, 0},
    {PIXEL_TRANSFER, GL_ALPHA_BIAS, 0},
};

/* With the form of the call that the scene used, which the driver therefore has. */
static bool restore_state(Scene *restoring, const Scene *scene, const ReadState *state,
                          Problem *problem) {
    for (size_t call = 0; call < scene->call_count; call++) {
        const CallId id = scene->calls[call].id;
        if ((id == state->forms[0] || id == state->forms[1]) &&
            scene_arguments(scene, call)->value.i == state->name) {
            return add_call(restoring, id, state->name, state->initial, problem);
        }
    }
    return true;
}

/* The read buffer starts as the back one if there is one. If not, choosing that does nothing. */
static bool add_restoring(Scene *restoring, const Scene *scene, Problem *problem) {
    bool fine = true;
    for (size_t i = 0; fine && i < sizeof read_states / sizeof *read_states; i++) {
        fine = restore_state(restoring, scene, &read_states[i], problem);
    }
    return fine && (!scene_has_call(scene, CALL_READ_BUFFER) ||
                    (add_call(restoring, CALL_READ_BUFFER, GL_FRONT, 0, problem) &&
                     add_call(restoring, CALL_READ_BUFFER, GL_BACK, 0, problem)));
}

bool script_create(Script *script, const Scene *scene, const bool has_call[CALL_COUNT],
                   Problem *problem) {
    Scene *clearing = scene_create(scene->target, problem);
    Scene *restoring = scene_create(scene->target, problem);
    *script = (Script){{clearing, scene, restoring}, {clearing, NULL, restoring}};
    const CallId finish = has_call[CALL_FINISH] ? CALL_FINISH : CALL_FLUSH;
    const bool fine = clearing && restoring && add_clearing(clearing, has_call, problem) &&
                      add_restoring(restoring, scene, problem) &&
                      (!has_call[finish] || add_call(restoring, finish, 0, 0, problem));
    if (!fine) {
        script_free(script);
    }
    return fine;
}

void script_free(Script *script) {
    for (int i = 0; i < SCRIPT_PART_COUNT; i++) {
        scene_destroy(script->owned[i]);
    }
    *script = (Script){0};
}
