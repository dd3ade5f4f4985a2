#include "tools/golden/run/frame_list.h"

#include <stdlib.h>
#include <string.h>

#include "tools/common/basics/integer.h"

static bool parse_frame(const char *text, int64_t low, int64_t *frame, Problem *problem) {
    return parse_integer(text, "a frame in --frames", low, FRAME_NO_END - 1, frame, problem);
}

static int64_t later(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static bool add_range(char *text, FrameList *list, Problem *problem) {
    if (list->count == FRAME_LIST_MAX_RANGES) {
        return FAIL(problem, "--frames takes at most %d ranges", FRAME_LIST_MAX_RANGES);
    }
    const char *first_text = strsep(&text, "-");
    int64_t first, last = FRAME_NO_END;
    if (!parse_frame(first_text, 1, &first, problem) ||
        (text && *text && !parse_frame(text, first, &last, problem))) {
        return false;
    }
    last = text ? last : first;
    list->ranges[list->count].first = first;
    list->ranges[list->count++].last = last;
    list->last = later(list->last, last);
    list->required = later(list->required, last == FRAME_NO_END ? first : last);
    return true;
}

bool frame_list_parse(const char *text, FrameList *list, Problem *problem) {
    *list = (FrameList){0};
    char *copy = strdup(strcmp(text, "all") == 0 ? "1-" : text);
    bool parsed = copy || fail_out_of_memory(problem);
    for (char *rest = copy; parsed && rest;) {
        parsed = add_range(strsep(&rest, ","), list, problem);
    }
    free(copy);
    return parsed;
}

bool frame_list_has(const FrameList *list, int64_t frame) {
    for (int i = 0; i < list->count; i++) {
        if (list->ranges[i].first <= frame && frame <= list->ranges[i].last) {
            return true;
        }
    }
    return false;
}
