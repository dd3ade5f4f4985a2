/* A list of the scenes and cases that are known to fail: a name on each line. A comment starts
 * with #, on a line of its own or after a name and a blank. */
#ifndef TOOLS_CONFORM_RUN_BASELINE_H
#define TOOLS_CONFORM_RUN_BASELINE_H

#include "tools/common/basics/string_list.h"
#include "tools/common/file/replacement.h"
#include "tools/common/report/results.h"

#define BASELINE_HEADER "# Known failures, for spangl conform --baseline."
#define BASELINE_BLANKS " \t"

extern const FileKind baseline_file;

/* All zeros is empty. */
typedef struct Baseline {
    StringList lines; /* without the blanks around them */
    StringSet names;
} Baseline;

/* Into an empty one, which must be freed even after a failure. */
bool baseline_read(const char *path, Baseline *baseline, Problem *problem);
void baseline_free(Baseline *baseline);

bool baseline_add_line(Baseline *baseline, const char *line, Problem *problem);
bool baseline_line_has_name(const char *line);

/* Adds each name that the line could stand for. */
bool baseline_line_names(StringSet *names, const char *line, Problem *problem);

/* By its own name, or by its scene's. */
bool baseline_excuses(const Baseline *baseline, const char *scene, const char *case_name);

/* Makes a listed failure a known one, and remarks on what is listed and fixed. A scene's cases
 * have been excused already, as they were examined. */
void baseline_apply(const Baseline *baseline, const char *name, Result *result);

/* Whether the run has shown that no line is needed for it. */
bool case_is_fixed(const CaseResult *result);
bool result_is_fixed(const Result *result);

/* Whether none of its cases was left out. */
bool result_is_whole(const Result *result);

/* Warns of each line that names no case of a scene that was judged. */
bool baseline_tell_of_strays(const Baseline *baseline, const char *path, const Report *report,
                             Problem *problem);

#endif
