/* Enters a figure in the ledger, as a driver with its habits sees the figure. */
#ifndef ORACLE_JUDGE_FIGURE_FIGURE_H
#define ORACLE_JUDGE_FIGURE_FIGURE_H

#include "backend/figure.h"
#include "oracle/judge/ledger/ledger.h"

/* The figure's values are finite, and the judge knows all of the state. */
void enter_known_figure(Ledger *ledger, const DrawState *state, const Figure *figure);

#endif
