/* What the per-fragment operations may make of a pixel (section 4.1). Coverage and each test are
 * yes, no or maybe, and a maybe forks the outcome. */
#ifndef ORACLE_JUDGE_LEDGER_PER_FRAGMENT_RANGE_H
#define ORACLE_JUDGE_LEDGER_PER_FRAGMENT_RANGE_H

#include "backend/draw_state.h"
#include "oracle/judge/ledger/outcome.h"
#include "oracle/judge/leeway/leeway.h"
#include "oracle/judge/range/color_choices.h"

/* A pixel is covered when the driver has made all of the decisions. */
typedef struct PossibleCoverage {
    bool possible;
    bool optional; /* even then it may not be */
    bool overlaps; /* under a deviation: it may be, whichever way they went */
    int32_t decision_count;
    Decision decisions[2];
} PossibleCoverage;

#define COVERAGE_CERTAIN ((PossibleCoverage){.possible = true})
#define COVERAGE_OPTIONAL ((PossibleCoverage){.possible = true, .optional = true})

static inline PossibleCoverage covered_when(Decision decision) {
    return (PossibleCoverage){.possible = true, .decision_count = 1, .decisions = {decision}};
}

typedef struct FragmentRange {
    PossibleCoverage coverage;
    DepthRange depth;
    ColorChoices colors;
} FragmentRange;

bool depth_test_may_pass(Compare func, DepthRange incoming, DepthRange stored);

/* Adds to `after` all that the fragment may turn `before` into. */
void fragment_outcomes(const DrawState *state, const FragmentRange *fragment, PixelOutcome before,
                       const Leeway *leeway, OutcomeSet *after);

#endif
