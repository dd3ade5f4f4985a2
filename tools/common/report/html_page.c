#include "tools/common/report/html_page.h"

#include "tools/common/report/escape.h"
#include "tools/common/report/groups.h"

static const char style[] =
#include "report.css.inc"
    ;
static const char script[] =
#include "report.js.inc"
    ;

static void write_element(FILE *stream, const char *tag, const char *text) {
    if (text) {
        fprintf(stream, "<%s>", tag);
        write_markup_text(stream, text);
        fprintf(stream, "</%s>\n", tag);
    }
}

static void write_panels(FILE *stream, const Report *report, const ReportEntry *entry) {
    fprintf(stream, "<div class=\"panels\" data-number=\"%zu\">\n", entry->number);
    for (int panel = 0; panel < PANEL_LOW; panel++) {
        const Picture *picture = &entry->result.panels[panel];
        fputs("<figure>", stream);
        write_element(stream, "figcaption", report->labels[panel]);
        if (picture->width) {
            fprintf(stream,
                    "<div class=\"view\"><img src=\"pictures/%zu-%d.png\" width=\"%d\" "
                    "height=\"%d\" loading=\"lazy\" alt=\"\"></div>",
                    entry->number, panel, picture->width, picture->height);
        }
        fputs("</figure>\n", stream);
    }
    fputs("</div>\n", stream);
}

static void write_totals(FILE *stream, const size_t *totals) {
    const char *separator = "";
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        if (totals[outcome]) {
            fprintf(stream, "%s%s: %zu", separator, outcome_name(outcome), totals[outcome]);
            separator = "; ";
        }
    }
}

/* The script reads the box and the name, to show which cell is which. */
static void write_case(FILE *stream, const CaseResult *one) {
    const char *outcome = outcome_name(one->outcome);
    fprintf(stream, "<li class=\"%s\" data-box=\"%d %d %d %d\"><b>%s</b> ", outcome, one->box.x0,
            one->box.y0, one->box.x1, one->box.y1, outcome);
    write_element(stream, "code", one->name);
    write_element(stream, "span", one->summary);
    write_element(stream, "em", one->cause);
    fputs("</li>\n", stream);
}

/* `label` may be NULL. */
static void write_cases(FILE *stream, const char *label, const Result *result) {
    size_t totals[OUTCOME_COUNT] = {0};
    result_count_cases(result, totals);
    fprintf(stream, "<details%s><summary>", result->outcome == OUTCOME_FAILED ? " open" : "");
    write_markup_text(stream, label ? label : "cases");
    fputs(" <small>", stream);
    write_totals(stream, totals);
    fputs("</small></summary><ul class=\"cases\">\n", stream);
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        for (size_t i = 0; i < result->case_count; i++) {
            if (result->cases[i].is_counted && result->cases[i].outcome == outcome) {
                write_case(stream, &result->cases[i]);
            }
        }
    }
    fputs("</ul></details>\n", stream);
}

static void write_entry(FILE *stream, const Report *report, const ReportEntry *entry) {
    const Result *result = &entry->result;
    const bool is_brief = result->outcome == OUTCOME_PASSED && !result->summary;
    if (is_brief && result->case_count <= 1) {
        write_element(stream, "li", entry->name);
        return;
    }
    fprintf(stream, "<li%s id=\"entry-%zu\">", is_brief ? "" : " class=\"entry\"", entry->number);
    write_element(stream, "h3", is_brief ? NULL : entry->name);
    write_element(stream, "p", result->summary);
    if (result_has_pictures(result)) {
        write_panels(stream, report, entry);
    }
    if (result->case_count > 1) {
        write_cases(stream, is_brief ? entry->name : NULL, result);
    }
    write_element(stream, "pre", result->details);
    fputs("</li>\n", stream);
}

static size_t entries_with(const Report *report, Outcome outcome) {
    return report->totals[outcome] + report->run_totals[outcome];
}

/* What is about the whole run comes first. */
static void write_section(FILE *stream, const Report *report, Outcome outcome) {
    fprintf(stream, "<section id=\"%s\"><h2>%s: %zu</h2><ul>\n", outcome_name(outcome),
            outcome_name(outcome), entries_with(report, outcome));
    for (int is_about_run = 1; is_about_run >= 0; is_about_run--) {
        for (size_t i = 0; i < report->count; i++) {
            const Result *result = &report->entries[i].result;
            if (result->outcome == outcome && result->is_about_run == is_about_run) {
                write_entry(stream, report, &report->entries[i]);
            }
        }
    }
    fputs("</ul></section>\n", stream);
}

static void write_group(FILE *stream, const CaseGroup *group) {
    fputs("<details><summary>", stream);
    write_markup_text(stream, case_group_title(group));
    fprintf(stream, " <small>%s", case_group_size(group).text);
    if (group->scene_count == 1) {
        fputs(" in ", stream);
        write_markup_text(stream, group->members->entry->name);
    }
    fputs("</small></summary><ul class=\"members\">\n", stream);
    for (const GroupMember *member = group->members; member < group->members + group->count;
         member++) {
        fprintf(stream, "<li><a href=\"#entry-%zu\">", member->entry->number);
        write_markup_text(stream, full_name(member->entry->name, member->name).text);
        fputs("</a></li>\n", stream);
    }
    fputs("</ul></details>\n", stream);
}

static void write_groups(FILE *stream, const Report *report, Outcome outcome, const char *title) {
    CaseGroups groups = case_groups_find(report->entries, report->count, outcome);
    if (groups.count > 0) {
        fprintf(stream, "<section class=\"%s\"><h2>%s</h2>\n", outcome_name(outcome), title);
        for (size_t i = 0; i < groups.count; i++) {
            write_group(stream, &groups.items[i]);
        }
        fputs("</section>\n", stream);
    }
    case_groups_free(&groups);
}

static void write_header(FILE *stream, const Report *report) {
    fputs("<header>", stream);
    write_element(stream, "h1", report->title);
    write_element(stream, "p", report->subject);
    fputs("<nav>", stream);
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        if (entries_with(report, outcome)) {
            fprintf(stream, "<a href=\"#%s\">%s: %zu</a>\n", outcome_name(outcome),
                    outcome_name(outcome), entries_with(report, outcome));
        }
    }
    fputs("</nav>", stream);
    if (report->tells_of_cases) {
        fputs("<p>By case, ", stream);
        write_totals(stream, report->case_totals);
        fputs("</p>\n", stream);
    }
    write_element(stream, "pre", report->preface);
    write_element(stream, "p", report->legend);
    fputs("</header>\n", stream);
}

void html_write_page(const Report *report, FILE *stream) {
    fputs("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width\">\n",
          stream);
    write_element(stream, "title", report->title);
    fprintf(stream, "<style>\n%s</style></head>\n<body data-origin=\"%s\">\n", style,
            report->rows_from_bottom ? "bottom" : "top");
    write_header(stream, report);
    if (report->tells_of_cases) {
        write_groups(stream, report, OUTCOME_FAILED, "failures by cause");
        write_groups(stream, report, OUTCOME_UNSUPPORTED, "features that the driver lacks");
    }
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        if (entries_with(report, outcome)) {
            write_section(stream, report, outcome);
        }
    }
    fprintf(stream, "<script>\n%s</script></body></html>\n", script);
}
