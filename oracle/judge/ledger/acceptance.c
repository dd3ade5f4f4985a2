#include "oracle/judge/ledger/acceptance.h"

#include "oracle/judge/ledger/cell_acceptance.h"
#include "oracle/judge/ledger/stamp_acceptance.h"

void ledger_reject(const Ledger *ledger, const uint32_t *picture, bool *rejected) {
    const Box all = ledger->scope.box;
    for (int32_t y = all.y0; y < all.y1; y++) {
        for (int32_t x = all.x0; x < all.x1; x++) {
            rejected[ledger_index(ledger, x, y)] =
                ledger_wants(ledger, x, y) && !cell_allows(ledger, x, y, picture, FINGERPRINT_NONE);
        }
    }
    reject_broken_stamps(ledger, picture, rejected);
}

ColorRange cell_hull(const Cell *cell) {
    ColorRange hull = outcome_color(cell_outcomes(cell));
    for (int32_t i = 1; i < cell->count; i++) {
        hull = color_hull(hull, outcome_color(&cell_outcomes(cell)[i]));
    }
    return hull;
}

/* Two values can only be the least and the greatest. */
bool cell_is_narrow(const Cell *cell, const ColorLevels *buffer) {
    const ColorRange hull = levels_of_bytes(buffer, cell_hull(cell));
    IntChannels third = {0};
    for (int32_t i = 0; i < cell->count; i++) {
        const ColorRange color = levels_of_bytes(buffer, outcome_color(&cell_outcomes(cell)[i]));
        third |= (color.high > hull.low) & (color.low < hull.high) & (hull.high - hull.low > 1);
    }
    return !(third[RED] | third[GREEN] | third[BLUE] | third[ALPHA]);
}
