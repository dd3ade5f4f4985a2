#include "tests/conform/faulty_driver.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/model/model.h"
#include "oracle/model/per_fragment.h"
#include "tools/conform/shrink/cut.h"
#include "tools/scenes/player/own.h"

static const Fault no_fault;

static const Fault *armed = &no_fault;

void plant_in_model(const Fault *fault) {
    armed = fault ? fault : &no_fault;
}

/* Defines the wrapper of a stage. The fault is disarmed while its hook runs. */
#define WRAP(Type, stage, hook, parameters, arguments)                                             \
    Type __real_##stage parameters;                                                                \
    Type __wrap_##stage parameters;                                                                \
    Type __wrap_##stage parameters {                                                               \
        const Fault *fault = armed;                                                                \
        if (!fault->hook) {                                                                        \
            return __real_##stage arguments;                                                       \
        }                                                                                          \
        armed = &no_fault;                                                                         \
        const Type result = fault->hook arguments;                                                 \
        armed = fault;                                                                             \
        return result;                                                                             \
    }

WRAP(bool, model_covers, covers, (const Outline *outline, int32_t x, int32_t y), (outline, x, y))
WRAP(ModelColor, model_filter, filter, (const Lookup *lookup, Filter filter), (lookup, filter))
WRAP(ModelColor, model_environment, environment,
     (const TextureUnit *unit, int32_t index, const EnvSources *sources), (unit, index, sources))
WRAP(uint32_t, model_blend, blend, (const Blend *blend, ModelColor source, uint32_t stored),
     (blend, source, stored))
WRAP(uint32_t, model_logic_op, logic_op, (LogicOp op, uint32_t source, uint32_t destination),
     (op, source, destination))

__typeof__(model_store_fragment) __real_model_store_fragment, __wrap_model_store_fragment;

void __wrap_model_store_fragment(const DrawState *state, const Fragment *fragment) {
    Fragment changed = *fragment;
    if (armed->fragment) {
        armed->fragment(&changed);
    }
    __real_model_store_fragment(state, &changed);
}

typedef struct FaultyBackend {
    Backend backend, *model;
    Vec4 vertices[MAX_BATCH_VERTICES * MAX_SLOTS];
} FaultyBackend;

static bool draw(Backend *backend, const DrawState *state, const Geometry *geometry) {
    FaultyBackend *faulty = (FaultyBackend *)backend;
    DrawState changed = *state;
    if (armed->state) {
        armed->state(&changed);
    }
    for (int32_t i = 0; armed->unit && i < changed.unit_count; i++) {
        armed->unit(&changed.units[i]);
    }
    const ptrdiff_t slots = (ptrdiff_t)geometry->vertex_count * state->slot_count;
    memcpy(faulty->vertices, geometry->vertices, (size_t)slots * sizeof(Vec4));
    for (ptrdiff_t i = 0; armed->vertex && i < slots; i += state->slot_count) {
        armed->vertex(state, &faulty->vertices[i]);
    }
    Geometry moved = *geometry;
    moved.vertices = faulty->vertices;
    return faulty->model->draw(faulty->model, &changed, &moved);
}

static void clear_buffers(Backend *backend, const Clear *clear) {
    Backend *model = ((FaultyBackend *)backend)->model;
    Clear changed = *clear;
    if (armed->clear) {
        armed->clear(&changed);
    }
    model->clear(model, &changed);
}

static void do_nothing(Backend *backend) {
    (void)backend;
}

static bool is_ignored(const Scene *scene, size_t call, const Fault *fault) {
    if (!fault->ignored_call || strcmp(scene_call_name(scene, call), fault->ignored_call) != 0) {
        return false;
    }
    const Signature *signature = &call_signatures[scene->calls[call].id];
    bool matches = fault->ignored_when == 0;
    for (int i = 0; i < signature->parameter_count; i++) {
        matches = matches || (signature->parameters[i].type != VALUE_FLOAT &&
                              scene_arguments(scene, call)[i].value.i == fault->ignored_when);
    }
    return matches;
}

static Scene *heeded_calls(const Scene *scene, const Fault *fault, Problem *problem) {
    Cut *cut = cut_create(scene);
    for (size_t call = 0; cut && call < scene->call_count; call++) {
        cut->trims[call].is_dropped = is_ignored(scene, call, fault);
    }
    Scene *heeded = cut ? cut_apply(scene, cut, problem) : NULL;
    free(cut);
    return heeded;
}

bool faulty_driver_draw(const Scene *scene, const Fault *fault, Picture *picture,
                        Problem *problem) {
    static FaultyBackend faulty = {
        .backend = {draw, clear_buffers, .finish = do_nothing, .destroy = do_nothing}};
    fail_out_of_memory(problem);
    faulty.model = model_create();
    Scene *heeded = heeded_calls(scene, fault, problem);
    plant_in_model(fault);
    const bool fine =
        faulty.model && heeded && own_driver_draw(heeded, &faulty.backend, NULL, picture, problem);
    plant_in_model(NULL);
    scene_destroy(heeded);
    if (faulty.model) {
        faulty.model->destroy(faulty.model);
    }
    return fine;
}
