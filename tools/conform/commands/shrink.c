#include <stdio.h>
#include <stdlib.h>

#include "tools/common/file/output.h"
#include "tools/conform/commands/commands.h"
#include "tools/conform/run/source.h"
#include "tools/conform/shrink/reproducer.h"
#include "tools/conform/shrink/shrinker.h"
#include "tools/scenes/catalog/source.h"
#include "tools/scenes/player/scene_errors.h"
#include "tools/scenes/text/writer.h"

enum { OUTPUT, PROGRAM, PROFILE, STRICT, DRIVER };

/* How a scene fared on the driver. */
typedef struct CutTrial {
    DrawStatus status;
    Finding finding;
} CutTrial;

typedef struct ShrinkRun {
    Scene *whole;
    Cut *cut;
    SourceOptions options;
    Source *source;
    Standard standard;
    CutTrial smallest; /* that fails */
} ShrinkRun;

static CutTrial try_cut(ShrinkRun *run, const Scene *part) {
    Sample sample;
    source_draw(run->source, part, &sample);
    CutTrial trial = {.status = sample.status};
    if (trial.status == DRAWN) {
        trial.finding = examine_cases(sample.lowering.meant, sample.scopes, &sample.picture,
                                      &run->standard, DETAIL_SUMMARY);
    } else {
        result_set(&trial.finding.result, draw_outcome(trial.status), "%s", sample.problem.text);
    }
    sample_free(&sample);
    return trial;
}

/* The outcome is not enough: under --strict a deviation fails as a wrong pixel does. */
static bool are_alike(const CutTrial *a, const CutTrial *b) {
    return a->status == b->status && a->finding.result.outcome == b->finding.result.outcome &&
           a->finding.gravest == b->finding.gravest;
}

static bool fails_alike(void *user, const Cut *cut, const Scene *part) {
    ShrinkRun *run = user;
    (void)cut;
    CutTrial trial = try_cut(run, part);
    const bool is_alike = are_alike(&trial, &run->smallest) && trial.finding.result.summary;
    result_free(is_alike ? &run->smallest.finding.result : &trial.finding.result);
    if (is_alike) {
        run->smallest = trial;
    }
    return is_alike;
}

static bool find_smallest(ShrinkRun *run, const char *name, Problem *problem) {
    run->source = source_open(&run->options, problem);
    if (!run->source || (!run->standard.has_profile && !source_measure(run->source, problem))) {
        return false;
    }
    source_print_driver(run->source, stderr);
    source_set_standard(run->source, &run->standard);
    run->smallest = try_cut(run, run->whole);
    const Result *first = &run->smallest.finding.result;
    if (!first->summary ||
        (first->outcome != OUTCOME_FAILED && first->outcome != OUTCOME_DEVIATES)) {
        return FAIL(problem, "%s: nothing to shrink: %s", name,
                    first->summary ? first->summary : "it passes");
    }
    fprintf(stderr, "%zu calls: %s\n", run->whole->call_count, first->summary);
    return shrink_cut(run->whole, run->cut, fails_alike, run) || fail_out_of_memory(problem);
}

static bool save_program(const ShrinkRun *run, const Scene *part, const char *path,
                         Problem *problem) {
    const Finding *finding = &run->smallest.finding;
    OutputFile file;
    if (!output_open(&file, path, &reproducer_file, problem)) {
        return false;
    }
    reproducer_write(part, driver_title(&source_artist(run->source)->description).text,
                     finding->result.summary, run->smallest.status == DRAWN ? finding : NULL,
                     file.stream);
    return output_commit(&file, problem);
}

static bool save_smallest(const ShrinkRun *run, const char *const *values, Problem *problem) {
    Scene *part = cut_apply(run->whole, run->cut, problem);
    if (!part) {
        return false;
    }
    fprintf(stderr, "%zu calls: %s\n", part->call_count, run->smallest.finding.result.summary);
    if (!values[OUTPUT]) {
        scene_write(part, stdout);
    }
    const bool fine = (!values[OUTPUT] || scene_save(part, values[OUTPUT], problem)) &&
                      (!values[PROGRAM] || save_program(run, part, values[PROGRAM], problem));
    scene_destroy(part);
    return fine;
}

static bool prepare(ShrinkRun *run, const Invocation *invocation, Problem *problem) {
    const char *const *values = invocation->values;
    if (!driver_options_read(&run->options, invocation, DRIVER, NULL, problem) ||
        !standard_read(&run->standard, values[PROFILE], values[STRICT], problem)) {
        return false;
    }
    run->whole = scene_open(invocation->operands[0], problem);
    if (!run->whole || (values[OUTPUT] && !output_check(values[OUTPUT], &scene_file, problem)) ||
        (values[PROGRAM] && !output_check(values[PROGRAM], &reproducer_file, problem))) {
        return false;
    }
    scene_errors_warn(invocation->operands[0], run->whole);
    run->cut = cut_create(run->whole);
    return run->cut || fail_out_of_memory(problem);
}

static int run_shrink(const Invocation *invocation) {
    ShrinkRun run = {0};
    Problem problem;
    const bool fine = prepare(&run, invocation, &problem) &&
                      find_smallest(&run, invocation->operands[0], &problem) &&
                      save_smallest(&run, invocation->values, &problem);
    source_close(run.source);
    result_free(&run.smallest.finding.result);
    free(run.cut);
    scene_destroy(run.whole);
    return fine ? STATUS_FINE : command_could_not_run(&problem);
}

const Command shrink_command = {
    .name = "shrink",
    .operands = "SCENE",
    .summary = "Cut a scene that fails on the system's driver to a minimal one.",
    .description = "The smaller scene fails in the same way: with wrong pixels, with a named\n"
                   "deviation, with a crash or with a hang.\n",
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
