#include "tools/common/basics/string_list.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/growable.h"

bool string_list_add(StringList *list, const char *text, Problem *problem) {
    char **items = grow(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items) {
        return fail_out_of_memory(problem);
    }
    list->items = items;
    items[list->count] = strdup(text);
    if (!items[list->count]) {
        return fail_out_of_memory(problem);
    }
    list->count++;
    return true;
}

static int compare_items(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void string_list_sort(StringList *list) {
    if (list->count > 0) {
        qsort(list->items, list->count, sizeof *list->items, compare_items);
    }
}

void string_list_free(StringList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i]);
    }
    free(list->items);
    *list = (StringList){0};
}

static int compare_strings(const void *a, const void *b) {
    return strcmp(a, b);
}

bool string_set_has(const StringSet *set, const char *text) {
    return tfind(text, &set->tree, compare_strings);
}

bool string_set_add(StringSet *set, const char *text, Problem *problem) {
    if (string_set_has(set, text)) {
        return true;
    }
    StringList *list = &set->list;
    return string_list_add(list, text, problem) &&
           (tsearch(list->items[list->count - 1], &set->tree, compare_strings) ||
            fail_out_of_memory(problem));
}

static void leave_to_the_list(void *string) {
    (void)string;
}

void string_set_free(StringSet *set) {
    tdestroy(set->tree, leave_to_the_list);
    set->tree = NULL;
    string_list_free(&set->list);
}
