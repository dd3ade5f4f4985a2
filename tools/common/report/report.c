#include "tools/common/report/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/growable.h"
#include "tools/common/basics/command.h"
#include "tools/common/report/html.h"
#include "tools/common/report/junit.h"

enum { PRINTED_DETAILS = 3 };

bool report_begin(const Report *report, Problem *problem) {
    const bool junit_is_gone = !report->junit_path || junit_remove(report, problem);
    return (!report->folder || html_remove(report, problem)) && junit_is_gone;
}

static void print_result(const Report *report, const char *name, const Result *result) {
    if (result->summary) {
        printf("%-8s ", outcome_name(result->outcome));
        print_about(stdout, name, result->summary);
    }
    if (result->outcome != OUTCOME_FAILED || report->totals[OUTCOME_FAILED] >= PRINTED_DETAILS) {
        return;
    }
    for (const char *line = result->details; line && *line; line += *line == '\n') {
        const int length = (int)strcspn(line, "\n");
        printf("    %.*s\n", length, line);
        line += length;
    }
}

static void keep_sizes_alone(Result *result) {
    for (Picture *panel = result->panels; panel < result->panels + PANEL_COUNT; panel++) {
        const Picture size = {.width = panel->width, .height = panel->height};
        picture_free(panel);
        *panel = size;
    }
}

bool report_add(Report *report, const char *name, Result *result, Problem *problem) {
    print_result(report, name, result);
    ReportEntry entry = {strdup(name), *result, report->count};
    *result = (Result){0};
    ReportEntry *entries =
        grow(report->entries, &report->capacity, report->count + 1, sizeof entry);
    report->entries = entries ? entries : report->entries;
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
    report->totals[entry.result.outcome]++;
    return true;
}

static void print_totals(const Report *report) {
    printf("%zu of %zu passed", report->totals[OUTCOME_PASSED], report->count);
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        if (outcome != OUTCOME_PASSED && report->totals[outcome]) {
            printf("; %s: %zu", outcome_name(outcome), report->totals[outcome]);
        }
    }
    printf("\n");
}

static int publish(const Report *report) {
    Problem problem;
    print_totals(report);
    if ((report->junit_path && !junit_save(report, &problem)) ||
        (report->folder && !html_save_index(report, &problem))) {
        return command_could_not_run(&problem);
    }
    if (report->folder) {
        printf("report: %s/index.html\n", report->folder);
    }
    if (report->totals[OUTCOME_ERROR]) {
        return STATUS_COULD_NOT_RUN;
    }
    if (report->totals[OUTCOME_FAILED]) {
        return STATUS_DIFFERENT;
    }
    return report->totals[OUTCOME_UNJUDGED] ? STATUS_COULD_NOT_RUN : STATUS_FINE;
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
