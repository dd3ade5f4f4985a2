#include "tools/conform/campaign/shortfalls.h"

#include <math.h>
#include <string.h>

#include "base/growable.h"
#include "oracle/judge/leeway/habits_text.h"

#define PRECISION_FAMILY "precision"
#define CLAIMS_FAMILY "claims"

static bool note_claim(Shortfalls *shortfalls, const Lack *lack, Problem *problem) {
    size_t i = 0;
    while (i < shortfalls->claim_count &&
           strcmp(shortfalls->claims[i].lack.feature, lack->feature) != 0) {
        i++;
    }
    FalseClaim *claims =
        grow(shortfalls->claims, &shortfalls->claim_capacity, i + 1, sizeof *claims);
    if (!claims) {
        return fail_out_of_memory(problem);
    }
    shortfalls->claims = claims;
    if (i == shortfalls->claim_count) {
        claims[shortfalls->claim_count++] = (FalseClaim){.lack = *lack};
    }
    claims[i].cases++;
    return true;
}

static void note_habits(Shortfalls *shortfalls, const Finding *finding,
                        const DriverHabits *stated) {
    const DriverHabits *habits = &finding->verdict.habits;
    DriverHabits *shown = &shortfalls->shown;
    for (PrecisionStage stage = 0; stage < PRECISION_COUNT; stage++) {
        if (finding->stage_cases[stage]) {
            shortfalls->stage_cases[stage] += finding->stage_cases[stage];
            shown->imprecision[stage] =
                fmaxf(shown->imprecision[stage], habits->imprecision[stage]);
            shown->loses_one |= habits->loses_one & 1U << stage;
        }
    }
    shown->misstated |= habits->misstated;
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
        if (habits->misstated >> habit & 1) {
            shown->value[habit] = habits->value[habit];
            shortfalls->stated.value[habit] = stated->value[habit];
        }
    }
}

bool shortfalls_note(Shortfalls *shortfalls, const Sample *sample, const Finding *finding,
                     const DriverHabits *stated, Problem *problem) {
    note_habits(shortfalls, finding, stated);
    bool fine = true;
    for (size_t i = 0; fine && i < finding->result.case_count; i++) {
        const Lack *lack = &sample->lowering.lacks[i];
        fine = !finding->result.cases[i].is_counted || !lack->is_claimed ||
               note_claim(shortfalls, lack, problem);
    }
    return fine;
}

static Result stage_result(const Shortfalls *shortfalls, PrecisionStage stage, bool is_strict) {
    const bool fails = is_strict || imprecision_fails(&shortfalls->shown, stage);
    const size_t cases = shortfalls->stage_cases[stage];
    const HabitsText sentence = imprecision_sentence(&shortfalls->shown, stage);
    Result result = {.is_about_run = true};
    result_set(&result, fails ? OUTCOME_FAILED : OUTCOME_IMPRECISE, "%s; seen in %zu case%s",
               sentence.text + strlen(precision_name(stage)) + strlen(": "), cases, plural(cases));
    return result;
}

static const char *claim_complaint(const Lack *lack) {
    static const struct {
        Feature feature;
        const char *complaint;
    } IMPLIED_BY_CALLS[] = {
        {FEATURE_DEPTH_BUFFER, "the driver has glDepthFunc, but shows no depth test (if it has no "
                               "depth buffer, pass --depth-bits 0)"},
        {FEATURE_RGBA_TEXTURES, "the driver has glTexImage2D, but shows no texture (if it has "
                                "none, pass --without rgba-textures)"},
    };
    for (size_t i = 0; i < sizeof IMPLIED_BY_CALLS / sizeof *IMPLIED_BY_CALLS; i++) {
        if (strcmp(lack->feature, feature_sources[IMPLIED_BY_CALLS[i].feature].name) == 0) {
            return IMPLIED_BY_CALLS[i].complaint;
        }
    }
    return "the driver's version or extensions promise this, and it is missing";
}

static Result claim_result(const FalseClaim *claim) {
    Result result = {.is_about_run = true};
    result_set(&result, OUTCOME_FAILED, "%s; needed by %zu case%s", claim_complaint(&claim->lack),
               claim->cases, plural(claim->cases));
    return result;
}

static Result misstatement_result(const Shortfalls *shortfalls, Habit habit) {
    Result result = {.is_about_run = true};
    result_set(&result, OUTCOME_FAILED, "the driver says %d, and has %d",
               shortfalls->stated.value[habit], shortfalls->shown.value[habit]);
    return result;
}

bool shortfalls_tell(const Shortfalls *shortfalls, bool is_strict, ShortfallReceiver *receive,
                     void *user, Problem *problem) {
    bool fine = true;
    for (PrecisionStage stage = 0; fine && stage < PRECISION_COUNT; stage++) {
        if (shortfalls->stage_cases[stage]) {
            Result result = stage_result(shortfalls, stage, is_strict);
            fine = receive(user, full_name(PRECISION_FAMILY, precision_name(stage)).text, &result,
                           problem);
        }
    }
    for (Habit habit = 0; fine && habit < HABIT_COUNT; habit++) {
        if (shortfalls->shown.misstated >> habit & 1) {
            Result result = misstatement_result(shortfalls, habit);
            fine =
                receive(user, full_name(CLAIMS_FAMILY, habit_name(habit)).text, &result, problem);
        }
    }
    for (size_t i = 0; fine && i < shortfalls->claim_count; i++) {
        const FalseClaim *claim = &shortfalls->claims[i];
        Result result = claim_result(claim);
        fine = receive(user, full_name(CLAIMS_FAMILY, claim->lack.feature).text, &result, problem);
    }
    return fine;
}

/* Scene files may lie in folders with these names. Only their names have dots. */
bool names_shortfall(const char *name) {
    const Path family = path_folder(name);
    return !strpbrk(name, ". \t") &&
           (strcmp(family.text, PRECISION_FAMILY) == 0 || strcmp(family.text, CLAIMS_FAMILY) == 0);
}

void shortfalls_free(Shortfalls *shortfalls) {
    free(shortfalls->claims);
    *shortfalls = (Shortfalls){0};
}
