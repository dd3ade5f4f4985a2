#include "tools/common/report/junit.h"

#include "tools/common/file/output.h"
#include "tools/common/report/escape.h"

static const FileKind junit_file = {"a JUnit report", .mark = "<testsuite"};

bool junit_remove(const Report *report, Problem *problem) {
    return output_remove(report->junit_path, &junit_file, problem);
}

static void write_attribute(FILE *stream, const char *name, const char *value) {
    fprintf(stream, " %s=\"", name);
    write_markup_text(stream, value);
    fputc('"', stream);
}

/* The cases that give the scene its outcome. */
static void write_cases(FILE *stream, const ReportEntry *entry) {
    const Result *result = &entry->result;
    for (size_t i = 0; result->case_count > 1 && i < result->case_count; i++) {
        if (result->cases[i].is_counted && result->cases[i].outcome == result->outcome) {
            write_markup_text(stream, case_line(entry->name, &result->cases[i]).text);
            fputc('\n', stream);
        }
    }
}

static void write_outcome(FILE *stream, const ReportEntry *entry) {
    static const char *const elements[OUTCOME_COUNT] = {
        [OUTCOME_FAILED] = "failure",      [OUTCOME_ERROR] = "error",
        [OUTCOME_UNJUDGED] = "skipped",    [OUTCOME_KNOWN] = "skipped",
        [OUTCOME_UNSUPPORTED] = "skipped",
    };
    const Result *result = &entry->result;
    const char *element = elements[result->outcome];
    if (element) {
        fprintf(stream, "<%s", element);
        write_attribute(stream, "message", result->summary);
        fputc('>', stream);
        write_cases(stream, entry);
        write_markup_text(stream, result->details);
        fprintf(stream, "</%s>", element);
    } else if (result->summary) {
        fputs("<system-out>", stream);
        write_markup_text(stream, result->summary);
        fputs("</system-out>", stream);
    }
}

/* What is about the whole run is a testcase only when it fails, or would without the baseline. */
static void write_testcase(FILE *stream, const Report *report, const ReportEntry *entry) {
    if (entry->result.is_about_run && !outcome_is_failure(entry->result.outcome)) {
        return;
    }
    fputs("    <testcase", stream);
    write_attribute(stream, "classname", report->title);
    write_attribute(stream, "name", entry->name);
    fprintf(stream, " time=\"%.3f\">", entry->result.seconds);
    write_outcome(stream, entry);
    fputs("</testcase>\n", stream);
}

static void write_suite(FILE *stream, const Report *report) {
    const size_t *totals = report->totals;
    const size_t failed = report->run_totals[OUTCOME_FAILED];
    const size_t known = report->run_totals[OUTCOME_KNOWN];
    double seconds = 0;
    for (size_t i = 0; i < report->count; i++) {
        seconds += report->entries[i].result.seconds;
    }
    fputs("  <testsuite", stream);
    write_attribute(stream, "name", report->title);
    fprintf(stream,
            " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\" time=\"%.3f\">\n",
            outcomes_sum(totals) + failed + known, totals[OUTCOME_FAILED] + failed,
            totals[OUTCOME_ERROR],
            totals[OUTCOME_UNJUDGED] + totals[OUTCOME_KNOWN] + totals[OUTCOME_UNSUPPORTED] + known,
            seconds);
    fputs("    <properties><property name=\"subject\"", stream);
    write_attribute(stream, "value", report->subject);
    fputs("/></properties>\n", stream);
    for (size_t i = 0; i < report->count; i++) {
        write_testcase(stream, report, &report->entries[i]);
    }
    fputs("  </testsuite>\n", stream);
}

bool junit_save(const Report *report, Problem *problem) {
    OutputFile file;
    if (!output_open(&file, report->junit_path, &junit_file, problem)) {
        return false;
    }
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n", file.stream);
    write_suite(file.stream, report);
    fputs("</testsuites>\n", file.stream);
    return output_commit(&file, problem);
}
