/* Every way in which a driver may rasterise a point, a line segment or a polygon (chapter 3). */
#ifndef ORACLE_JUDGE_FIGURE_RANGE_H
#define ORACLE_JUDGE_FIGURE_RANGE_H

#include "oracle/judge/ledger.h"
#include "raster/figure.h"

/* The figure's values are finite, and the judge knows all of the state. */
void ledger_draw_figure(Ledger *ledger, const DrawState *state, const Figure *figure);

#endif
