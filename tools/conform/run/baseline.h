/* A list of the scenes that are known to fail: a name on each line, and lines that start with #. */
#ifndef TOOLS_CONFORM_RUN_BASELINE_H
#define TOOLS_CONFORM_RUN_BASELINE_H

#include "tools/common/file/path.h"
#include "tools/common/file/replacement.h"
#include "tools/common/report/report.h"

extern const FileKind baseline_file;

/* Appends each line to the list, without the blanks around it. */
bool baseline_read(const char *path, StringList *lines, Problem *problem);

/* Makes a listed failure a known one, and remarks on a listed scene that passes. */
void baseline_apply(const StringList *lines, const char *name, Result *result);

/* Brings the file up to date with the report: its failures are added, and its passes are taken
 * out. Comments stay. So do the other scenes, from the file and from `used`,
 * which is NULL or another baseline. */
bool baseline_save(const char *path, const StringList *used, const Report *report,
                   Problem *problem);

#endif
