/* Holds a picture against a finished ledger. */
#ifndef ORACLE_JUDGE_LEDGER_ACCEPTANCE_H
#define ORACLE_JUDGE_LEDGER_ACCEPTANCE_H

#include "oracle/judge/ledger/ledger.h"

/* Sets `rejected` for each pixel that the ledger keeps track of and does not allow, and clears it
 * for the other cells. The picture is the whole target's. */
void ledger_reject(const Ledger *ledger, const uint32_t *picture, bool *rejected);

/* The least and the greatest value that each channel may have. */
ColorRange cell_hull(const Cell *cell);

/* Whether every channel has at most two values. */
bool cell_is_narrow(const Cell *cell, const ColorLevels *buffer);

#endif
