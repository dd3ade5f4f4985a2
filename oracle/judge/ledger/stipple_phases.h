/* What a line stipple lets through while its counter is in doubt (section 3.4.2). */
#ifndef ORACLE_JUDGE_LEDGER_STIPPLE_PHASES_H
#define ORACLE_JUDGE_LEDGER_STIPPLE_PHASES_H

#include <stdint.h>

#include "oracle/judge/range/comparison.h"

enum { LINE_STIPPLE_BITS = 16 };

typedef struct StipplePhases {
    int32_t repeat; /* 0 when there is no stipple */
    uint16_t pattern;
    bool of_edge;        /* of a polygon */
    int32_t first, last; /* the counter's least and greatest value, which may be negative */
    int32_t jitter;      /* how far it may stray at one place from the phase of the whole segment */
} StipplePhases;

static inline int32_t stipple_bit_at(int32_t counter, int32_t repeat) {
    return counter / repeat - (counter % repeat < 0);
}

static inline TestAnswer stipple_answer(StipplePhases phases) {
    if (phases.repeat == 0) {
        return (TestAnswer){.may_pass = true};
    }
    const int32_t first = stipple_bit_at(phases.first - phases.jitter, phases.repeat);
    const int32_t last = stipple_bit_at(phases.last + phases.jitter, phases.repeat);
    TestAnswer answer = {0};
    for (int32_t bit = first; bit <= last && bit < first + LINE_STIPPLE_BITS; bit++) {
        const bool is_set = phases.pattern >> (uint32_t)bit % LINE_STIPPLE_BITS & 1;
        answer.may_pass |= is_set;
        answer.may_fail |= !is_set;
    }
    return answer;
}

#endif
