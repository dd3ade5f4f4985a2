#include "tools/common/report/results.h"

#include <stdarg.h>
#include <stdlib.h>

FullName full_name(const char *scene, const char *case_name) {
    FullName name;
    snprintf(name.text, sizeof name.text, "%s%s%s", scene, *case_name ? "/" : "", case_name);
    return name;
}

void result_set(Result *result, Outcome outcome, const char *format, ...) {
    char *summary;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&summary, format, arguments);
    va_end(arguments);
    free(result->summary);
    result->summary = length < 0 ? NULL : summary;
    result->outcome = outcome;
}

void result_remark(Result *result, const char *format, ...) {
    char remark[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(remark, sizeof remark, format, arguments);
    va_end(arguments);
    const char *summary = result->summary;
    result_set(result, result->outcome, "%s%s%s", summary ? summary : "", summary ? "; " : "",
               remark);
    result->is_quiet = false;
}

void result_free(Result *result) {
    free(result->summary);
    free(result->details);
    for (size_t i = 0; i < result->case_count; i++) {
        free(result->cases[i].name);
        free(result->cases[i].summary);
        free(result->cases[i].cause);
    }
    free(result->cases);
    for (int i = 0; i < PANEL_COUNT; i++) {
        picture_free(&result->panels[i]);
    }
    *result = (Result){0};
}

CaseResult result_case(const Result *result, size_t index) {
    if (result->case_count) {
        return result->cases[index];
    }
    static char no_name[1];
    return (CaseResult){.name = no_name,
                        .is_run = true,
                        .is_counted = true,
                        .outcome = result->outcome,
                        .cause = result->summary};
}

void result_count_cases(const Result *result, size_t totals[OUTCOME_COUNT]) {
    for (size_t i = 0; i < result_case_count(result); i++) {
        totals[result_case(result, i).outcome] += result_case(result, i).is_counted;
    }
}

size_t outcomes_sum(const size_t totals[OUTCOME_COUNT]) {
    size_t sum = 0;
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        sum += totals[outcome];
    }
    return sum;
}

CaseLine case_line(const char *scene, const CaseResult *result) {
    const char *joint = result->summary ? "; " : ": ";
    CaseLine line;
    snprintf(line.text, sizeof line.text, "%s%s%s%s%s", full_name(scene, result->name).text,
             result->summary ? ": " : "", result->summary ? result->summary : "",
             !result->cause                           ? ""
             : result->outcome == OUTCOME_UNSUPPORTED ? ": needs "
                                                      : joint,
             result->cause ? result->cause : "");
    return line;
}

const char *outcome_name(Outcome outcome) {
    static const char *const names[OUTCOME_COUNT] = {
        [OUTCOME_FAILED] = "failed",       [OUTCOME_ERROR] = "error",
        [OUTCOME_UNJUDGED] = "unjudged",   [OUTCOME_KNOWN] = "known",
        [OUTCOME_DEVIATES] = "deviates",   [OUTCOME_PASSED] = "passed",
        [OUTCOME_IMPRECISE] = "imprecise", [OUTCOME_UNSUPPORTED] = "unsupported",
    };
    return names[outcome];
}
