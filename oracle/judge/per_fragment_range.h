/* What the per-fragment operations may make of a pixel (section 4.1). Coverage and each test are
 * yes, no or maybe, and a maybe forks the outcome. */
#ifndef ORACLE_JUDGE_PER_FRAGMENT_RANGE_H
#define ORACLE_JUDGE_PER_FRAGMENT_RANGE_H

#include "oracle/judge/footprint.h"

typedef struct FragmentRange {
    Coverage coverage;
    DepthRange depth;
    Choices colors;
} FragmentRange;

/* Adds to `after` all that the fragment may turn `before` into. */
void fragment_outcomes(const DrawState *state, const FragmentRange *fragment, Outcome before,
                       const Leeway *leeway, OutcomeSet *after);

/* Changes the bytes of an outcome's colour that are set in the mask. */
void outcome_write_color(Outcome *outcome, ColorRange bytes, uint32_t mask);

#endif
