/* Section 3.5.4 does not give the order of an outline's edges. The closing one may come first or
 * last, which shows only where it meets another. */
#ifndef ORACLE_JUDGE_FIGURE_EDGE_ORDER_H
#define ORACLE_JUDGE_FIGURE_EDGE_ORDER_H

#include "oracle/judge/figure/silhouette.h"

static inline bool is_early_edge(const Figure *edge) {
    return edge->turn & 1;
}

/* Whether a closing edge may make the fragment in this turn. If so, makes the coverage say when. */
bool takes_turn(const Figure *edge, int32_t x, int32_t y, PossibleCoverage *coverage);

#endif
