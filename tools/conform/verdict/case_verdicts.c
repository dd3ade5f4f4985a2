#include "tools/conform/verdict/case_verdicts.h"

#include <stdlib.h>
#include <string.h>

#include "tools/conform/verdict/answer_verdicts.h"

static void tally_cases(const JudgedPicture *judged, Tally *tallies) {
    const Picture *picture = judged->picture;
    const int channels = judged->standard->habits.hides_alpha ? 3 : 4;
    size_t i = 0;
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++, i++) {
            const size_t owner = judged->owners[i];
            tally_pixel(&tallies[owner], x, y, picture_window_pixel(picture, x, y), channels,
                        case_is_judged(judged->scopes, owner)
                            ? judged->verdict->pixels[i]
                            : (PixelVerdict){.status = PIXEL_ALLOWED});
        }
    }
}

static Outcome outcome_of(PixelStatus status, const Standard *standard) {
    const Outcome outcomes[] = {
        [PIXEL_ALLOWED] = OUTCOME_PASSED,
        [PIXEL_IMPRECISE] = OUTCOME_IMPRECISE,
        [PIXEL_DEVIATES] = standard->is_strict ? OUTCOME_FAILED : OUTCOME_DEVIATES,
        [PIXEL_WRONG] = OUTCOME_FAILED,
        [PIXEL_UNJUDGED] = OUTCOME_UNJUDGED,
    };
    return outcomes[status];
}

static bool judge_case(const JudgedPicture *judged, const Tally *tally, CaseResult *result) {
    const PixelStatus status = tally_gravest(tally, judged->standard->is_strict);
    result->outcome = outcome_of(status, judged->standard);
    result->x = tally->worst[status].x;
    result->y = tally->worst[status].y;
    if (status == PIXEL_ALLOWED) {
        return true;
    }
    result->summary = tally_describe(tally, status, tally_pixel_count(tally), judged->verdict);
    const bool fails_by_name = status == PIXEL_DEVIATES && judged->standard->is_strict;
    result->cause = fails_by_name ? strdup(tally_deviations(tally).text) : NULL;
    return result->summary && (result->cause || !fails_by_name);
}

static bool judge_quiz(const JudgedPicture *judged, const QuizVerdict *quiz, CaseResult *result) {
    const Outcome outcomes[] = {
        [QUIZ_RIGHT] = OUTCOME_PASSED,
        [QUIZ_DEVIATES] = outcome_of(PIXEL_DEVIATES, judged->standard),
        [QUIZ_UNANSWERED] = OUTCOME_UNSUPPORTED,
        [QUIZ_WRONG] = OUTCOME_FAILED,
    };
    result->outcome = outcomes[quiz->status];
    result->summary = *quiz->summary ? strdup(quiz->summary) : NULL;
    result->cause = *quiz->cause ? strdup(quiz->cause) : NULL;
    return (result->summary || !*quiz->summary) && (result->cause || !*quiz->cause);
}

static bool name_deviation(const JudgedPicture *judged, const CaseDeviation *deviation,
                           CaseResult *result) {
    free(result->cause);
    result->outcome = outcome_of(PIXEL_DEVIATES, judged->standard);
    result->cause = strdup(deviation->name);
    return result->cause;
}

static bool settle_case(const JudgedPicture *judged, size_t index, const Tally *tally,
                        const QuizVerdict *quiz, CaseResult *result) {
    const CaseScope scope = judged->scopes ? judged->scopes[index] : (CaseScope){0};
    const bool is_quiz = judged->scene->cases[index].is_quiz;
    *result = (CaseResult){
        .name = strdup(scene_case_name(judged->scene, index)),
        .box = judged->scene->cases[index].box,
        .outcome = OUTCOME_UNSUPPORTED,
        .is_run = !scope.is_left_out,
        .is_counted = !scope.is_left_out && (is_quiz || tally_pixel_count(tally) > 0),
    };
    if (!result->name || scope.is_left_out) {
        return result->name;
    }
    if (scope.lacks) {
        result->cause = strdup(scope.lacks);
        return result->cause;
    }
    const bool fine =
        (is_quiz ? judge_quiz(judged, quiz, result) : judge_case(judged, tally, result)) &&
        (!scope.deviation || !tally->counts[PIXEL_WRONG] ||
         name_deviation(judged, scope.deviation, result));
    if (scope.is_excused && outcome_is_failure(result->outcome)) {
        result->outcome = OUTCOME_KNOWN;
    }
    return fine;
}

/* Beside named cases the remainder is background. Its pass would hide that nothing was tested.
 * Beside quizzes alone, which have no boxes, it is the picture. */
static bool remainder_adds_nothing(const Result *result) {
    const CaseResult *rest = &result->cases[CASE_REMAINDER];
    for (const CaseResult *other = rest + 1; other < rest + result->case_count; other++) {
        const bool lacks_the_same = rest->outcome == OUTCOME_UNSUPPORTED && rest->cause &&
                                    other->cause && strcmp(rest->cause, other->cause) == 0;
        if (other->is_counted && !box_is_empty(other->box) &&
            (rest->outcome == OUTCOME_PASSED || lacks_the_same)) {
            return true;
        }
    }
    return false;
}

static void add_judged_case(SceneTally *sum, const Tally *tally, bool is_gravest) {
    tally_merge(&sum->judged, tally);
    if (is_gravest) {
        tally_merge(&sum->gravest, tally);
    }
    const CauseSet causes = tally->counts[PIXEL_WRONG] ? 0 : tally->causes;
    for (PrecisionStage stage = 0; stage < PRECISION_COUNT; stage++) {
        sum->stage_cases[stage] += stages_among(causes) >> stage & 1;
    }
}

/* The first quiz with the scene's outcome speaks for it. */
static bool sum_up_quizzes(Result *result) {
    for (const CaseResult *one = result->cases; one < result->cases + result->case_count; one++) {
        if (one->is_counted && one->outcome == result->outcome && one->summary) {
            if (one->outcome == OUTCOME_DEVIATES) {
                result_set(result, one->outcome, "%s: %s", one->cause, one->summary);
            } else {
                result_set(result, one->outcome, "%s", one->summary);
            }
            return result->summary;
        }
    }
    return true;
}

static bool sum_up(const JudgedPicture *judged, const Tally *tallies, Result *result,
                   SceneTally *sum) {
    result->outcome = OUTCOME_UNSUPPORTED;
    for (size_t i = 0; i < result->case_count; i++) {
        if (result->cases[i].is_counted && result->cases[i].outcome < result->outcome) {
            result->outcome = result->cases[i].outcome;
        }
    }
    for (size_t i = 0; i < result->case_count; i++) {
        if (case_is_judged(judged->scopes, i)) {
            add_judged_case(sum, &tallies[i], result->cases[i].outcome == result->outcome);
        }
    }
    const PixelStatus status = tally_gravest(&sum->gravest, judged->standard->is_strict);
    if (status == PIXEL_ALLOWED) {
        return sum_up_quizzes(result);
    }
    result->summary =
        tally_describe(&sum->gravest, status, tally_pixel_count(&sum->judged), judged->verdict);
    return result->summary;
}

bool fold_case_verdicts(const JudgedPicture *judged, Result *result, SceneTally *tally,
                        Problem *problem) {
    const size_t count = judged->scene->case_count;
    QuizVerdict *quizzes =
        judge_answers(judged->scene, judged->picture, judged->standard->answer_excuses, problem);
    if (!quizzes) {
        return false;
    }
    Tally *tallies = calloc(count, sizeof *tallies);
    result->cases = calloc(count, sizeof *result->cases);
    bool fine = tallies && result->cases;
    result->case_count = fine ? count : 0;
    if (fine && !scene_is_all_quizzes(judged->scene)) {
        tally_cases(judged, tallies);
    }
    for (size_t i = 0; fine && i < count; i++) {
        fine = settle_case(judged, i, &tallies[i], &quizzes[i], &result->cases[i]);
    }
    if (fine && remainder_adds_nothing(result)) {
        result->cases[CASE_REMAINDER].is_counted = false;
    }
    fine = fine && sum_up(judged, tallies, result, tally);
    free(tallies);
    free(quizzes);
    return fine || fail_out_of_memory(problem);
}
