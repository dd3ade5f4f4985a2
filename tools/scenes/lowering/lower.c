#include "tools/scenes/lowering/lower.h"

#include <stdlib.h>
#include <string.h>

bool scene_lower_again(const Scene *scene, const char *withheld, Lowering *lowering,
                       Problem *problem) {
    *lowering = (Lowering){scene, NULL, calloc(scene->case_count, sizeof(Lack)), strdup(withheld)};
    if (!lowering->lacks || !lowering->withheld) {
        lowering_free(lowering);
        return fail_out_of_memory(problem);
    }
    return true;
}

bool scene_lower(const Scene *scene, const Abilities *abilities, Lowering *lowering,
                 Problem *problem) {
    for (size_t call = 0; call < scene->call_count; call++) {
        if (!abilities->has_call[scene->calls[call].id]) {
            return FAIL(problem, "the driver lacks %s", scene_call_name(scene, call));
        }
    }
    const bool fine = scene_lower_again(scene, "", lowering, problem);
    lowering->told = lowering->meant;
    return fine;
}

void lowering_free(Lowering *lowering) {
    scene_destroy(lowering->owned[0]);
    scene_destroy(lowering->owned[1]);
    free(lowering->lacks);
    free(lowering->withheld);
    *lowering = (Lowering){0};
}
