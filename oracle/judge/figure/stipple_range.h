/* The values that the line stipple's counter may have (section 3.4.2). */
#ifndef ORACLE_JUDGE_FIGURE_STIPPLE_RANGE_H
#define ORACLE_JUDGE_FIGURE_STIPPLE_RANGE_H

#include "backend/figure.h"
#include "oracle/judge/ledger/ledger.h"

/* For every figure in turn, whether or not it can be seen. */
void advance_stipple(Ledger *ledger, const DrawState *state, const Figure *figure);

/* At a place that is `steps` fragments into the segment that was last advanced over. */
StipplePhases stipple_phases(const Ledger *ledger, const Figure *line, Range steps);

#endif
