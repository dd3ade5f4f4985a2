/* The text of a report's index.html. */
#ifndef TOOLS_COMMON_REPORT_HTML_PAGE_H
#define TOOLS_COMMON_REPORT_HTML_PAGE_H

#include "tools/common/report/results.h"

void html_write_page(const Report *report, FILE *stream);

#endif
