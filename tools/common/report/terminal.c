#include "tools/common/report/terminal.h"

#include <string.h>

#include "tools/common/report/groups.h"

enum {
    PRINTED_DETAILS = 3, /* failures of a run */
    PRINTED_NAMES = 3,   /* cases of a cause in one scene */
    SCENE_CAUSES = 3,
    RUN_CAUSES = 40,
    LINE_WIDTH = 100,
};

static void print_names(const CaseGroup *group) {
    for (size_t i = 0; i < group->count && i < PRINTED_NAMES; i++) {
        const GroupMember *member = &group->members[i];
        printf("%s%s", i ? ", " : "", full_name(member->entry->name, member->name).text);
    }
    if (group->count > PRINTED_NAMES) {
        printf(" and %zu more", group->count - PRINTED_NAMES);
    }
}

static void print_rest(const CaseGroups *groups, size_t printed, const char *indent) {
    size_t cases = 0;
    for (size_t i = printed; i < groups->count; i++) {
        cases += groups->items[i].count;
    }
    if (cases > 0) {
        printf("%sand %zu more case%s\n", indent, cases, plural(cases));
    }
}

static void print_failing_cases(const ReportEntry *entry) {
    CaseGroups groups = case_groups_find(entry, 1, OUTCOME_FAILED);
    for (size_t i = 0; i < groups.count && i < SCENE_CAUSES; i++) {
        const char *cause = groups.items[i].members->cause;
        printf("    ");
        print_names(&groups.items[i]);
        printf("%s%s\n", cause ? ": " : "", cause ? cause : "");
    }
    print_rest(&groups, SCENE_CAUSES, "    ");
    case_groups_free(&groups);
}

static void print_every_case(const ReportEntry *entry) {
    for (size_t i = 0; i < entry->result.case_count; i++) {
        const CaseResult *one = &entry->result.cases[i];
        if (one->is_counted) {
            printf("%-8s %s\n", outcome_name(one->outcome), case_line(entry->name, one).text);
        }
    }
}

static void print_details(const char *details) {
    for (const char *line = details; line && *line; line += *line == '\n') {
        const int length = (int)strcspn(line, "\n");
        printf("    %.*s\n", length, line);
        line += length;
    }
}

void terminal_print_entry(const Report *report, const ReportEntry *entry) {
    const Result *result = &entry->result;
    const bool has_named_cases = result->case_count > 1;
    const bool is_case = report->lists_cases && !has_named_cases;
    if (result->summary && (!result->is_quiet || is_case)) {
        printf("%-8s ", outcome_name(result->outcome));
        print_about(stdout, entry->name, result->summary);
    } else if (is_case) {
        printf("%-8s %s\n", outcome_name(result->outcome), entry->name);
    }
    if (has_named_cases) {
        (report->lists_cases ? print_every_case : print_failing_cases)(entry);
    }
    if (result->outcome == OUTCOME_FAILED && report->totals[OUTCOME_FAILED] < PRINTED_DETAILS) {
        print_details(result->details);
    }
}

/* A lone failure has been told in full already. */
static void print_causes(const Report *report) {
    CaseGroups groups = case_groups_find(report->entries, report->count, OUTCOME_FAILED);
    if (groups.member_count > 1) {
        printf("failures by cause:\n");
        for (size_t i = 0; i < groups.count && i < RUN_CAUSES; i++) {
            const CaseGroup *group = &groups.items[i];
            printf("  %s: %s; see %s\n", case_group_size(group).text, case_group_title(group),
                   full_name(group->members->entry->name, group->members->name).text);
        }
        print_rest(&groups, RUN_CAUSES, "  ");
    }
    case_groups_free(&groups);
}

static void print_lacks(const Report *report) {
    CaseGroups groups = case_groups_find(report->entries, report->count, OUTCOME_UNSUPPORTED);
    size_t column = LINE_WIDTH;
    if (groups.count > 0) {
        printf("unsupported cases, by the feature that the driver lacks:");
    }
    for (size_t i = 0; i < groups.count; i++) {
        char item[LINE_WIDTH];
        snprintf(item, sizeof item, " %s: %zu%s", case_group_title(&groups.items[i]),
                 groups.items[i].count, i + 1 < groups.count ? "," : "\n");
        if (column + strlen(item) >= LINE_WIDTH) {
            printf("\n ");
            column = 1;
        }
        fputs(item, stdout);
        column += strlen(item);
    }
    case_groups_free(&groups);
}

static void print_totals(const size_t *totals, const char *what) {
    printf("%zu of %zu %spassed", totals[OUTCOME_PASSED], outcomes_sum(totals), what);
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        if (outcome != OUTCOME_PASSED && totals[outcome]) {
            printf("; %s: %zu", outcome_name(outcome), totals[outcome]);
        }
    }
}

/* So that a run whose scenes all pass does not fail without a word. */
static void print_run_failures(const Report *report) {
    const char *separator = "; failed for the whole run: ";
    for (const ReportEntry *entry = report->entries; entry < report->entries + report->count;
         entry++) {
        if (entry->result.is_about_run && entry->result.outcome == OUTCOME_FAILED) {
            printf("%s%s", separator, entry->name);
            separator = ", ";
        }
    }
}

void terminal_print_end(const Report *report) {
    if (report->tells_of_cases) {
        print_causes(report);
        print_lacks(report);
    }
    if (outcomes_sum(report->case_totals) > outcomes_sum(report->totals)) {
        print_totals(report->case_totals, "cases ");
        printf("\n");
    }
    print_totals(report->totals, "");
    print_run_failures(report);
    printf("\n");
}
