/* Holds one pixel of a picture against its cell. */
#ifndef ORACLE_JUDGE_LEDGER_CELL_ACCEPTANCE_H
#define ORACLE_JUDGE_LEDGER_CELL_ACCEPTANCE_H

#include "oracle/judge/ledger/ledger.h"

/* For a wanted pixel. Leaves out the outcomes that made the decision, unless that is
 * FINGERPRINT_NONE. */
static inline bool cell_allows(const Ledger *ledger, int32_t x, int32_t y, const uint32_t *picture,
                               Decision ruled_out) {
    const Cell *cell = &ledger->cells[ledger_index(ledger, x, y)];
    const uint32_t pixel =
        pixel_in_levels(&ledger->leeway.buffer, picture[(ptrdiff_t)y * ledger->scope.width + x]);
    const uint32_t hidden = ledger->leeway.habits.hides_alpha ? ALPHA_BYTE : 0;
    for (int32_t i = 0; i < cell->count; i++) {
        const PixelOutcome *outcome = &cell_outcomes(cell)[i];
        if (outcome_allows(outcome, (pixel & ~hidden) | (outcome->low & hidden)) &&
            !(ruled_out && outcome_has_decided(outcome, ruled_out))) {
            return true;
        }
    }
    return cell->unknown & BUFFER_COLOR;
}

#endif
