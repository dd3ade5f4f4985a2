/* A choice of frames, as a user writes it: "1,10-12,100-" or "all". The first frame is 1. */
#ifndef TOOLS_GOLDEN_RUN_FRAME_LIST_H
#define TOOLS_GOLDEN_RUN_FRAME_LIST_H

#include <stdint.h>

#include "tools/common/basics/problem.h"

enum { FRAME_LIST_MAX_RANGES = 1024, FRAME_NO_END = INT32_MAX };

typedef struct FrameList {
    struct {
        int64_t first, last;
    } ranges[FRAME_LIST_MAX_RANGES];
    int count;
    int64_t last;     /* FRAME_NO_END when a range is open */
    int64_t required; /* the last frame that the list names */
} FrameList;

bool frame_list_parse(const char *text, FrameList *list, Problem *problem);
bool frame_list_has(const FrameList *list, int64_t frame);

#endif
