#include "tools/conform/campaign/campaign.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/judge/leeway/habits_text.h"
#include "tools/common/file/output.h"
#include "tools/common/report/report.h"
#include "tools/conform/campaign/assessor.h"
#include "tools/conform/campaign/pixel_totals.h"
#include "tools/conform/campaign/shortfalls.h"
#include "tools/conform/run/baseline_update.h"
#include "tools/conform/run/progress.h"
#include "tools/conform/run/source.h"

typedef struct Campaign {
    const CampaignPlan *plan;
    Source *source;
    DriverTitle title;
    char habits[sizeof(HabitsText) * 2]; /* as a table */
    Assessor assessor;
    Shortfalls shortfalls;
    Verdict total;
    Report report;
    Problem problem;
} Campaign;

/* Under a profile the habits play no part. */
static void tell_habits(Campaign *run) {
    FILE *table = fmemopen(run->habits, sizeof run->habits - 1, "w");
    if (!table) {
        return;
    }
    if (!run->assessor.standard.has_profile) {
        habits_print(&run->assessor.standard.habits, table);
    }
    fputc('\0', table);
    fclose(table);
    fputs(run->habits, stdout);
    run->report.preface = *run->habits ? run->habits : NULL;
}

/* A folder may hold several drivers' captures. */
static void follow_driver(Campaign *run, const Sample *sample) {
    source_set_standard(run->source, &run->assessor.standard);
    run->assessor.description = source_artist(run->source)->description;
    const DriverTitle title = driver_title(&run->assessor.description);
    if (!run->plan->picture && picture_is_capture(&sample->picture) &&
        strcmp(title.text, run->title.text) != 0) {
        run->title = title;
        run->report.subject = run->title.text;
        progress_erase();
        printf("captured on: %s\n", title.text);
        tell_habits(run);
    }
}

/* A lone picture has no totals to leave anything to. */
static void tell_all_of_picture(const Campaign *run, Finding *finding) {
    const HabitsText assumed =
        habits_assumed(&finding->verdict.habits, &run->assessor.standard.habits);
    finding->result.is_quiet = false;
    if (*assumed.text) {
        result_remark(&finding->result, "judged as a driver with %s", assumed.text);
    }
}

static bool judge_sample(Campaign *run, size_t index, Sample *sample, Result *result) {
    const SceneSelection *selection = &run->plan->selection;
    follow_driver(run, sample);
    Finding finding = assess_scene(&run->assessor, selection->scenes.names.items[index],
                                   selection->cases[index], sample);
    pixel_totals_add(&run->total, &finding.verdict, &run->assessor.standard.habits);
    if (run->plan->picture) {
        tell_all_of_picture(run, &finding);
    }
    *result = finding.result;
    const DriverHabits stated = habits_stated(&source_artist(run->source)->description);
    return shortfalls_note(&run->shortfalls, sample, &finding, &stated, &run->problem);
}

static bool try_scene(Campaign *run, size_t index, Result *result) {
    const CampaignPlan *plan = run->plan;
    Sample sample;
    bool fine = true;
    if (plan->picture) {
        source_load(run->source, plan->selection.scenes.names.items[index], plan->picture, &sample);
    } else {
        source_fetch(run->source, &plan->selection.scenes, index, &sample);
    }
    if (sample.status == DRAWN) {
        fine = judge_sample(run, index, &sample, result);
    } else if (plan->picture) {
        fine = FAIL(&run->problem, "%s", sample.problem.text);
    } else {
        result_set(result, draw_outcome(sample.status), "%s", sample.problem.text);
    }
    sample_free(&sample);
    return fine;
}

static bool add_result(void *user, const char *name, Result *result, Problem *problem) {
    Campaign *run = user;
    baseline_apply(&run->assessor.baseline, name, result);
    return report_add(&run->report, name, result, problem);
}

static bool try_scenes(Campaign *run) {
    const StringList *names = &run->plan->selection.scenes.names;
    Progress progress = progress_start(names->count);
    bool fine = true;
    for (size_t i = 0; fine && i < names->count; i++) {
        Result result = {0};
        progress_begin_scene(&progress, i, names->items[i]);
        fine = try_scene(run, i, &result);
        result.seconds = progress_end_scene(&progress);
        fine = fine && add_result(run, names->items[i], &result, &run->problem);
        result_free(&result);
    }
    return fine;
}

/* A capture brings its own driver and habits. */
static bool meet_driver(Campaign *run) {
    const CampaignPlan *plan = run->plan;
    run->source = source_open(&plan->source, &run->problem);
    if (!run->source || plan->picture || plan->source.kind == SOURCE_CAPTURES) {
        return run->source;
    }
    if (plan->source.kind == SOURCE_LIVE) {
        run->assessor.driver = run->source;
        source_print_driver(run->source, stdout);
        run->title = driver_title(&source_artist(run->source)->description);
        run->report.subject = run->title.text;
    }
    if (!run->assessor.standard.has_profile && !source_measure(run->source, &run->problem)) {
        return false;
    }
    source_set_standard(run->source, &run->assessor.standard);
    tell_habits(run);
    return true;
}

static bool has_entry(const Report *report, const char *name) {
    size_t i = 0;
    while (i < report->count && strcmp(report->entries[i].name, name) != 0) {
        i++;
    }
    return i < report->count;
}

/* That no case showed a shortfall means that it is gone only if they all had their say. */
static bool pass_absent_shortfalls(Campaign *run, const Baseline *baseline) {
    bool is_complete = run->plan->selection.is_whole_suite && !run->assessor.standard.has_profile;
    for (size_t i = 0; i < run->report.count; i++) {
        const Result *result = &run->report.entries[i].result;
        is_complete = is_complete && (result->is_about_run || result->case_count > 0);
    }
    bool fine = true;
    for (size_t i = 0; fine && is_complete && i < baseline->names.list.count; i++) {
        const char *name = baseline->names.list.items[i];
        Result result = {.outcome = OUTCOME_PASSED, .is_about_run = true};
        fine = !names_shortfall(name) || has_entry(&run->report, name) ||
               add_result(run, name, &result, &run->problem);
    }
    return fine;
}

/* When both are one file, what another shard has taken out of it meanwhile must stay out. */
static bool save_baseline(Campaign *run, const char *used, const char *path) {
    Baseline old = {0};
    const bool is_same = used && paths_are_one_file(used, path);
    const bool fine =
        (!file_is_of_kind(path, &baseline_file) || baseline_read(path, &old, &run->problem)) &&
        pass_absent_shortfalls(run, &old) &&
        baseline_save(path, is_same ? NULL : &run->assessor.baseline, &run->report, &run->problem);
    baseline_free(&old);
    return fine;
}

static bool sum_up(Campaign *run, const char *const *values) {
    const Assessor *assessor = &run->assessor;
    if (!shortfalls_tell(&run->shortfalls, assessor->standard.is_strict, add_result, run,
                         &run->problem) ||
        !pass_absent_shortfalls(run, &assessor->baseline) ||
        !baseline_tell_of_strays(&assessor->baseline, values[OPTION_BASELINE], &run->report,
                                 &run->problem)) {
        return false;
    }
    if (!run->plan->picture) {
        assessor_print_deviations(assessor);
        pixel_totals_print(&run->total, assessor->standard.has_profile);
    }
    return !values[OPTION_WRITE_BASELINE] ||
           save_baseline(run, values[OPTION_BASELINE], values[OPTION_WRITE_BASELINE]);
}

static bool prepare(Campaign *run, const char *const *values) {
    Assessor *assessor = &run->assessor;
    Problem *problem = &run->problem;
    assessor->wants_pictures = values[OPTION_REPORT] != NULL;
    assessor->diagnoser = diagnoser_create();
    return (assessor->diagnoser || fail_out_of_memory(problem)) &&
           standard_read(&assessor->standard, values[OPTION_PROFILE], values[OPTION_STRICT],
                         problem) &&
           (!values[OPTION_BASELINE] ||
            baseline_read(values[OPTION_BASELINE], &assessor->baseline, problem)) &&
           (!values[OPTION_WRITE_BASELINE] ||
            output_check(values[OPTION_WRITE_BASELINE], &baseline_file, problem));
}

int campaign_run(const CampaignPlan *plan, const Invocation *invocation, const Problem *refusal) {
    const char *const *values = invocation->values;
    Campaign run = {.plan = plan};
    run.report =
        examination_report(plan->title, plan->picture ? plan->picture : plan->source.folder,
                           values[OPTION_REPORT], values[OPTION_JUNIT]);
    run.report.lists_cases = values[OPTION_CASES] != NULL;
    const bool fine = report_begin(&run.report, &run.problem) &&
                      (!refusal || FAIL(&run.problem, "%s", refusal->text)) &&
                      prepare(&run, values) && meet_driver(&run) && try_scenes(&run) &&
                      sum_up(&run, values);
    source_close(run.source);
    diagnoser_destroy(run.assessor.diagnoser);
    baseline_free(&run.assessor.baseline);
    shortfalls_free(&run.shortfalls);
    return report_finish(&run.report, fine ? NULL : &run.problem);
}
