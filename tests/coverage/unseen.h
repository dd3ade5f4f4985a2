/* The calls and mutations that no case can show. docs/reference/suite.md gives each group's reason.
 */
#ifndef TESTS_COVERAGE_UNSEEN_H
#define TESTS_COVERAGE_UNSEEN_H

#include <stddef.h>

enum { MAX_UNSEEN_GROUPS = 32 };

typedef struct UnseenGroup {
    const char *name;
    const char
        *pattern; /* for a mutation's words, or a call's name and enums; see below for NULL */
} UnseenGroup;

extern const UnseenGroup unseen_groups[];
extern const size_t unseen_group_count;

/* The last has no pattern: it is for a mutant that might read memory that no scene supplies. */
static inline const UnseenGroup *unsafe_group(void) {
    return &unseen_groups[unseen_group_count - 1];
}

/* The first that fits, or NULL. */
const UnseenGroup *unseen_group_of(const char *words);

#endif
