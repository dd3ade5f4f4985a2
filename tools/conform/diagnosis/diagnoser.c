#include "tools/conform/diagnosis/diagnoser.h"

#include <stdlib.h>

#include "tools/conform/diagnosis/departure.h"
#include "tools/conform/diagnosis/locus.h"
#include "tools/conform/diagnosis/search.h"
#include "tools/conform/diagnosis/slip.h"
#include "tools/conform/diagnosis/symptom.h"
#include "tools/scenes/mutation/apply.h"

/* In Inquiry.work's units. Each scene may search for a share of what the run has left, and adds a
 * little to it, so the last scene is still diagnosed and a whole run is bounded. */
#define WORK_OF_RUN INT64_C(8000000000)
#define WORK_FROM_EACH_SCENE INT64_C(30000000)
enum { SHARE_OF_A_SCENE = 8 };

/* An adapter's slip shows in nearly every scene, so one that first fits after these is chance. */
enum { SOUND_SCENES = 2 };

struct Diagnoser {
    Findings findings;
    SettingSet cleared;
    int64_t work_left;
    size_t slip_count;  /* of the scenes that showed one */
    size_t sound_count; /* of the scenes that passed, or had a failure explained as a driver's */
};

Diagnoser *diagnoser_create(void) {
    Diagnoser *diagnoser = calloc(1, sizeof *diagnoser);
    if (diagnoser) {
        diagnoser->work_left = WORK_OF_RUN;
    }
    return diagnoser;
}

void diagnoser_destroy(Diagnoser *diagnoser) {
    if (diagnoser) {
        free(diagnoser->findings.mutations.items);
        free(diagnoser->cleared.items);
        free(diagnoser);
    }
}

/* Without memory a setting stays uncleared, which only makes a later diagnosis say less. */
void diagnoser_note_pass(Diagnoser *diagnoser, const Scene *scene) {
    diagnoser->sound_count++;
    settings_add_scene(&diagnoser->cleared, scene);
}

static bool is_settled(const Inquiry *inquiry) {
    return inquiry_open_count(inquiry) == 0;
}

static bool blames_driver(const Inquiry *inquiry) {
    bool blames = false;
    for (size_t i = 0; i < inquiry->case_count; i++) {
        blames |= inquiry->causes[i].mutation_count > 0 || inquiry->causes[i].deviations;
    }
    return blames;
}

static bool look_for_slip(Diagnoser *diagnoser, Inquiry *inquiry) {
    const bool fine = slip_tell(inquiry);
    diagnoser->slip_count += is_settled(inquiry);
    return fine;
}

static bool inquire(Diagnoser *diagnoser, Inquiry *inquiry) {
    diagnoser->work_left += WORK_FROM_EACH_SCENE;
    const int64_t share = diagnoser->work_left / SHARE_OF_A_SCENE;
    const bool may_slip = diagnoser->slip_count > 0 || diagnoser->sound_count < SOUND_SCENES;
    bool fine = (is_settled(inquiry) || symptom_tell_blank(inquiry, may_slip)) &&
                (is_settled(inquiry) || !may_slip || look_for_slip(diagnoser, inquiry)) &&
                (is_settled(inquiry) ||
                 departure_find(inquiry, inquiry->scene, diagnoser->findings.deviations));
    inquiry->work = 0;
    fine = fine && (is_settled(inquiry) || search_mutations(inquiry, &diagnoser->findings, share));

    fine = fine && (is_settled(inquiry) ||
                    (symptom_tell(inquiry) &&
                     locus_tell(inquiry, &diagnoser->cleared, inquiry->work + share / 2)));
    diagnoser->work_left -= inquiry->work;
    diagnoser->sound_count += blames_driver(inquiry);
    return fine;
}

bool diagnose(Diagnoser *diagnoser, const Evidence *evidence, Cause *causes, Problem *problem) {
    for (size_t i = 0; i < evidence->scene->case_count; i++) {
        causes[i] = (Cause){0};
    }
    if (evidence->standard->has_profile) {
        return true;
    }
    Inquiry inquiry;
    const bool fine =
        inquiry_open(&inquiry, evidence, causes, problem) && inquire(diagnoser, &inquiry);
    inquiry_close(&inquiry);
    return fine;
}

static bool passes_under(Inquiry *inquiry, const Cause *cause) {
    Scene *changed = cause->mutation_count == 1
                         ? mutation_apply(inquiry->scene, cause->mutations, inquiry->problem)
                         : NULL;
    const Retrial retrial = {changed ? changed : inquiry->scene, &inquiry->theirs,
                             cause->deviations, cause->alpha_only,
                             changed && mutation_is_rare(cause->mutations)};
    bool passes = (changed || cause->deviations) && inquiry_retry(inquiry, &retrial);
    scene_destroy(changed);
    for (const CaseFile *file = inquiry->cases; file < inquiry->cases + inquiry->case_count;
         file++) {
        passes &=
            file->passes_retrial && !(cause->alpha_only && file->wrong_channels & ~ALPHA_CHANNEL);
    }
    return passes;
}

bool cause_holds(const Cause *cause, const Evidence *evidence) {
    if (cause->mutation_count != 1 && !cause->deviations) {
        return false;
    }
    Inquiry inquiry;
    Problem problem;
    const bool holds = inquiry_open(&inquiry, evidence, NULL, &problem) &&
                       inquiry.verdict.counts[PIXEL_WRONG] > 0 && passes_under(&inquiry, cause);
    inquiry_close(&inquiry);
    return holds;
}
