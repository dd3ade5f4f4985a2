#include "tools/common/report/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/growable.h"
#include "tools/common/basics/command.h"
#include "tools/common/report/html.h"
#include "tools/common/report/junit.h"
#include "tools/common/report/terminal.h"

bool report_begin(const Report *report, Problem *problem) {
    const bool junit_is_gone = !report->junit_path || junit_remove(report, problem);
    return (!report->folder || html_remove(report, problem)) && junit_is_gone;
}

static void keep_sizes_alone(Result *result) {
    for (Picture *panel = result->panels; panel < result->panels + PANEL_COUNT; panel++) {
        const Picture size = {.width = panel->width, .height = panel->height};
        picture_free(panel);
        *panel = size;
    }
}

static void count_entry(Report *report, const Result *result) {
    if (result->is_about_run) {
        report->run_totals[result->outcome]++;
    } else {
        report->totals[result->outcome]++;
        result_count_cases(result, report->case_totals);
    }
}

bool report_add(Report *report, const char *name, Result *result, Problem *problem) {
    ReportEntry entry = {strdup(name), *result, report->count};
    *result = (Result){0};
    ReportEntry *entries =
        grow(report->entries, &report->capacity, report->count + 1, sizeof entry);
    report->entries = entries ? entries : report->entries;
    if (entry.name) {
        terminal_print_entry(report, &entry);
    }
    const bool fine = entries && entry.name
                          ? !report->folder || html_save_pictures(report, &entry, problem)
                          : fail_out_of_memory(problem);
    if (!fine) {
        free(entry.name);
        result_free(&entry.result);
        return false;
    }
    keep_sizes_alone(&entry.result);
    report->entries[report->count++] = entry;
    count_entry(report, &entry.result);
    return true;
}

static int exit_status(const Report *report) {
    const size_t *totals = report->totals;
    if (totals[OUTCOME_UNSUPPORTED] && totals[OUTCOME_UNSUPPORTED] == outcomes_sum(totals)) {
        Problem problem;
        problem_set(&problem,
                    "nothing was judged: every case needs a feature that the driver lacks");
        fflush(stdout);
        return command_could_not_run(&problem);
    }
    if (totals[OUTCOME_ERROR]) {
        return STATUS_COULD_NOT_RUN;
    }
    if (totals[OUTCOME_FAILED] || report->run_totals[OUTCOME_FAILED]) {
        return STATUS_DIFFERENT;
    }
    return totals[OUTCOME_UNJUDGED] ? STATUS_COULD_NOT_RUN : STATUS_FINE;
}

static int publish(const Report *report) {
    Problem problem;
    terminal_print_end(report);
    if ((report->junit_path && !junit_save(report, &problem)) ||
        (report->folder && !html_save_index(report, &problem))) {
        return command_could_not_run(&problem);
    }
    if (report->folder) {
        printf("report: %s/index.html\n", report->folder);
    }
    return exit_status(report);
}

int report_finish(Report *report, const Problem *stopped) {
    const int status = stopped ? command_could_not_run(stopped) : publish(report);
    for (size_t i = 0; i < report->count; i++) {
        free(report->entries[i].name);
        result_free(&report->entries[i].result);
    }
    free(report->entries);
    return status;
}
