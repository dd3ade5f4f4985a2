/* What `diff`, `conform` and `check` find: a result for each scene or pair of pictures. */
#ifndef TOOLS_COMMON_REPORT_RESULTS_H
#define TOOLS_COMMON_REPORT_RESULTS_H

#include "backend/target.h"
#include "tools/common/picture/picture.h"

/* The gravest comes first. */
typedef enum {
    OUTCOME_FAILED,
    OUTCOME_ERROR,     /* could not be tried */
    OUTCOME_UNJUDGED,  /* nothing is wrong, but some pixels could not be judged */
    OUTCOME_KNOWN,     /* one of the above, and in the baseline */
    OUTCOME_DEVIATES,  /* only a named deviation explains it */
    OUTCOME_IMPRECISE, /* the right formula, coarsely */
    OUTCOME_PASSED,
    OUTCOME_UNSUPPORTED, /* it needs a feature that the driver lacks */
    OUTCOME_COUNT,
} Outcome;

/* The first three are shown. The range appears only among the values under the cursor. */
enum { PANEL_FIRST, PANEL_SECOND, PANEL_MAP, PANEL_LOW, PANEL_HIGH, PANEL_COUNT };

/* Whether a baseline is needed to excuse it. */
static inline bool outcome_is_failure(Outcome outcome) {
    return outcome == OUTCOME_FAILED || outcome == OUTCOME_UNJUDGED || outcome == OUTCOME_KNOWN;
}

/* One case of a scene. It owns its strings. */
typedef struct CaseResult {
    char *name;    /* within the scene; empty for a scene's only case */
    char *summary; /* one line on the pixels that are not allowed, or NULL when all are */
    char *cause;   /* equal for cases with one cause, or NULL; if unsupported, the feature */
    Box box;
    int32_t x, y; /* with a summary: the worst pixel, in window coordinates */
    Outcome outcome;
    bool is_run;     /* otherwise the user left it out, and the rest says nothing */
    bool is_counted; /* it was run, and is more than a right background to the other cases */
    bool is_symptom; /* the cause only describes the wrong pixels */
} CaseResult;

typedef struct FullName {
    char text[PATH_MAX + 128];
} FullName;

/* SCENE/CASE, or the scene's name when the case's is empty. */
FullName full_name(const char *scene, const char *case_name);

/* One scene, or one pair of pictures. All zeros has nothing to free. */
typedef struct Result {
    Outcome outcome;
    char *summary;     /* one line, or NULL */
    char *details;     /* any number of lines, or NULL */
    CaseResult *cases; /* as the scene orders them; none when there was no picture to judge */
    size_t case_count;
    bool is_quiet;     /* the terminal leaves its line out, since the run sums such results up */
    bool is_about_run; /* not a scene, but what several of them showed, such as a coarse stage */
    double seconds;
    Picture panels[PANEL_COUNT]; /* any may be absent */
} Result;

/* Sets the outcome and the summary. The summary stays NULL if memory runs out. */
__attribute__((format(printf, 3, 4))) void result_set(Result *result, Outcome outcome,
                                                      const char *format, ...);

/* Adds to the summary, and leaves the outcome. It is then no longer quiet. */
__attribute__((format(printf, 2, 3))) void result_remark(Result *result, const char *format, ...);

void result_free(Result *result);

static inline bool result_has_pictures(const Result *result) {
    return result->panels[PANEL_FIRST].width || result->panels[PANEL_SECOND].width;
}

/* These two take a result with no cases for one case, whose cause is the summary. */
static inline size_t result_case_count(const Result *result) {
    return result->case_count ? result->case_count : 1;
}

CaseResult result_case(const Result *result, size_t index);

/* Of the counted cases, adds one to `totals` at each one's outcome. */
void result_count_cases(const Result *result, size_t totals[OUTCOME_COUNT]);

size_t outcomes_sum(const size_t totals[OUTCOME_COUNT]);

typedef struct CaseLine {
    char text[PATH_MAX + 1024];
} CaseLine;

/* The case's full name and all that is known of it but its outcome, on one line. */
CaseLine case_line(const char *scene, const CaseResult *result);

static inline const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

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
    const char *preface;    /* lines for the top of the files, or NULL */
    bool tells_of_cases;    /* its entries are scenes */
    bool lists_cases;       /* the terminal gets a line for every case */

    ReportEntry *entries;
    size_t count, capacity;
    size_t totals[OUTCOME_COUNT];     /* of the entries that are not about the run */
    size_t run_totals[OUTCOME_COUNT]; /* of those that are */
    size_t case_totals[OUTCOME_COUNT];
} Report;

#endif
