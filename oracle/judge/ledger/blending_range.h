/* The bytes that blending or a logic operation may store (sections 4.1.8 and 4.1.10). */
#ifndef ORACLE_JUDGE_LEDGER_BLENDING_RANGE_H
#define ORACLE_JUDGE_LEDGER_BLENDING_RANGE_H

#include "backend/draw_state.h"
#include "oracle/judge/leeway/leeway.h"
#include "oracle/judge/range/color_range.h"

/* `stored` and the result have whole bounds. The colour mask is left to the caller. */
ColorRange stored_range(const DrawState *state, ColorRange source, ColorRange stored,
                        const Leeway *leeway);

#endif
