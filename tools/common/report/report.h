/* Gives results as they come: on the terminal, as static HTML and as JUnit XML. */
#ifndef TOOLS_COMMON_REPORT_REPORT_H
#define TOOLS_COMMON_REPORT_REPORT_H

#include "tools/common/report/results.h"

/* Removes the files of an earlier run, and fails if something else is in their place. Call it
 * first, once the inputs are protected, and even if the run cannot go on. */
bool report_begin(const Report *report, Problem *problem);

/* Prints the result and saves the pictures. It takes
 * over the result, even when it fails. */
bool report_add(Report *report, const char *name, Result *result, Problem *problem);

/* Prints the totals and writes the files; or, given the problem that stopped the run, prints that
 * alone. Frees the entries, and returns the command's exit status. */
int report_finish(Report *report, const Problem *stopped);

#endif
