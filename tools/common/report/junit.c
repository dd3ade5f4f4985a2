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

static void write_outcome(FILE *stream, const Result *result) {
    static const char *const elements[OUTCOME_COUNT] = {
        [OUTCOME_FAILED] = "failure",
        [OUTCOME_ERROR] = "error",
        [OUTCOME_UNJUDGED] = "skipped",
        [OUTCOME_KNOWN] = "skipped",
    };
    const char *element = elements[result->outcome];
    if (element) {
        fprintf(stream, "<%s", element);
        write_attribute(stream, "message", result->summary);
        fputc('>', stream);
        write_markup_text(stream, result->details);
        fprintf(stream, "</%s>", element);
    } else if (result->summary) {
        fputs("<system-out>", stream);
        write_markup_text(stream, result->summary);
        fputs("</system-out>", stream);
    }
}

static void write_case(FILE *stream, const Report *report, const ReportEntry *entry) {
    fputs("    <testcase", stream);
    write_attribute(stream, "classname", report->title);
    write_attribute(stream, "name", entry->name);
    fprintf(stream, " time=\"%.3f\">", entry->result.seconds);
    write_outcome(stream, &entry->result);
    fputs("</testcase>\n", stream);
}

static void write_suite(FILE *stream, const Report *report) {
    const size_t *totals = report->totals;
    double seconds = 0;
    for (size_t i = 0; i < report->count; i++) {
        seconds += report->entries[i].result.seconds;
    }
    fputs("  <testsuite", stream);
    write_attribute(stream, "name", report->title);
    fprintf(stream,
            " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\" time=\"%.3f\">\n",
            report->count, totals[OUTCOME_FAILED], totals[OUTCOME_ERROR],
            totals[OUTCOME_UNJUDGED] + totals[OUTCOME_KNOWN], seconds);
    fputs("    <properties><property name=\"subject\"", stream);
    write_attribute(stream, "value", report->subject);
    fputs("/></properties>\n", stream);
    for (size_t i = 0; i < report->count; i++) {
        write_case(stream, report, &report->entries[i]);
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
