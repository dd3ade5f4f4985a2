/* Brings a baseline's file up to date with a run. */
#ifndef TOOLS_CONFORM_RUN_BASELINE_UPDATE_H
#define TOOLS_CONFORM_RUN_BASELINE_UPDATE_H

#include "tools/conform/run/baseline.h"

/* The report's failures are added, and its passes are taken out. Comments stay. So does what was
 * not run, from the file and from `used`, which is NULL or another baseline. */
bool baseline_save(const char *path, const Baseline *used, const Report *report, Problem *problem);

#endif
