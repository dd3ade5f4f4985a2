/* libm's logarithm and exponential, cut to where every machine agrees.
 *
 * Each takes its argument from a finite set and rounds the result to a grid. No true result lies
 * within LIBM_MARGIN of a tie of that rounding, as tests/oracle/test_transcendental.c shows for
 * all of them, so a libm that errs by less gives the same values as any other. */
#ifndef ORACLE_JUDGE_RANGE_TRANSCENDENTAL_H
#define ORACLE_JUDGE_RANGE_TRANSCENDENTAL_H

#include <math.h>

#include "oracle/judge/range/range.h"

/* Sixteen units in the last place of the greatest result. */
#define LIBM_MARGIN 0x1p-44

#define LOG2_STEP 0x1p-16
#define EXP_STEP 0x1p-18
/* Below this, the exponential rounds to 0. */
#define LEAST_EXPONENT (-14.0)

static inline double round_to_step(double x, double step) {
    return rint(x / step) * step;
}

/* x lies in [2^-30, 2^30]. The error is at most LOG2_STEP / 2. */
static inline double portable_log2(float x) {
    return round_to_step(log2((double)x), LOG2_STEP);
}

/* e^x, clamped to 1. The error is at most EXP_STEP. */
static inline double portable_exp(double x) {
    const double exponent = min_double(max_double(x, LEAST_EXPONENT), 0);
    return round_to_step(exp(round_to_step(exponent, EXP_STEP)), EXP_STEP);
}

#endif
