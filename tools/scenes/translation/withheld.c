#include "tools/scenes/translation/withheld.h"

#include <string.h>

#include "base/growable.h"
#include "tools/scenes/translation/derived.h"

bool withheld_add(Withheld *withheld, const Scene *scene, size_t call, const Lack *lack,
                  StandIn stand_in, Problem *problem) {
    if (!withheld->calls) {
        withheld->calls = calloc(scene->call_count, sizeof *withheld->calls);
    }
    Lack *lacks =
        grow(withheld->lacks, &withheld->lack_capacity, withheld->lack_count + 1, sizeof *lack);
    withheld->lacks = lacks ? lacks : withheld->lacks;
    if (!withheld->calls || !lacks) {
        return fail_out_of_memory(problem);
    }
    lacks[withheld->lack_count] = *lack;
    uint32_t index = 0;
    while (strcmp(lacks[index].feature, lack->feature) != 0) {
        index++;
    }
    withheld->lack_count += index == withheld->lack_count;
    withheld->calls[call] = (Withholding){index + 1, stand_in};
    return true;
}

Scene *withheld_apply(const Withheld *withheld, const Scene *scene, const bool *chosen,
                      Problem *problem) {
    Derived derived;
    bool fine = derived_start(&derived, scene, problem);
    for (size_t i = 0; fine && i < scene->call_count; i++) {
        Withholding edit = withheld->calls ? withheld->calls[i] : (Withholding){0};
        if (edit.lack && chosen && !chosen[edit.lack - 1]) {
            edit = (Withholding){0};
        }
        if (!edit.lack || edit.stand_in.count > 0) {
            const Call call = stand_in_apply(scene_call(scene, i), edit.stand_in);
            fine = derived_add(&derived, &call, scene->calls[i].line, problem);
        }
    }
    return derived_end(&derived, fine && scene_check_end(derived.scene, problem));
}

void withheld_free(Withheld *withheld) {
    free(withheld->calls);
    free(withheld->lacks);
    *withheld = (Withheld){0};
}
