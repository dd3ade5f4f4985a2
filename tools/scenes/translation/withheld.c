#include "tools/scenes/translation/withheld.h"

#include <string.h>

#include "base/growable.h"
#include "tools/scenes/scene/questions.h"
#include "tools/scenes/translation/derived.h"

bool withheld_add(Withheld *withheld, const Scene *scene, size_t call, const Lack *lack,
                  StandIn stand_in, Problem *problem) {
    if (!withheld->calls) {
        withheld->calls = calloc(withheld_length(scene), sizeof *withheld->calls);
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

/* A withheld question stays as an opening, so that the others keep their numbers. */
static bool copy_questions(const Withheld *withheld, const Scene *scene, size_t call,
                           Derived *derived, Problem *problem) {
    bool fine = true;
    for (size_t i = derived->scene->question_count;
         fine && i < scene->question_count && scene->questions[i].position <= call; i++) {
        const SceneQuestion *question = &scene->questions[i];
        const size_t index = question->case_index;
        const SceneQuestion opening = {QUESTION_OPENING, CALL_GET_ERROR, .case_index = index};
        const bool is_withheld = withheld->calls && withheld->calls[scene->call_count + index].lack;
        fine = scene_copy_question(derived->scene, is_withheld ? &opening : question, problem);
    }
    return fine;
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
        fine = copy_questions(withheld, scene, i, &derived, problem);
        if (fine && (!edit.lack || edit.stand_in.count > 0)) {
            const Call call = stand_in_apply(scene_call(scene, i), edit.stand_in);
            fine = derived_add(&derived, &call, scene->calls[i].line, problem);
        }
    }
    fine = fine && copy_questions(withheld, scene, scene->call_count, &derived, problem);
    return derived_end(&derived, fine && scene_check_end(derived.scene, problem));
}

void withheld_free(Withheld *withheld) {
    free(withheld->calls);
    free(withheld->lacks);
    *withheld = (Withheld){0};
}
