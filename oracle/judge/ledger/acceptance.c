#include "oracle/judge/ledger/acceptance.h"

/* For a wanted pixel. Leaves out the outcomes that made the given decision. */
static bool cell_allows(const Ledger *ledger, int32_t x, int32_t y, const uint32_t *picture,
                        const Decision *ruled_out) {
    const Cell *cell = &ledger->cells[ledger_index(ledger, x, y)];
    const uint32_t pixel =
        pixel_in_levels(&ledger->leeway.buffer, picture[(ptrdiff_t)y * ledger->scope.width + x]);
    const uint32_t hidden = ledger->leeway.habits.hides_alpha ? ALPHA_BYTE : 0;
    for (int32_t i = 0; i < cell->count; i++) {
        const PixelOutcome *outcome = &cell_outcomes(cell)[i];
        if (outcome_allows(outcome, (pixel & ~hidden) | (outcome->low & hidden)) &&
            !(ruled_out && outcome_has_decided(outcome, *ruled_out))) {
            return true;
        }
    }
    return cell->unknown & BUFFER_COLOR;
}

/* Whether the picture can show a stamp with just these pixels drawn. A pixel that is wrong by
 * itself says nothing about that. */
static bool stamp_fits(const Ledger *ledger, const Stamp *stamp, Box drawn,
                       const uint32_t *picture) {
    const Box box = ledger_clip(ledger, stamp->candidates);
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            const bool inside = x >= drawn.x0 && x < drawn.x1 && y >= drawn.y0 && y < drawn.y1;
            const Decision ruled_out = inside ? opposite(stamp->drawn) : stamp->drawn;
            if (ledger_wants(ledger, x, y) && !cell_allows(ledger, x, y, picture, &ruled_out) &&
                cell_allows(ledger, x, y, picture, NULL)) {
                return false;
            }
        }
    }
    return true;
}

static bool stamp_is_possible(const Ledger *ledger, const Stamp *stamp, const uint32_t *picture) {
    const Box box = stamp->candidates;
    for (int32_t y = box.y0; y + stamp->height <= box.y1; y++) {
        for (int32_t x = box.x0; x + stamp->width <= box.x1; x++) {
            if (stamp_fits(ledger, stamp, (Box){x, y, x + stamp->width, y + stamp->height},
                           picture)) {
                return true;
            }
        }
    }
    return stamp->optional && stamp_fits(ledger, stamp, (Box){0}, picture);
}

void ledger_reject(const Ledger *ledger, const uint32_t *picture, bool *rejected) {
    const Box all = ledger->scope.box;
    for (int32_t y = all.y0; y < all.y1; y++) {
        for (int32_t x = all.x0; x < all.x1; x++) {
            rejected[ledger_index(ledger, x, y)] =
                ledger_wants(ledger, x, y) && !cell_allows(ledger, x, y, picture, NULL);
        }
    }
    for (size_t i = 0; i < ledger->stamp_count; i++) {
        if (stamp_is_possible(ledger, &ledger->stamps[i], picture)) {
            continue;
        }
        const Box box = ledger_clip(ledger, ledger->stamps[i].candidates);
        for (int32_t y = box.y0; y < box.y1; y++) {
            for (int32_t x = box.x0; x < box.x1; x++) {
                rejected[ledger_index(ledger, x, y)] = ledger_wants(ledger, x, y);
            }
        }
    }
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
