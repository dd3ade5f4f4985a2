#include <stdio.h>
#include <stdlib.h>

#include "tools/common/file/output.h"
#include "tools/conform/commands/commands.h"
#include "tools/conform/run/case_name.h"
#include "tools/conform/shrink/failure.h"
#include "tools/conform/shrink/narrowing.h"
#include "tools/conform/shrink/quiz_shrinker.h"
#include "tools/conform/shrink/reproducer.h"
#include "tools/conform/shrink/shrinker.h"
#include "tools/scenes/player/scene_errors.h"
#include "tools/scenes/reduction/oddities.h"
#include "tools/scenes/scene/question.h"
#include "tools/scenes/text/writer.h"

enum { OUTPUT, PROGRAM, PROFILE, STRICT, DRIVER };

/* In calls. A longer file is narrowed before it is cut; another, only if the cuts leave too much.
 */
enum { LONG_SCENE = 200 };

typedef struct ShrinkRun {
    SourceOptions options;
    Standard standard;
    const char *name;
    Scene *named;
    Scene *narrowed; /* or NULL */
    size_t case_index;
    Sample
        whole; /* what is cut is its meant scene, which has no call that the driver cannot take */
    Cut *cut;
    uint32_t barred_oddities;
    Failure failure;
    Scene *smallest;
    Sample last; /* of that */
} ShrinkRun;

/* Dropping a glMatrixMode would save a call, and put the projection in the modelview matrix. */
static bool recurs(void *user, const Scene *part, bool only_moves) {
    ShrinkRun *run = user;
    return !(run->barred_oddities && scene_oddities(part) & run->barred_oddities) &&
           failure_recurs(&run->failure, part, only_moves);
}

static void print_failure(const Failure *failure, const Scene *scene) {
    size_t calls = scene->call_count;
    for (size_t i = 0; i < scene->question_count; i++) {
        calls += scene->questions[i].kind != QUESTION_OPENING;
    }
    fprintf(stderr, "%zu call%s: %s\n", calls, plural(calls), failure->finding.result.summary);
    if (failure->cause.kind != CAUSE_NONE) {
        fprintf(stderr, "  %s\n", failure->cause.text);
    }
}

static bool find_failure(ShrinkRun *run, Problem *problem) {
    Source *source = run->failure.source = source_open(&run->options, problem);
    if (!source || (!run->standard.has_profile && !source_measure(source, problem))) {
        return false;
    }
    source_print_driver(source, stderr);
    source_set_standard(source, &run->standard);
    source_draw(source, run->named, run->name, &run->whole);
    if (!failure_take(&run->failure, &run->whole, run->case_index, problem)) {
        problem_locate(problem, "%s", run->name);
        return false;
    }
    return true;
}

static bool cut_down(ShrinkRun *run, Problem *problem) {
    const Scene *whole = run->whole.lowering.meant;
    sample_free(&run->last);
    scene_destroy(run->smallest);
    run->smallest =
        shrink_cut(whole, run->cut, CUT_WHOLLY, recurs, run) || fail_out_of_memory(problem)
            ? cut_apply(whole, run->cut, problem)
            : NULL;
    if (run->smallest) {
        source_draw(run->failure.source, run->smallest, NULL, &run->last);
    }
    return run->smallest;
}

/* Once a second bug is cut away, the cause of the first lets more go. */
static bool cut_whole(ShrinkRun *run, Problem *problem) {
    const Scene *whole = run->whole.lowering.meant;
    if (!run->narrowed) {
        if (!failure_diagnose(&run->failure, &run->whole, problem)) {
            return false;
        }
        print_failure(&run->failure, whole);
    }
    run->barred_oddities = ODD_MODELVIEW_PERSPECTIVE & ~scene_oddities(whole);
    free(run->cut);
    run->cut = cut_create(whole);
    return (run->cut || fail_out_of_memory(problem)) && cut_down(run, problem) &&
           (!failure_single_out(&run->failure, &run->last) || cut_down(run, problem));
}

static bool may_narrow(const ShrinkRun *run, const Scene *scene, size_t longest) {
    const Failure *failure = &run->failure;
    return scene->call_count > longest && !run->narrowed && run->case_index == WHOLE_SCENE &&
           scene_is_from_file(run->named) &&
           (failure->status != DRAWN || failure->finding.gravest == PIXEL_WRONG);
}

/* Makes the narrowed scene the whole, if some draw is to blame. */
static bool narrow(ShrinkRun *run, const Scene *scene, Problem *problem) {
    const Failure *failure = &run->failure;
    const Lookout lookout = {failure->source, &run->standard, NULL};
    const Sighting last = {failure->status, 0, failure->finding.x, failure->finding.y};
    const Culprit culprit = culprit_on_driver(&lookout, scene, last);
    if (!culprit.prefix) {
        return true;
    }
    fprintf(stderr, "%zu calls: %s\n  %s\n", scene->call_count, failure->finding.result.summary,
            culprit.text);
    run->narrowed = narrow_down(&run->failure, &culprit, problem);
    scene_destroy(culprit.prefix);
    if (run->narrowed) {
        sample_free(&run->whole);
        source_draw(failure->source, run->narrowed, NULL, &run->whole);
    }
    return run->narrowed &&
           (run->whole.lowering.meant || FAIL(problem, "%s", run->whole.problem.text));
}

static bool find_smallest(ShrinkRun *run, Problem *problem) {
    const Scene *whole = run->whole.lowering.meant;
    if (failure_is_in_quiz(&run->failure, whole)) {
        print_failure(&run->failure, whole);
        run->smallest = shrink_quizzes(&run->failure, whole, problem);
        return run->smallest;
    }
    if ((may_narrow(run, whole, LONG_SCENE) && !narrow(run, whole, problem)) ||
        !cut_whole(run, problem)) {
        return false;
    }
    return !may_narrow(run, run->smallest, SHORT_REPORT) ||
           (narrow(run, run->smallest, problem) && (!run->narrowed || cut_whole(run, problem)));
}

static bool save_program(const ShrinkRun *run, const char *path, Problem *problem) {
    const Failure *failure = &run->failure;
    const Reproducer reproducer = {
        run->last.lowering.told,
        &source_artist(failure->source)->description,
        source_abilities(failure->source),
        .has_adapter = run->options.choice.adapter,
        .failure = failure->finding.result.summary,
        .finding = failure->status == DRAWN ? &failure->finding : NULL,
    };
    OutputFile file;
    if (!reproducer.told) {
        return FAIL(problem, "%s", run->last.problem.text);
    }
    if (!output_open(&file, path, &reproducer_file, problem)) {
        return false;
    }
    if (!reproducer_write(&reproducer, file.stream, problem)) {
        output_abandon(&file);
        return false;
    }
    return output_commit(&file, problem);
}

static bool save_smallest(ShrinkRun *run, const char *const *values, Problem *problem) {
    if (run->failure.cause.kind == CAUSE_SYMPTOM) {
        run->failure.cause.kind = CAUSE_NONE; /* it was seen in the whole scene */
    }
    print_failure(&run->failure, run->smallest);
    if (!values[OUTPUT]) {
        scene_write(run->smallest, stdout);
    }
    return (!values[OUTPUT] || scene_save(run->smallest, values[OUTPUT], problem)) &&
           (!values[PROGRAM] || save_program(run, values[PROGRAM], problem));
}

static bool prepare(ShrinkRun *run, const Invocation *invocation, Problem *problem) {
    const char *const *values = invocation->values;
    if (!driver_options_read(&run->options, invocation, DRIVER, NULL, problem) ||
        !standard_read(&run->standard, values[PROFILE], values[STRICT], problem)) {
        return false;
    }
    run->named = scene_open_with_case(invocation->operands[0], &run->case_index, problem);
    if (!run->named || (values[OUTPUT] && !output_check(values[OUTPUT], &scene_file, problem)) ||
        (values[PROGRAM] && !output_check(values[PROGRAM], &reproducer_file, problem))) {
        return false;
    }
    scene_errors_warn(invocation->operands[0], run->named);
    return !values[PROGRAM] || run->named->question_count == 0 ||
           FAIL(problem, "--program cannot write quizzes; the scene shows the calls to make");
}

static int run_shrink(const Invocation *invocation) {
    ShrinkRun run = {.name = invocation->operands[0], .failure.standard = &run.standard};
    Problem problem;
    const bool fine = prepare(&run, invocation, &problem) && find_failure(&run, &problem) &&
                      find_smallest(&run, &problem) &&
                      save_smallest(&run, invocation->values, &problem);
    source_close(run.failure.source);
    failure_free(&run.failure);
    sample_free(&run.last);
    scene_destroy(run.smallest);
    free(run.cut);
    sample_free(&run.whole);
    scene_destroy(run.narrowed);
    scene_destroy(run.named);
    return fine ? STATUS_FINE : command_could_not_run(&problem);
}

const Command shrink_command = {
    .name = "shrink",
    .operands = "SCENE|CASE",
    .summary = "Cut a scene that fails on a driver to a minimal one.",
    .description =
        "The smaller scene keeps the same failure: the worst pixel of the scene or of the\n"
        "case, or its cause, or a crash or a hang.\n",
    .example = "spangl shrink blend/add -o small.scene --program bug.c",
    .options =
        {
            [OUTPUT] = {"output", "FILE", "write the scene here, not to standard output", 'o'},
            [PROGRAM] = {"program", "FILE", "also write it as a standalone C program", 0},
            [PROFILE] = PROFILE_OPTION,
            [STRICT] = STRICT_OPTION,
            DRIVER_OPTIONS(DRIVER),
        },
    .min_operands = 1,
    .max_operands = 1,
    .run = run_shrink,
};
