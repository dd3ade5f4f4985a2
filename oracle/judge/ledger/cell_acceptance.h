/* Holds one pixel of a picture against its cell. */
#ifndef ORACLE_JUDGE_LEDGER_CELL_ACCEPTANCE_H
#define ORACLE_JUDGE_LEDGER_CELL_ACCEPTANCE_H

#include "oracle/judge/ledger/ledger.h"

/* The outcomes that made either of these decisions are left out. 0 is no decision. */
typedef struct RuledOut {
    Decision decisions[2];
} RuledOut;

static inline bool is_ruled_out(const PixelOutcome *outcome, RuledOut ruled_out) {
    const Decision *decisions = ruled_out.decisions;
    return (decisions[0] && outcome_has_decided(outcome, decisions[0])) ||
           (decisions[1] && outcome_has_decided(outcome, decisions[1]));
}

/* For a wanted pixel. */
static inline bool cell_allows(const Ledger *ledger, int32_t x, int32_t y, const uint32_t *picture,
                               RuledOut ruled_out) {
    const Cell *cell = &ledger->cells[ledger_index(ledger, x, y)];
    const uint32_t pixel =
        pixel_in_levels(&ledger->leeway.buffer, picture[(ptrdiff_t)y * ledger->scope.width + x]);
    const uint32_t hidden = ledger->leeway.habits.hides_alpha ? ALPHA_BYTE : 0;
    for (int32_t i = 0; i < cell->count; i++) {
        const PixelOutcome *outcome = &cell_outcomes(cell)[i];
        if (outcome_allows(outcome, (pixel & ~hidden) | (outcome->low & hidden)) &&
            !is_ruled_out(outcome, ruled_out)) {
            return true;
        }
    }
    return cell->unknown & BUFFER_COLOR;
}

#endif
