/* The calls and mutations that no case can show. docs/reference/suite.md gives each group's reason. */
#ifndef TESTS_COVERAGE_UNSEEN_H
#define TESTS_COVERAGE_UNSEEN_H

#include <stddef.h>

enum { MAX_UNSEEN_GROUPS = 32 };

typedef struct UnseenGroup {
    const char *name;
    const char *pattern; /* for a mutation's words, or a call's name and enums */
} UnseenGroup;

extern const UnseenGroup unseen_groups[];
extern const size_t unseen_group_count;

/* The first that fits, or NULL. */
const UnseenGroup *unseen_group_of(const char *words);

#endif
