/* Lists of strings, which own their copies. All zeros is empty. */
#ifndef TOOLS_COMMON_BASICS_STRING_LIST_H
#define TOOLS_COMMON_BASICS_STRING_LIST_H

#include <stddef.h>

#include "tools/common/basics/problem.h"

typedef struct StringList {
    char **items;
    size_t count, capacity;
} StringList;

bool string_list_add(StringList *list, const char *text, Problem *problem);

/* Into strcmp()'s order. */
void string_list_sort(StringList *list);

void string_list_free(StringList *list);

/* A list that holds no string twice, and finds one in logarithmic time. */
typedef struct StringSet {
    StringList list; /* in the order of adding; it may be read and sorted */
    void *tree;      /* for tsearch(), of the list's strings */
} StringSet;

/* Does nothing when the set has the string. */
bool string_set_add(StringSet *set, const char *text, Problem *problem);

bool string_set_has(const StringSet *set, const char *text);
void string_set_free(StringSet *set);

#endif
