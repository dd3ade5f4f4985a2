#include "tools/common/report/groups.h"

#include <stdlib.h>
#include <string.h>

/* Counts them, and stores them too unless `members` is NULL. A scene with no picture, such as one
 * that crashed, is one case whose summary is its cause. */
static size_t gather(const ReportEntry *entries, size_t count, Outcome outcome,
                     GroupMember *members) {
    size_t found = 0;
    for (const ReportEntry *entry = entries; entry < entries + count; entry++) {
        const Result *result = &entry->result;
        for (size_t i = 0; !result->is_about_run && i < result_case_count(result); i++) {
            const CaseResult one = result_case(result, i);
            if (one.is_counted && one.outcome == outcome && members) {
                members[found] = (GroupMember){entry, one.name, one.cause, one.is_symptom, found};
            }
            found += one.is_counted && one.outcome == outcome;
        }
    }
    return found;
}

static int compare_sizes(size_t a, size_t b) {
    return (a > b) - (a < b);
}

static int compare_causes(const GroupMember *a, const GroupMember *b) {
    if (a->cause && b->cause) {
        return strcmp(a->cause, b->cause);
    }
    return a->cause || b->cause ? !a->cause - !b->cause
                                : compare_sizes(a->entry->number, b->entry->number);
}

static int compare_members(const void *first, const void *second) {
    const GroupMember *a = first;
    const GroupMember *b = second;
    return compare_causes(a, b) ? compare_causes(a, b) : compare_sizes(a->order, b->order);
}

static int vagueness(const CaseGroup *group) {
    return group->members->cause ? group->members->is_symptom : 2;
}

static int compare_groups(const void *first, const void *second) {
    const CaseGroup *a = first;
    const CaseGroup *b = second;
    if (vagueness(a) != vagueness(b)) {
        return vagueness(a) - vagueness(b);
    }
    return a->count != b->count ? compare_sizes(b->count, a->count)
                                : compare_sizes(a->members->order, b->members->order);
}

static void cut_into_groups(CaseGroups *groups) {
    for (size_t i = 0; i < groups->member_count; i++) {
        const GroupMember *member = &groups->members[i];
        if (i == 0 || compare_causes(member - 1, member) != 0) {
            groups->items[groups->count++] = (CaseGroup){.members = member};
        }
        CaseGroup *group = &groups->items[groups->count - 1];
        group->scene_count += group->count == 0 || member[-1].entry != member->entry;
        group->count++;
    }
}

CaseGroups case_groups_find(const ReportEntry *entries, size_t count, Outcome outcome) {
    const size_t found = gather(entries, count, outcome, NULL);
    CaseGroups groups = {
        .items = calloc(found + 1, sizeof *groups.items),
        .members = calloc(found + 1, sizeof *groups.members),
    };
    if (groups.items && groups.members) {
        groups.member_count = gather(entries, count, outcome, groups.members);
        qsort(groups.members, groups.member_count, sizeof *groups.members, compare_members);
        cut_into_groups(&groups);
        qsort(groups.items, groups.count, sizeof *groups.items, compare_groups);
    }
    return groups;
}

void case_groups_free(CaseGroups *groups) {
    free(groups->items);
    free(groups->members);
    *groups = (CaseGroups){0};
}

GroupSize case_group_size(const CaseGroup *group) {
    GroupSize size;
    if (group->scene_count > 1) {
        snprintf(size.text, sizeof size.text, "%zu cases in %zu scenes", group->count,
                 group->scene_count);
    } else {
        snprintf(size.text, sizeof size.text, "%zu case%s", group->count, plural(group->count));
    }
    return size;
}

const char *case_group_title(const CaseGroup *group) {
    return group->members->cause ? group->members->cause : "no cause found";
}
