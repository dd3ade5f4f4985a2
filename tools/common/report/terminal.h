/* A report as it is printed. */
#ifndef TOOLS_COMMON_REPORT_TERMINAL_H
#define TOOLS_COMMON_REPORT_TERMINAL_H

#include "tools/common/report/results.h"

/* The summary, a few of the failing cases, and the details of the first few failures. Call it
 * before the entry is in the totals. */
void terminal_print_entry(const Report *report, const ReportEntry *entry);

/* The failures by cause, the features that are lacking, and the totals. */
void terminal_print_end(const Report *report);

#endif
