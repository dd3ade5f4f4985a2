/* The patterns of --filter. One that matches some scene chooses among scenes, and any other among
 * their cases, so naming cases never changes what a scene's pattern does. */
#ifndef TOOLS_CONFORM_RUN_FILTER_H
#define TOOLS_CONFORM_RUN_FILTER_H

#include "tools/common/basics/problem.h"

enum { MAX_PATTERNS = 1024 };

typedef struct FilterPattern {
    const char *text; /* with any ! before it */
    bool matches_scene, matches_case;
} FilterPattern;

/* All zeros passes everything. */
typedef struct NameFilter {
    FilterPattern patterns[MAX_PATTERNS];
    int count;
} NameFilter;

/* The patterns point into the list, which is cut at its commas. */
bool filter_read(NameFilter *filter, char *list, Problem *problem);

/* Call it for every scene on offer, before the functions below. */
void filter_survey(NameFilter *filter, const char *scene);

/* Whether a pattern could match some of the scene's cases and not others. */
bool filter_needs_cases(const NameFilter *filter, const char *scene);

/* A name passes if it matches no pattern that starts with !, and one of the others if there are
 * any. `case_name` is empty for a whole scene. */
bool filter_passes(NameFilter *filter, const char *scene, const char *case_name);

/* Fails for a pattern that has matched nothing, since it is probably misspelt. */
bool filter_check_use(const NameFilter *filter, Problem *problem);

#endif
