/* Cases with one outcome, gathered by their cause. */
#ifndef TOOLS_COMMON_REPORT_GROUPS_H
#define TOOLS_COMMON_REPORT_GROUPS_H

#include "tools/common/report/results.h"

typedef struct GroupMember {
    const ReportEntry *entry;
    const char *name;  /* within the scene; empty for a scene that has one case or no picture */
    const char *cause; /* or NULL */
    bool is_symptom;
    size_t order; /* in the run */
} GroupMember;

/* Its members share a cause, or else have none and share a scene. */
typedef struct CaseGroup {
    const GroupMember *members; /* in the order of the run */
    size_t count, scene_count;
} CaseGroup;

/* It points into the entries. */
typedef struct CaseGroups {
    CaseGroup *items; /* explanations, then symptoms, then the rest; each the largest first */
    size_t count;
    GroupMember *members;
    size_t member_count;
} CaseGroups;

/* Of the scenes among the entries. There are none when memory runs out. */
CaseGroups case_groups_find(const ReportEntry *entries, size_t count, Outcome outcome);
void case_groups_free(CaseGroups *groups);

typedef struct GroupSize {
    char text[64];
} GroupSize;

/* "1 case", "12 cases" or "12 cases in 3 scenes". */
GroupSize case_group_size(const CaseGroup *group);

/* What the members share, in words. */
const char *case_group_title(const CaseGroup *group);

#endif
