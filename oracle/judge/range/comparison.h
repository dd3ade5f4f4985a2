/* The eight comparison functions, on ranges. */
#ifndef ORACLE_JUDGE_RANGE_COMPARISON_H
#define ORACLE_JUDGE_RANGE_COMPARISON_H

#include <stdbool.h>

#include "backend/compare.h"
#include "oracle/judge/range/range.h"

typedef struct TestAnswer {
    bool may_pass, may_fail;
} TestAnswer;

/* How one value stands to another. */
typedef struct Relations {
    bool less, equal, greater;
} Relations;

/* Sections 3.8.14 and 4.1.4 to 4.1.6 give the eight functions the same meanings. */
static const Relations PASSES_WHEN[] = {
    [COMPARE_NEVER] = {0},
    [COMPARE_ALWAYS] = {.less = true, .equal = true, .greater = true},
    [COMPARE_LESS] = {.less = true},
    [COMPARE_LEQUAL] = {.less = true, .equal = true},
    [COMPARE_EQUAL] = {.equal = true},
    [COMPARE_GEQUAL] = {.equal = true, .greater = true},
    [COMPARE_GREATER] = {.greater = true},
    [COMPARE_NOTEQUAL] = {.less = true, .greater = true},
};

static inline TestAnswer compare_ranges(Compare func, Range incoming, Range stored) {
    const Relations passes = PASSES_WHEN[func];
    const bool less = incoming.low<stored.high, greater = incoming.high> stored.low;
    const bool equal = incoming.low <= stored.high && stored.low <= incoming.high;
    return (TestAnswer){
        .may_pass = (less && passes.less) || (equal && passes.equal) || (greater && passes.greater),
        .may_fail =
            (less && !passes.less) || (equal && !passes.equal) || (greater && !passes.greater),
    };
}

#endif
