/* A report as a folder that a browser opens with no server: index.html, and pictures/. */
#ifndef TOOLS_COMMON_REPORT_HTML_H
#define TOOLS_COMMON_REPORT_HTML_H

#include "tools/common/report/results.h"

/* Removes the page and its pictures, and nothing else that is in the folder. */
bool html_remove(const Report *report, Problem *problem);

/* Call it for each entry while its panels have their pixels. */
bool html_save_pictures(const Report *report, const ReportEntry *entry, Problem *problem);

bool html_save_index(const Report *report, Problem *problem);

#endif
