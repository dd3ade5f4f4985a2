#include "tools/scenes/witness/witness_scene.h"

#include <stdlib.h>
#include <string.h>

typedef struct WitnessBuilder {
    Scene *scene;
    SceneData **copies; /* of each of witness_arrays, once a call has used it */
    Problem *problem;
} WitnessBuilder;

static SceneData *copy_of(const WitnessBuilder *builder, const WitnessArray *array) {
    SceneData **copy = &builder->copies[array - witness_arrays];
    if (*copy) {
        return *copy;
    }
    *copy = scene_add_data(builder->scene, array->type, builder->problem);
    if (!*copy || !scene_resize_data(builder->scene, *copy, array->size, builder->problem)) {
        return NULL;
    }
    if (array->bytes) {
        memcpy((*copy)->bytes, array->bytes, array->size);
    }
    return *copy;
}

static bool add_step(const WitnessBuilder *builder, const WitnessStep *step) {
    SceneArgument arguments[CALL_MAX_PARAMETERS] = {0};
    for (int i = 0; i < call_signatures[step->id].parameter_count; i++) {
        const WitnessArgument *given = &step->arguments[i];
        arguments[i].value = given->value;
        arguments[i].data = given->array ? copy_of(builder, given->array) : NULL;
        if (given->array && !arguments[i].data) {
            return false;
        }
    }
    return scene_add_call(builder->scene, step->id, arguments, 0, builder->problem);
}

static bool add_cases(Scene *scene, const WitnessScene *table, Problem *problem) {
    const int32_t width = table->case_width, height = table->case_height;
    const int32_t columns = table->target.width / width;
    bool fine = true;
    for (int32_t i = 0; fine && i < table->case_count; i++) {
        const int32_t x = i % columns * width, y = i / columns * height;
        fine = scene_add_case(scene, table->cases[i], (Box){x, y, x + width, y + height}, problem);
    }
    return fine;
}

Scene *witness_scene_build(const WitnessScene *table, Problem *problem) {
    const WitnessBuilder builder = {scene_create(table->target, problem),
                                    calloc(witness_array_count, sizeof(SceneData *)), problem};
    bool fine = builder.scene && (builder.copies || fail_out_of_memory(problem)) &&
                add_cases(builder.scene, table, problem);
    for (size_t i = 0; fine && i < table->step_count; i++) {
        fine = add_step(&builder, &witness_steps[table->steps[i]]);
    }
    free(builder.copies);
    if (!fine || !scene_check_end(builder.scene, problem)) {
        scene_destroy(builder.scene);
        return NULL;
    }
    return builder.scene;
}
