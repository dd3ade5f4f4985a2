/* What `diff`, `conform` and `check` find: a result for each scene or pair of pictures. */
#ifndef TOOLS_COMMON_REPORT_RESULTS_H
#define TOOLS_COMMON_REPORT_RESULTS_H

#include "tools/common/picture/picture.h"

/* In the order that the HTML report lists them. */
typedef enum {
    OUTCOME_FAILED,
    OUTCOME_ERROR,    /* could not be tried */
    OUTCOME_UNJUDGED, /* nothing is wrong, but some pixels could not be judged */
    OUTCOME_KNOWN,    /* one of the above, and in the baseline */
    OUTCOME_DEVIATES, /* only a named deviation explains it */
    OUTCOME_PASSED,
    OUTCOME_COUNT,
} Outcome;

/* The first three are shown. The range appears only among the values under the cursor. */
enum { PANEL_FIRST, PANEL_SECOND, PANEL_MAP, PANEL_LOW, PANEL_HIGH, PANEL_COUNT };

/* One scene, or one pair of pictures. All zeros has nothing to free. */
typedef struct Result {
    Outcome outcome;
    char *summary; /* one line, or NULL */
    char *details; /* any number of lines, or NULL */
    double seconds;
    Picture panels[PANEL_COUNT]; /* any may be absent */
} Result;

/* Sets the outcome and the summary. The summary stays NULL if memory runs out. */
__attribute__((format(printf, 3, 4))) void result_set(Result *result, Outcome outcome,
                                                      const char *format, ...);

/* Adds to the summary, and leaves the outcome. */
__attribute__((format(printf, 2, 3))) void result_remark(Result *result, const char *format, ...);

void result_free(Result *result);

/* A word or two in lower case. */
const char *outcome_name(Outcome outcome);

typedef struct ReportEntry {
    char *name;
    Result result; /* its panels have been saved, and keep only their sizes */
    size_t number; /* in the order of adding; it names the entry's files */
} ReportEntry;

/* Set the first group of fields and leave the rest zero. */
typedef struct Report {
    const char *title, *subject;
    const char *labels[PANEL_LOW];
    const char *legend;     /* of the map */
    bool rows_from_bottom;  /* how the cursor's position is given */
    const char *folder;     /* for the HTML report, or NULL */
    const char *junit_path; /* or NULL */

    ReportEntry *entries;
    size_t count, capacity;
    size_t totals[OUTCOME_COUNT];
} Report;

#endif
