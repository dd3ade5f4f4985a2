/* Finds which deviations and imprecise stages explain the pixels that are not allowed. */
#ifndef ORACLE_JUDGE_APPEAL_H
#define ORACLE_JUDGE_APPEAL_H

#include "oracle/judge/hearing.h"
#include "oracle/judge/verdict.h"

/* The hearing wants the verdict's wrong pixels. Those that its granted causes explain get their
 * status and causes. Returns false when drawing fails or memory runs out. */
bool appeal(Hearing hearing, Verdict *verdict);

#endif
