#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "tools/common/file/output.h"
#include "tools/common/file/path.h"
#include "tools/common/report/report.h"
#include "tools/conform/commands/commands.h"
#include "tools/conform/run/baseline.h"
#include "tools/conform/run/progress.h"
#include "tools/conform/run/selection.h"
#include "tools/conform/run/source.h"
#include "tools/conform/verdict/examine.h"

enum {
    LIST = SELECTION_OPTION_COUNT,
    REPORT,
    JUNIT,
    BASELINE,
    WRITE_BASELINE,
    PROFILE,
    STRICT,
    CAPTURES,
    DRIVER,
};

typedef struct ConformRun {
    SceneList selection;
    Baseline baseline;
    Standard standard;
    const char *captures; /* the folder that stands for the driver, or NULL */
    Source *source;
    DriverTitle title;
    Report report;
    Verdict total;
    Problem problem;
} ConformRun;

/* A folder of captures may hold several drivers' work. */
static void follow_driver(ConformRun *run) {
    source_set_standard(run->source, &run->standard);
    const DriverTitle title = driver_title(&source_artist(run->source)->description);
    if (run->captures && strcmp(title.text, run->title.text) != 0) {
        progress_erase();
        printf("captured on: %s\n", title.text);
    }
    run->title = title;
}

static void add_verdict(Verdict *total, const Verdict *verdict) {
    for (int status = 0; status < PIXEL_STATUS_COUNT; status++) {
        total->counts[status] += verdict->counts[status];
    }
    total->covered += verdict->covered;
    total->narrow += verdict->narrow;
    total->deviations |= verdict->deviations;
}

static Result try_scene(ConformRun *run, size_t index) {
    Sample sample;
    Finding finding = {0};
    source_fetch(run->source, &run->selection, index, &sample);
    if (sample.status == DRAWN) {
        follow_driver(run);
        finding =
            examine_cases(sample.lowering.meant, sample.scopes, &sample.picture, &run->standard,
                          run->report.folder ? DETAIL_PICTURES : DETAIL_EXPLANATION);
        remark_on_errors(sample.scene, &finding.result);
        add_verdict(&run->total, &finding.verdict);
    } else {
        result_set(&finding.result, draw_outcome(sample.status), "%s", sample.problem.text);
    }
    sample_free(&sample);
    return finding.result;
}

static bool try_scenes(ConformRun *run) {
    const StringList *names = &run->selection.names;
    Progress progress = progress_start(names->count);
    for (size_t i = 0; i < names->count; i++) {
        progress_begin_scene(&progress, i, names->items[i]);
        Result result = try_scene(run, i);
        result.seconds = progress_end_scene(&progress);
        baseline_apply(&run->baseline, names->items[i], &result);
        if (!report_add(&run->report, names->items[i], &result, &run->problem)) {
            return false;
        }
    }
    return true;
}

static bool try_source(ConformRun *run, const SourceOptions *options) {
    run->source = source_open(options, &run->problem);
    if (run->source && !run->captures) {
        source_print_driver(run->source, stdout);
        follow_driver(run);
    }
    const bool fine = run->source &&
                      (run->standard.has_profile || source_measure(run->source, &run->problem)) &&
                      try_scenes(run);
    source_close(run->source);
    return fine;
}

/* Rounded down, so that 100% means all. */
static void print_share(int64_t part, int64_t whole, const char *what) {
    if (whole > 0) {
        const int64_t thousandths = part * 100000 / whole;
        printf("%" PRId64 " of %" PRId64 " %s (%" PRId64 ".%03" PRId64 "%%)\n", part, whole, what,
               thousandths / 1000, thousandths % 1000);
    }
}

static void print_findings(const ConformRun *run) {
    const Verdict *total = &run->total;
    for (Deviation i = 0; i < DEVIATION_COUNT; i++) {
        if (total->deviations >> i & 1) {
            printf("%s: %s\n", deviation_name(i), deviation_summary(i));
        }
    }
    if (run->standard.has_profile) {
        const int64_t equal = total->counts[PIXEL_ALLOWED];
        print_share(equal, equal + total->counts[PIXEL_WRONG], "pixels equal the profile's");
    } else {
        print_share(total->narrow, total->covered,
                    "covered pixels allow at most two values a channel");
    }
}

/* When both are one file, what another shard has taken out of it meanwhile must stay out. */
static bool save_baseline(ConformRun *run, const char *const *values) {
    const bool is_same =
        values[BASELINE] && paths_are_one_file(values[BASELINE], values[WRITE_BASELINE]);
    return baseline_save(values[WRITE_BASELINE], is_same ? NULL : &run->baseline, &run->report,
                         &run->problem);
}

static bool run_selection(ConformRun *run, const Invocation *invocation) {
    const char *const *values = invocation->values;
    Problem *problem = &run->problem;
    SourceOptions options;
    if (!driver_options_read(&options, invocation, DRIVER, run->captures, problem) ||
        !standard_read(&run->standard, values[PROFILE], values[STRICT], problem) ||
        (values[BASELINE] && !baseline_read(values[BASELINE], &run->baseline, problem)) ||
        (values[WRITE_BASELINE] &&
         !output_check(values[WRITE_BASELINE], &baseline_file, problem))) {
        return false;
    }
    if (!try_source(run, &options)) {
        return false;
    }
    print_findings(run);
    return !values[WRITE_BASELINE] || save_baseline(run, values);
}

static int list_selection(const ConformRun *run) {
    for (size_t i = 0; i < run->selection.names.count; i++) {
        puts(run->selection.names.items[i]);
    }
    return STATUS_FINE;
}

static int run_conform(const Invocation *invocation) {
    const char *const *values = invocation->values;
    ConformRun run = {.captures = values[CAPTURES]};
    run.report =
        examination_report("spangl conform", run.title.text, values[REPORT], values[JUNIT]);
    const bool has_selection = selection_read(&run.selection, invocation, &run.problem);
    int status;
    if (values[LIST]) {
        status = has_selection ? list_selection(&run) : command_could_not_run(&run.problem);
    } else {
        const bool fine = report_begin(&run.report, &run.problem) && has_selection &&
                          run_selection(&run, invocation);
        status = report_finish(&run.report, fine ? NULL : &run.problem);
    }
    scene_list_free(&run.selection);
    baseline_free(&run.baseline);
    return status;
}

const Command conform_command = {
    .name = "conform",
    .operands = "[SCENE]...",
    .summary = "Judge the system's GL driver, pixel by pixel.",
    .description =
        "A SCENE is a scene file, a folder of them, or a name or a family from --list.\n"
        "With none, the built-in suite runs. A crash or a hang fails one scene, and the\n"
        "run goes on. EGL's own variables choose the driver.\n",
    .example = "GALLIUM_DRIVER=softpipe spangl conform --report report",
    .options =
        {
            SELECTION_OPTIONS,
            [LIST] = {"list", NULL, "print the scenes' names and stop", 0},
            [REPORT] = {"report", "DIR", "write an HTML report", 0},
            [JUNIT] = {"junit", "FILE", "write JUnit XML, with a testcase for each scene", 0},
            [BASELINE] = {"baseline", "FILE", "let the scenes that it names fail", 0},
            [WRITE_BASELINE] = {"write-baseline", "FILE",
                                "add this run's failures, and drop what it fixed", 0},
            [PROFILE] = PROFILE_OPTION,
            [STRICT] = STRICT_OPTION,
            [CAPTURES] = {"captures", "DIR", "judge stored captures instead of a driver", 0},
            DRIVER_OPTIONS(DRIVER),
        },
    .max_operands = ANY_NUMBER,
    .run = run_conform,
};
