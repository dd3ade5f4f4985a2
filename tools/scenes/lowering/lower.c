#include "tools/scenes/lowering/lower.h"

#include <stdlib.h>

#include "tools/scenes/lowering/note.h"
#include "tools/scenes/lowering/quiz_lacks.h"
#include "tools/scenes/lowering/unsupported.h"
#include "tools/scenes/scene/questions.h"
#include "tools/scenes/translation/translate.h"

enum { OWN_MEANT, OWN_TOLD };

/* Works out the rest from the scenes that the lowering owns, and frees `withheld`. */
static bool finish(Lowering *lowering, const Scene *scene, Withheld *withheld, bool is_begun,
                   Problem *problem) {
    lowering->meant = lowering->owned[OWN_MEANT] ? lowering->owned[OWN_MEANT] : scene;
    lowering->lacks = calloc(scene->case_count, sizeof *lowering->lacks);
    lowering->withheld = is_begun ? note_write(withheld, scene, problem) : NULL;
    const bool fine =
        lowering->withheld && (lowering->lacks || fail_out_of_memory(problem)) &&
        (withheld->lack_count == 0 || scene_is_all_quizzes(scene) ||
         unsupported_find(scene, lowering->meant, withheld, lowering->lacks, problem));
    if (fine) {
        quizzes_name_lacks(scene, withheld, lowering->lacks);
    }
    withheld_free(withheld);
    if (!fine) {
        lowering_free(lowering);
    }
    return fine;
}

/* Whether to leave out whole quizzes is all that the scene needs. If not, nothing is withheld. */
static bool sift_quizzes(const Scene *scene, const Abilities *abilities, Scene **meant,
                         Withheld *withheld) {
    Problem refusal;
    *meant = quizzes_withhold(scene, abilities, withheld, &refusal)
                 ? withheld_apply(withheld, scene, NULL, &refusal)
                 : NULL;
    if (*meant && (scene_is_all_quizzes(scene) || translation_is_needless(*meant, abilities))) {
        return true;
    }
    scene_destroy(*meant);
    *meant = NULL;
    withheld_free(withheld);
    return false;
}

bool scene_lower(const Scene *scene, const Abilities *abilities, Lowering *lowering,
                 Problem *problem) {
    *lowering = (Lowering){0};
    Withheld withheld = {0};
    Scene **owned = lowering->owned;
    const bool is_begun =
        (scene->question_count > 0 ? sift_quizzes(scene, abilities, &owned[OWN_MEANT], &withheld)
                                   : translation_is_needless(scene, abilities)) ||
        (translate(scene, abilities, &owned[OWN_MEANT], &owned[OWN_TOLD], &withheld, problem) &&
         quizzes_give_up(scene, &withheld, problem));
    lowering->told = owned[OWN_TOLD]    ? owned[OWN_TOLD]
                     : owned[OWN_MEANT] ? owned[OWN_MEANT]
                                        : scene;
    return finish(lowering, scene, &withheld, is_begun, problem);
}

bool scene_lower_again(const Scene *scene, const char *withheld, Lowering *lowering,
                       Problem *problem) {
    *lowering = (Lowering){0};
    Withheld calls = {0};
    bool is_begun = note_read(withheld, scene, &calls, problem);
    if (is_begun && calls.lack_count > 0) {
        lowering->owned[OWN_MEANT] = withheld_apply(&calls, scene, NULL, problem);
        is_begun = lowering->owned[OWN_MEANT];
    }
    return finish(lowering, scene, &calls, is_begun, problem);
}

void lowering_free(Lowering *lowering) {
    scene_destroy(lowering->owned[OWN_MEANT]);
    scene_destroy(lowering->owned[OWN_TOLD]);
    free(lowering->lacks);
    free(lowering->withheld);
    *lowering = (Lowering){0};
}
