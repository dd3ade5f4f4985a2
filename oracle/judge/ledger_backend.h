/* Plays a drawing onto a ledger. What the judge does not know leaves its pixels unjudged. */
#ifndef ORACLE_JUDGE_LEDGER_BACKEND_H
#define ORACLE_JUDGE_LEDGER_BACKEND_H

#include "oracle/judge/drawing.h"
#include "oracle/judge/ledger/ledger.h"

/* Makes a new ledger that keeps track of at least that scope. False when
 * the drawing fails or memory runs out. Free the ledger either way. */
bool ledger_play(Ledger *ledger, const Drawing *drawing, Leeway leeway, LedgerScope scope);

/* Whether any texel comes from pixels that were drawn, as a replay that tracks none finds. */
bool drawing_reads_back(const Drawing *drawing, Leeway leeway);

#endif
