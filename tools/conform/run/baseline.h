/* A list of the scenes that are known to fail: a name on each line. A comment starts with #, on a
 * line of its own or after a name and a blank. */
#ifndef TOOLS_CONFORM_RUN_BASELINE_H
#define TOOLS_CONFORM_RUN_BASELINE_H

#include "tools/common/basics/string_list.h"
#include "tools/common/file/replacement.h"
#include "tools/common/report/results.h"

extern const FileKind baseline_file;

/* All zeros is empty. */
typedef struct Baseline {
    StringList lines; /* without the blanks around them */
    StringSet names;
} Baseline;

/* Into an empty one, which must be freed even after a failure. */
bool baseline_read(const char *path, Baseline *baseline, Problem *problem);
void baseline_free(Baseline *baseline);

/* Makes a listed failure a known one, and remarks on a listed scene that passes. */
void baseline_apply(const Baseline *baseline, const char *name, Result *result);

/* Brings the file up to date with the report: its failures are added, and its passes are taken
 * out. Comments stay. So do the other scenes, from the file and from `used`,
 * which is NULL or another baseline. */
bool baseline_save(const char *path, const Baseline *used, const Report *report, Problem *problem);

#endif
