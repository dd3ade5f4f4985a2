#include "tools/conform/diagnosis/search.h"

#include <stdlib.h>
#include <string.h>

#include "base/growable.h"
#include "tools/conform/diagnosis/departure.h"
#include "tools/conform/diagnosis/suspect.h"
#include "tools/scenes/mutation/apply.h"

enum { MAX_REFUSALS = 8, MAX_ACCOMPLICES = 3, MAX_KNOWN = 48, WORK_OF_MEASURED_PIXEL = 10 };

/* One round, on the scene or on what an accomplice makes of it. */
typedef struct Round {
    const Scene *scene;
    const Suspect *accomplice;
    Suspect *suspects;
    size_t count, capacity;
    int32_t refusals; /* by the judge */
} Round;

typedef struct Search {
    Inquiry *inquiry;
    Findings *findings;
    int64_t limit;
    MutationList candidates; /* the known ones, and once they are needed, the scene's others */
    size_t known_count;
    bool is_listed, has_alpha_case;
    Closeness *closeness;
} Search;

static bool list_has(const MutationList *list, size_t count, const Mutation *mutation) {
    for (size_t i = 0; i < count; i++) {
        if (mutation_compare(&list->items[i], mutation) == 0) {
            return true;
        }
    }
    return false;
}

static bool remember(Search *search, const Mutation *mutation) {
    MutationList *known = &search->findings->mutations;
    return list_has(known, known->count, mutation) || mutation_list_add(known, *mutation) ||
           fail_out_of_memory(search->inquiry->problem);
}

static bool may_go_on(const Search *search, const Round *round) {
    return round->refusals < MAX_REFUSALS && inquiry_open_count(search->inquiry) > 0;
}

/* Each is confirmed once at most. One that a passing case contradicts is no guide to other scenes.
 */
static bool confirm(Search *search, Round *round, size_t index) {
    Inquiry *inquiry = search->inquiry;
    Suspect *suspect = &round->suspects[index];
    Scene *changed = mutation_apply(round->scene, &suspect->mutation, inquiry->problem);
    bool is_confirmed = false;
    const bool fine = changed && suspect_confirm(suspect, inquiry, changed,
                                                 search->findings->deviations, &is_confirmed);
    scene_destroy(changed);
    round->refusals += !is_confirmed;
    suspect->is_tried = true;
    const bool is_guide = is_confirmed && suspect_standing(suspect, inquiry).contradicts == 0;
    suspect->is_known |= is_guide;
    return fine && (!is_guide || remember(search, &suspect->mutation));
}

static bool add_suspect(Search *search, Round *round, Suspect suspect, const Picture *trial) {
    Inquiry *inquiry = search->inquiry;
    const uint32_t channels = inquiry->channels & (suspect.alpha_only ? ALPHA_CHANNEL : UINT32_MAX);
    if (!suspect_is_likely(&suspect) && !closeness_is_promising(inquiry, trial, channels)) {
        return true;
    }
    Suspect *all = grow(round->suspects, &round->capacity, round->count + 1, sizeof suspect);
    round->suspects = all ? all : round->suspects;
    suspect.effects = all ? malloc(inquiry->case_count) : NULL;
    if (!suspect.effects) {
        return fail_out_of_memory(inquiry->problem);
    }
    closeness_measure(inquiry, trial, channels, search->closeness);
    inquiry->work += WORK_OF_MEASURED_PIXEL * (int64_t)inquiry->pixel_count;
    suspect_weigh(&suspect, inquiry, search->closeness);
    all[round->count++] = suspect;
    return true;
}

static bool try_candidate(Search *search, Round *round, size_t index) {
    Suspect suspect = {search->candidates.items[index], round->accomplice,
                       .is_known = index < search->known_count};
    Picture trial = {0};
    if (!inquiry_draw_mutant(search->inquiry, round->scene, &suspect.mutation, &trial)) {
        return true;
    }
    bool fine = add_suspect(search, round, suspect, &trial);
    if (fine && search->has_alpha_case && suspect.mutation.kind == MUTATION_REPLACE) {
        suspect.alpha_only = true;
        fine = add_suspect(search, round, suspect, &trial);
    }
    picture_free(&trial);
    return fine;
}

/* Whether it is one choice gone astray, of a setting that the other mutation ignores. */
static bool narrows(const Mutation *mutation, const Mutation *blanket) {
    return blanket->kind == MUTATION_DROP && blanket->first == ANY_VALUE &&
           mutation->kind == MUTATION_REPLACE && mutation->first != ANY_VALUE &&
           mutation->call == blanket->call && mutation->pname == blanket->pname &&
           mutation->slot > call_parameter_index(mutation->call, "pname");
}

/* A scene that tries one value of a setting cannot show that all are ignored, unless an earlier
 * scene's value has gone astray too. */
static bool confirm_narrowest(Search *search, Round *round, size_t index) {
    const Suspect broad = round->suspects[index];
    bool may_narrow = !broad.is_known, fine = true;
    for (size_t i = 0; fine && may_narrow && i < search->candidates.count; i++) {
        const size_t next = round->count;
        if (!narrows(&search->candidates.items[i], &broad.mutation)) {
            continue;
        }
        may_narrow = i >= search->known_count && search->inquiry->work < search->limit;
        fine = !may_narrow || try_candidate(search, round, i);
        if (next < round->count && round->suspects[next].error == broad.error &&
            memcmp(round->suspects[next].effects, broad.effects, search->inquiry->case_count) ==
                0) {
            round->suspects[index].is_tried = true;
            return fine && confirm(search, round, next);
        }
    }
    return fine && confirm(search, round, index);
}

/* One that fits every open case and spoils nothing cannot be bettered by a later, rarer one. */
static bool confirm_if_perfect(Search *search, Round *round, size_t index) {
    const Standing standing = suspect_standing(&round->suspects[index], search->inquiry);
    const bool is_perfect = (size_t)standing.fits == inquiry_open_count(search->inquiry) &&
                            standing.contradicts + standing.misses == 0;
    return !is_perfect || round->suspects[index].alpha_only || !may_go_on(search, round) ||
           confirm_narrowest(search, round, index);
}

static bool list_other_candidates(Search *search) {
    MutationList listed = {0};
    bool fine = mutations_list(search->inquiry->scene, &listed, search->inquiry->problem);
    for (size_t i = 0; fine && i < listed.count; i++) {
        fine = list_has(&search->candidates, search->known_count, &listed.items[i]) ||
               mutation_list_add(&search->candidates, listed.items[i]) ||
               fail_out_of_memory(search->inquiry->problem);
    }
    free(listed.items);
    search->is_listed = true;
    return fine;
}

static bool gather_suspects(Search *search, Round *round) {
    bool fine = true;
    for (size_t i = 0;
         fine && inquiry_open_count(search->inquiry) > 0 && search->inquiry->work < search->limit;
         i++) {
        if (i == search->candidates.count && !search->is_listed) {
            fine = list_other_candidates(search);
        }
        if (!fine || i == search->candidates.count) {
            break;
        }
        const size_t next = round->count;
        fine = try_candidate(search, round, i) &&
               (next == round->count || confirm_if_perfect(search, round, next));
    }
    return fine;
}

/* The greater is the better, by its first number that differs. Of equals the earlier is simpler. */
typedef struct Merit {
    int64_t values[6];
} Merit;

/* Its second number is 0 for a suspect that is of no use. */
typedef Merit Ranking(const Suspect *suspect, const Inquiry *inquiry);

static Merit as_cause(const Suspect *suspect, const Inquiry *inquiry) {
    const Standing standing = suspect_standing(suspect, inquiry);
    const bool may_serve = !suspect->is_tried && suspect_may_stand(suspect, standing);
    return (Merit){{standing.contradicts == 0, may_serve ? standing.fits : 0,
                    -standing.contradicts - standing.misses, !suspect->alpha_only,
                    suspect->is_known, -suspect->error}};
}

/* A bug that the driver is known to have may hide under another, so it need not seem to help. */
static Merit as_accomplice(const Suspect *suspect, const Inquiry *inquiry) {
    const Standing standing = suspect_standing(suspect, inquiry);
    int32_t touched = 0;
    for (size_t i = 0; i < inquiry->case_count; i++) {
        touched += suspect->effects[i] != EFFECT_NONE && inquiry_is_open(inquiry, i);
    }
    const bool is_plausible = standing.misses == 0 && !mutation_is_rare(&suspect->mutation);
    const int32_t cases = suspect->is_known ? touched : is_plausible ? standing.helps : 0;
    const bool may_serve = standing.contradicts == 0 && !suspect->alpha_only;
    return (Merit){{suspect->is_known, may_serve ? cases : 0, standing.helps}};
}

static bool is_better(const Merit *a, const Merit *b) {
    size_t i = 0;
    while (i + 1 < sizeof a->values / sizeof *a->values && a->values[i] == b->values[i]) {
        i++;
    }
    return a->values[i] > b->values[i];
}

/* Round.count when none is of use. */
static size_t find_best(const Search *search, const Round *round, Ranking *ranking) {
    size_t best = round->count;
    Merit greatest = {{-1}};
    for (size_t i = 0; i < round->count; i++) {
        const Merit merit = ranking(&round->suspects[i], search->inquiry);
        if (merit.values[1] > 0 && is_better(&merit, &greatest)) {
            greatest = merit;
            best = i;
        }
    }
    return best;
}

/* Confirming may go on to twice the limit, so that what was gathered is not wasted. */
static bool run_round(Search *search, Round *round) {
    bool fine = gather_suspects(search, round);
    round->refusals = 0;
    while (fine && may_go_on(search, round) && search->inquiry->work < 2 * search->limit) {
        const size_t best = find_best(search, round, as_cause);
        if (best == round->count) {
            break;
        }
        fine = confirm_narrowest(search, round, best);
    }
    return fine;
}

static void round_free(Round *round) {
    for (size_t i = 0; i < round->count; i++) {
        free(round->suspects[i].effects);
    }
    free(round->suspects);
}

static bool run_with_accomplice(Search *search, Suspect *accomplice) {
    Inquiry *inquiry = search->inquiry;
    Scene *scene = mutation_apply(inquiry->scene, &accomplice->mutation, inquiry->problem);
    Round round = {.scene = scene, .accomplice = accomplice};
    DeviationSet *known = &search->findings->deviations;
    bool fine = scene && (!accomplice->is_known || departure_find(inquiry, scene, *known));
    departure_tell(inquiry, &accomplice->mutation, known);
    fine = fine && run_round(search, &round);
    round_free(&round);
    scene_destroy(scene);
    memset(accomplice->effects, EFFECT_NONE, inquiry->case_count);
    return fine;
}

static bool run_rounds(Search *search) {
    Round first = {.scene = search->inquiry->scene};
    bool fine = run_round(search, &first);
    departure_tell(search->inquiry, NULL, &search->findings->deviations);
    for (int i = 0; fine && i < MAX_ACCOMPLICES && search->inquiry->work < search->limit; i++) {
        const size_t best = find_best(search, &first, as_accomplice);
        fine = best == first.count || run_with_accomplice(search, &first.suspects[best]);
    }
    round_free(&first);
    return fine;
}

/* Then nothing new is looked for. */
static bool has_only_known_deviations(const Inquiry *inquiry, const Findings *findings) {
    bool are_known = true;
    for (size_t i = 0; i < inquiry->case_count; i++) {
        const DeviationSet deviations = inquiry->cases[i].deviations;
        are_known &=
            !inquiry_is_open(inquiry, i) || (deviations && !(deviations & ~findings->deviations));
    }
    return are_known;
}

bool search_mutations(Inquiry *inquiry, Findings *findings, int64_t limit) {
    Search search = {inquiry, findings, limit,
                     .is_listed = has_only_known_deviations(inquiry, findings),
                     .closeness = calloc(inquiry->case_count, sizeof(Closeness))};
    bool fine = search.closeness;
    for (size_t i = findings->mutations.count; fine && i > 0 && search.known_count < MAX_KNOWN;
         i--) {
        fine = mutation_list_add(&search.candidates, findings->mutations.items[i - 1]);
        search.known_count++;
    }
    for (size_t i = 0; i < inquiry->case_count; i++) {
        search.has_alpha_case |= inquiry->cases[i].wrong_channels == ALPHA_CHANNEL;
    }
    mutation_list_sort(&search.candidates);
    fine = (fine || fail_out_of_memory(inquiry->problem)) && run_rounds(&search);
    free(search.candidates.items);
    free(search.closeness);
    return fine;
}
