#include "tools/conform/campaign/assessor.h"

#include <stdlib.h>
#include <string.h>

#include "tools/conform/culprit/culprit.h"
#include "tools/scenes/scene/questions.h"

static bool wants_cause(const Assessor *assessor, const CaseResult *one) {
    return one->is_counted && !one->cause &&
           (one->outcome == OUTCOME_FAILED ||
            (one->outcome == OUTCOME_KNOWN && assessor->wants_pictures));
}

static bool shows_deviation(const CaseScope *scope, const CaseResult *one) {
    return scope->deviation && one->cause && strcmp(one->cause, scope->deviation->name) == 0;
}

/* A case that passes is evidence too, even one that the user left out: it rules causes out. */
static bool mark_skipped(const Assessor *assessor, const Sample *sample, const Result *result,
                         bool *is_skipped) {
    bool is_wanted = false;
    for (size_t i = 0; i < result->case_count; i++) {
        const CaseResult *one = &result->cases[i];
        is_wanted |= wants_cause(assessor, one);
        is_skipped[i] = sample->scopes[i].lacks || shows_deviation(&sample->scopes[i], one) ||
                        (one->outcome == OUTCOME_KNOWN && !assessor->wants_pictures);
    }
    return is_wanted;
}

static bool is_any_left_out(const Sample *sample) {
    bool is_any = false;
    for (size_t i = 0; i < sample->scene->case_count; i++) {
        is_any |= sample->scopes[i].is_left_out;
    }
    return is_any;
}

static bool find_causes(Assessor *assessor, const Sample *sample, Finding *finding,
                        Problem *problem) {
    Result *result = &finding->result;
    bool *is_skipped = calloc(result->case_count, sizeof *is_skipped);
    Cause *causes = calloc(result->case_count, sizeof *causes);
    const Evidence evidence = {sample->lowering.meant, &sample->picture, &assessor->standard,
                               is_skipped, is_any_left_out(sample) ? NULL : &finding->verdict};
    bool fine = ((is_skipped && causes) || fail_out_of_memory(problem)) &&
                (!mark_skipped(assessor, sample, result, is_skipped) ||
                 diagnose(assessor->diagnoser, &evidence, causes, problem));
    for (size_t i = 0; fine && i < result->case_count; i++) {
        if (causes[i].kind != CAUSE_NONE && wants_cause(assessor, &result->cases[i])) {
            result->cases[i].cause = strdup(causes[i].text);
            result->cases[i].is_symptom = causes[i].kind == CAUSE_SYMPTOM;
            fine = result->cases[i].cause || fail_out_of_memory(problem);
        }
    }
    free(causes);
    free(is_skipped);
    return fine;
}

static bool every_case_is_judged(const Sample *sample) {
    size_t i = 0;
    while (i < sample->scene->case_count && case_is_judged(sample->scopes, i)) {
        i++;
    }
    return i == sample->scene->case_count;
}

/* A failure stands even if the search for its cause cannot be finished. */
static void consult_diagnoser(Assessor *assessor, const Sample *sample, Finding *finding) {
    Problem problem;
    Result *result = &finding->result;
    if (result->outcome == OUTCOME_PASSED && every_case_is_judged(sample) &&
        !scene_is_all_quizzes(sample->scene)) {
        diagnoser_note_pass(assessor->diagnoser, sample->lowering.meant);
    } else if (result->case_count > 0 && finding->verdict.counts[PIXEL_WRONG] &&
               !find_causes(assessor, sample, finding, &problem)) {
        result_remark(result, "no diagnosis: %s", problem.text);
    }
}

static void tell_of_lack(Result *result) {
    const char *first = NULL;
    bool has_others = false;
    for (size_t i = 0; i < result->case_count; i++) {
        if (result->cases[i].is_counted) {
            first = first ? first : result->cases[i].cause;
            has_others |= strcmp(first, result->cases[i].cause) != 0;
        }
    }
    if (first) {
        result_remark(result, "needs %s%s", first, has_others ? " and more" : "");
    }
}

static void complete_summary(const Finding *finding, Result *result) {
    size_t totals[OUTCOME_COUNT] = {0};
    result_count_cases(result, totals);
    if (result->outcome == OUTCOME_UNSUPPORTED) {
        tell_of_lack(result);
    } else if (result->case_count > 1 && result->summary) {
        const size_t judged = outcomes_sum(totals) - totals[OUTCOME_UNSUPPORTED];
        result_remark(result, "in %zu of %zu case%s", totals[result->outcome], judged,
                      plural(judged));
    } else if (result->case_count == 1 && result->cases->cause && finding->gravest == PIXEL_WRONG) {
        result_remark(result, "%s", result->cases->cause);
    }
    result->is_quiet =
        result->outcome == OUTCOME_UNSUPPORTED || result->outcome == OUTCOME_IMPRECISE;
}

/* A built-in scene has no lines, and its cases say what went wrong. */
static Culprit find_culprit(const Assessor *assessor, const Sample *sample,
                            const Finding *finding) {
    const Scene *scene = sample->lowering.meant;
    if (finding->result.outcome != OUTCOME_FAILED || finding->gravest != PIXEL_WRONG ||
        !scene_is_from_file(sample->scene)) {
        return (Culprit){0};
    }
    if (!assessor->driver) {
        return culprit_in_picture(scene, &finding->verdict, finding->x, finding->y);
    }
    const Lookout lookout = {assessor->driver, &assessor->standard, sample->scopes};
    return culprit_on_driver(&lookout, scene, (Sighting){DRAWN, 0, finding->x, finding->y});
}

/* A scene that only deviates is told by their names, since its pixels would say that it is wrong.
 */
static void note_deviations(Assessor *assessor, const Sample *sample, Result *result) {
    bool is_told[MAX_CASE_DEVIATIONS] = {0};
    bool is_first = true;
    for (size_t i = 0; i < result->case_count; i++) {
        const CaseDeviation *deviation = sample->scopes[i].deviation;
        if (!shows_deviation(&sample->scopes[i], &result->cases[i])) {
            continue;
        }
        const ptrdiff_t row = deviation - case_deviations;
        if (result->outcome == OUTCOME_DEVIATES && is_first) {
            result_set(result, OUTCOME_DEVIATES, "%s", deviation->name);
        } else if (result->outcome == OUTCOME_DEVIATES && !is_told[row]) {
            result_remark(result, "%s", deviation->name);
        }
        assessor->has_shown[row] = is_told[row] = true;
        is_first = false;
    }
}

void assessor_print_deviations(const Assessor *assessor) {
    for (size_t i = 0; i < case_deviation_count; i++) {
        if (assessor->has_shown[i]) {
            printf("%s: %s\n", case_deviations[i].name, case_deviations[i].summary);
        }
    }
}

Finding assess_scene(Assessor *assessor, const char *name, ChosenCases chosen, Sample *sample) {
    for (size_t i = 0; i < sample->scene->case_count; i++) {
        sample->scopes[i].is_left_out = !case_is_chosen(chosen, i);
        sample->scopes[i].is_excused =
            baseline_excuses(&assessor->baseline, name, scene_case_name(sample->scene, i));
        sample->scopes[i].deviation =
            case_deviation_find(assessor->description.renderer, assessor->description.version,
                                full_name(name, scene_case_name(sample->scene, i)).text);
    }
    Finding finding = examine_cases(
        sample->lowering.meant, sample->scopes, &sample->picture, &assessor->standard,
        (assessor->wants_pictures ? DETAIL_PICTURES : DETAIL_EXPLANATION) | DETAIL_PIXELS);
    consult_diagnoser(assessor, sample, &finding);
    const Culprit culprit = find_culprit(assessor, sample, &finding);
    scene_destroy(culprit.prefix);
    verdict_free(&finding.verdict);
    note_deviations(assessor, sample, &finding.result);
    complete_summary(&finding, &finding.result);
    if (*culprit.text) {
        result_remark(&finding.result, "%s", culprit.text);
    }
    remark_on_errors(sample->scene, &finding.result);
    return finding;
}
