/* What the accumulation buffer may hold (section 4.2.4). */
#ifndef ORACLE_JUDGE_IMAGES_ACCUMULATION_RANGE_H
#define ORACLE_JUDGE_IMAGES_ACCUMULATION_RANGE_H

#include "oracle/judge/images/sheets.h"

typedef struct AccumulatedPixel AccumulatedPixel;

/* `*buffer` starts as NULL, and the caller frees it. It has the window ledger's pixels. */
void accumulate_ranges(Sheets *sheets, AccumulatedPixel **buffer, const Accumulation *accumulation);

#endif
