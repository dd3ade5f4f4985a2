/* A report as JUnit XML: one testsuite, with a testcase for each entry. */
#ifndef TOOLS_COMMON_REPORT_JUNIT_H
#define TOOLS_COMMON_REPORT_JUNIT_H

#include "tools/common/report/results.h"

bool junit_remove(const Report *report, Problem *problem);
bool junit_save(const Report *report, Problem *problem);

#endif
