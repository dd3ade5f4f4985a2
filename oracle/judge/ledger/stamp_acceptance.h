/* Holds a picture against what a ledger demands of several pixels together. */
#ifndef ORACLE_JUDGE_LEDGER_STAMP_ACCEPTANCE_H
#define ORACLE_JUDGE_LEDGER_STAMP_ACCEPTANCE_H

#include "oracle/judge/ledger/ledger.h"

/* Sets `rejected` for more cells. An appeal hears nothing else, so they are all those that rule out
 * any way of meeting a stamp that cannot be met. */
void reject_broken_stamps(const Ledger *ledger, const uint32_t *picture, bool *rejected);

#endif
