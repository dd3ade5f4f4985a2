/* The ways in which real drivers are known to mishandle state. The judge sees only what is drawn,
 * so each is told by the suite's cases that show it. docs/reference/suite.md reads each against the
 * text. */
#ifndef TOOLS_CONFORM_VERDICT_CASE_DEVIATION_H
#define TOOLS_CONFORM_VERDICT_CASE_DEVIATION_H

#include <stddef.h>

typedef struct CaseDeviation {
    const char *name;
    const char *driver; /* a pattern for its GL_RENDERER, a comma and its GL_VERSION */
    const char *cases;  /* a pattern for their full names */
    const char *summary;
} CaseDeviation;

enum { MAX_CASE_DEVIATIONS = 64 };

extern const CaseDeviation case_deviations[];
extern const size_t case_deviation_count;

/* The one that this driver is known to show in this case, or NULL. */
const CaseDeviation *case_deviation_find(const char *renderer, const char *version,
                                         const char *full_case_name);

#endif
