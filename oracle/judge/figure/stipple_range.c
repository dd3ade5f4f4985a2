#include "oracle/judge/figure/stipple_range.h"

#include <math.h>

#include "oracle/judge/figure/edge_order.h"

/* The diamond-exit rule makes about as many fragments as the segment is long on its major axis, and
 * section 3.4.1 lets the number be off by one. */
#define COUNT_ERROR 1.5

static Range steps_of(const Figure *line, bool is_smooth) {
    const Vec4 way = line->vertices[1][SLOT_POSITION] - line->vertices[0][SLOT_POSITION];
    const double dx = fabsf(way[0]), dy = fabsf(way[1]);
    const double length = is_smooth ? sqrt(dx * dx + dy * dy) : max_double(dx, dy);
    return (Range){max_double(ceil(length - COUNT_ERROR), 0), floor(length + COUNT_ERROR)};
}

/* A driver may clip to the viewport, where the figures that come here need not have been. */
static bool is_indeterminate(const Figure *line) {
    return line->stipple_start == COUNTER_LOST || leaves_viewport(line);
}

static void announce_edge(Ledger *ledger, const Figure *edge, Range steps) {
    const Stamp stamp = {
        .kind = edge->stipple_start == COUNTER_RESTARTS ? STAMP_FIRST_EDGE : STAMP_EDGE,
        .optional = is_indeterminate(edge),
        .stipple = {.first = (int32_t)steps.low, .last = (int32_t)steps.high},
    };
    ledger_add_stamp(ledger, stamp);
}

void advance_stipple(Ledger *ledger, const DrawState *state, const Figure *figure) {
    if (figure->kind != FIGURE_LINE || figure->stipple_repeat == 0) {
        return;
    }
    const double period = LINE_STIPPLE_BITS * figure->stipple_repeat;
    const Range steps =
        range_clamp(steps_of(figure, state->auxiliary.kind == AUXILIARY_EDGES), 0, 4 * GUARD_BAND);
    Range start =
        figure->stipple_start == COUNTER_RESTARTS ? range_exactly(0) : ledger->stipple_end;
    if (figure->is_edge || is_indeterminate(figure) || start.high - start.low >= period) {
        start = (Range){0, period};
    }
    if (figure->is_edge && !is_early_edge(figure)) {
        announce_edge(ledger, figure, steps);
    }
    const double turns = floor(start.low / period) * period;
    start = ledger->stipple_start = (Range){start.low - turns, start.high - turns};
    ledger->stipple_end = (Range){start.low + steps.low, start.high + steps.high};
}

StipplePhases stipple_phases(const Ledger *ledger, const Figure *line, Range steps) {
    const Range start = ledger->stipple_start;
    return (StipplePhases){
        .pattern = (uint16_t)line->stipple_pattern,
        .of_edge = line->is_edge,
        .repeat = line->stipple_repeat,
        .first = (int32_t)(start.low + steps.low),
        .last = (int32_t)(start.high + steps.high),
    };
}
