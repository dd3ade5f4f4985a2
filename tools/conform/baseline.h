/* A list of the scenes that are known to fail: a name on each line, and lines that start with #. */
#ifndef TOOLS_CONFORM_BASELINE_H
#define TOOLS_CONFORM_BASELINE_H

#include "tools/file/path.h"
#include "tools/report/report.h"

/* Appends the names to the list. */
bool baseline_read(const char *path, PathList *names, Problem *problem);

/* Makes a listed failure a known one, and remarks on a listed scene that passes. */
void baseline_apply(const PathList *names, const char *name, Result *result);

/* Lists the report's failures, known or not. */
bool baseline_save(const char *path, const Report *report, Problem *problem);

#endif
