#include "tools/conform/shrink/quiz_shrinker.h"

#include <stdlib.h>
#include <string.h>

#include "tools/conform/verdict/answer_verdicts.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/translation/derived.h"

/* A call, or a question that is no opening. */
typedef struct QuizStep {
    size_t call;
    const SceneQuestion *question; /* or NULL */
    size_t case_index;             /* of its quiz; CASE_REMAINDER before the first */
} QuizStep;

typedef struct QuizShrinker {
    Failure *failure;
    const Scene *whole;
    QuizStep *steps; /* those that are left */
    size_t count;
} QuizShrinker;

static void list_steps(QuizShrinker *shrinker) {
    const Scene *whole = shrinker->whole;
    const SceneQuestion *next = whole->questions, *end = next + whole->question_count;
    size_t quiz = CASE_REMAINDER;
    for (size_t call = 0; call <= whole->call_count; call++) {
        for (; next < end && next->position == call; next++) {
            quiz = next->case_index;
            if (next->kind != QUESTION_OPENING) {
                shrinker->steps[shrinker->count++] = (QuizStep){0, next, quiz};
            }
        }
        if (call < whole->call_count) {
            shrinker->steps[shrinker->count++] = (QuizStep){call, NULL, quiz};
        }
    }
}

static bool add_step(Derived *part, const Scene *whole, QuizStep step, Problem *problem) {
    if (step.question) {
        return scene_add_question(part->scene, step.question, problem);
    }
    const Call call = scene_call(whole, step.call);
    return derived_add(part, &call, whole->calls[step.call].line, problem);
}

/* Of the steps that are left, but those from `first` up to `end`. NULL with the problem. */
static Scene *build(const QuizShrinker *shrinker, size_t first, size_t end, Problem *problem) {
    const Scene *whole = shrinker->whole;
    Derived part = {scene_create(whole->target, problem)};
    bool fine = part.scene;
    size_t quiz = CASE_REMAINDER;
    for (size_t i = 0; fine && i < shrinker->count; i++) {
        const QuizStep step = shrinker->steps[i];
        if (i < first || i >= end) {
            const SceneCase *own = &whole->cases[step.case_index];
            fine = (step.case_index == quiz ||
                    scene_add_quiz(part.scene, own->name, own->needs_desktop, problem)) &&
                   add_step(&part, whole, step, problem);
            quiz = step.case_index;
        }
    }
    return derived_end(&part, fine && scene_check_end(part.scene, problem));
}

static bool is_right_on_spangl(const Scene *part) {
    RasterOptions options;
    Picture picture = {0};
    Problem problem;
    const bool is_right = own_driver_threadless_options(&options, &problem) &&
                          own_driver_draw_with(part, options, &picture, &problem) &&
                          answers_are_allowed(part, &picture);
    picture_free(&picture);
    return is_right;
}

/* Up to what came before the question, which may be cut away. */
static size_t gist_length(const char *summary) {
    const char *occasion = strstr(summary, ANSWER_OCCASION);
    return occasion ? (size_t)(occasion - summary) : strlen(summary);
}

static bool has_same_answer(Failure *failure, const Sample *sample) {
    Finding finding = examine_cases(sample->lowering.meant, sample->scopes, &sample->picture,
                                    failure->standard, DETAIL_SUMMARY);
    const char *kept = failure->finding.result.summary, *found = finding.result.summary;
    const bool is_same = found && gist_length(found) == gist_length(kept) &&
                         strncmp(found, kept, gist_length(kept)) == 0;
    result_free(is_same ? &failure->finding.result : &finding.result);
    if (is_same) {
        failure->finding.result = finding.result;
    }
    return is_same;
}

static bool try_without(QuizShrinker *shrinker, size_t first, size_t end) {
    Failure *failure = shrinker->failure;
    Scene *part = build(shrinker, first, end, &(Problem){0});
    Sample sample = {0};
    bool recurs = part && (failure->status != DRAWN || is_right_on_spangl(part));
    if (recurs) {
        source_draw(failure->source, part, NULL, &sample);
        recurs = sample.status == failure->status &&
                 (sample.status != DRAWN || has_same_answer(failure, &sample));
    }
    sample_free(&sample);
    scene_destroy(part);
    if (recurs) {
        QuizStep *steps = shrinker->steps;
        memmove(steps + first, steps + end, (shrinker->count - end) * sizeof *steps);
        shrinker->count -= end - first;
    }
    return recurs;
}

/* Where the run of `length` pieces that stops at `end` starts. A piece is a quiz or a step. */
static size_t start_of_run(const QuizStep *steps, size_t end, size_t length, bool by_quiz) {
    for (; length > 0 && end > 0; length--) {
        const size_t quiz = steps[--end].case_index;
        while (by_quiz && end > 0 && steps[end - 1].case_index == quiz) {
            end--;
        }
    }
    return end;
}

/* Runs of two and three slide, since a push goes only with its pop, and an error with its query. */
static bool drop_runs(QuizShrinker *shrinker, size_t pieces, bool by_quiz) {
    bool shrank = false;
    for (size_t length = pieces; length > 0; length = length > 4 ? length / 2 : length - 1) {
        for (size_t end = shrinker->count; end > 0;) {
            const size_t first = start_of_run(shrinker->steps, end, length, by_quiz);
            const bool is_dropped = try_without(shrinker, first, end);
            end = is_dropped || by_quiz || length > 3 ? first : end - 1;
            shrank |= is_dropped;
        }
    }
    return shrank;
}

bool failure_is_in_quiz(const Failure *failure, const Scene *scene) {
    return scene->question_count > 0 &&
           (failure->status != DRAWN || failure->finding.gravest == PIXEL_ALLOWED);
}

/* The quiz that fails is tried alone first. Failures before it would hide it otherwise. */
static void try_alone(QuizShrinker *shrinker) {
    const Result *result = &shrinker->failure->finding.result;
    size_t quiz = 0;
    while (quiz < result->case_count &&
           !(result->cases[quiz].is_counted && result->cases[quiz].outcome == result->outcome)) {
        quiz++;
    }
    const size_t all = shrinker->count;
    shrinker->count = 0;
    for (size_t i = 0; i < all; i++) {
        const size_t own = shrinker->steps[i].case_index;
        if (own == quiz || own == CASE_REMAINDER) {
            shrinker->steps[shrinker->count++] = shrinker->steps[i];
        }
    }
    if (!try_without(shrinker, 0, 0)) {
        shrinker->count = 0;
        list_steps(shrinker);
    }
}

Scene *shrink_quizzes(Failure *failure, const Scene *whole, Problem *problem) {
    QuizShrinker shrinker = {failure, whole,
                             calloc(whole->call_count + whole->question_count, sizeof(QuizStep))};
    if (!shrinker.steps) {
        fail_out_of_memory(problem);
        return NULL;
    }
    list_steps(&shrinker);
    try_alone(&shrinker);
    drop_runs(&shrinker, whole->case_count, true);
    while (drop_runs(&shrinker, shrinker.count, false)) {
    }
    Scene *smallest = build(&shrinker, 0, 0, problem);
    free(shrinker.steps);
    return smallest;
}
