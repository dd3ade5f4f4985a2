#include "oracle/judge/ledger/stamp_acceptance.h"

#include "backend/scalar.h"
#include "oracle/judge/ledger/cell_acceptance.h"

enum { MAX_COUNTER = 1 << 30 };

/* Whether the pixel needs the decision. One that is wrong by itself says nothing of it.
 */
static bool cell_needs(const Ledger *ledger, int32_t x, int32_t y, const uint32_t *picture,
                       Decision decision) {
    return ledger_wants(ledger, x, y) && !cell_allows(ledger, x, y, picture, decision) &&
           cell_allows(ledger, x, y, picture, FINGERPRINT_NONE);
}

/* Whether the picture can show a stamp with just these pixels drawn. */
static bool stamp_fits(const Ledger *ledger, const Stamp *stamp, Box drawn,
                       const uint32_t *picture) {
    const Box box = ledger_clip(ledger, stamp->candidates);
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            const bool inside = x >= drawn.x0 && x < drawn.x1 && y >= drawn.y0 && y < drawn.y1;
            const Decision ruled_out = inside ? opposite(stamp->drawn) : stamp->drawn;
            if (cell_needs(ledger, x, y, picture, ruled_out)) {
                return false;
            }
        }
    }
    return true;
}

static bool stamp_may_be_absent(const Ledger *ledger, const Stamp *stamp, const uint32_t *picture) {
    return stamp_fits(ledger, stamp, (Box){0}, picture);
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
    return stamp->optional && stamp_may_be_absent(ledger, stamp, picture);
}

/* A picture that is being held against a ledger. */
typedef struct StampTrial {
    const Ledger *ledger;
    const uint32_t *picture;
    bool *rejected;
    const Stamp *end; /* of the ledger's */
} StampTrial;

static void reject_stamp(const StampTrial *trial, const Stamp *stamp) {
    const Ledger *ledger = trial->ledger;
    const Box box = ledger_clip(ledger, stamp->candidates);
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            trial->rejected[ledger_index(ledger, x, y)] = ledger_wants(ledger, x, y);
        }
    }
}

/* `phase` counts from the first that is possible. */
static bool column_fits(const StampTrial *trial, const Stamp *column, int32_t phase) {
    StipplePhases at = column->stipple;
    at.last = at.first += phase;
    const TestAnswer drawn = stipple_answer(at);
    return (drawn.may_fail && stamp_may_be_absent(trial->ledger, column, trial->picture)) ||
           (drawn.may_pass && stamp_is_possible(trial->ledger, column, trial->picture));
}

/* A point, a column, or the columns of a stippled segment. */
typedef struct StampSpan {
    const Stamp *first, *end;
} StampSpan;

static StampSpan columns_from(const StampTrial *trial, const Stamp *first) {
    const Stamp *end = first + 1;
    while (first->stipple.repeat > 0 && end < trial->end && end->kind == STAMP_RECTANGLE &&
           end->drawn == first->drawn) {
        end++;
    }
    return (StampSpan){first, end};
}

static int32_t last_phase_of(const Stamp *column) {
    return column->stipple.last - column->stipple.first;
}

static bool any_phase_fits(const StampTrial *trial, StampSpan columns, int32_t first,
                           int32_t last) {
    last = min_int(last, first + LINE_STIPPLE_BITS * columns.first->stipple.repeat);
    for (int32_t phase = first; phase <= last; phase++) {
        const Stamp *column = columns.first;
        while (column < columns.end && column_fits(trial, column, phase)) {
            column++;
        }
        if (column == columns.end) {
            return true;
        }
    }
    return false;
}

static void reject_columns(const StampTrial *trial, StampSpan columns) {
    for (const Stamp *column = columns.first; column < columns.end; column++) {
        int32_t phase = 0;
        while (phase <= last_phase_of(column) && column_fits(trial, column, phase)) {
            phase++;
        }
        if (column->kind == STAMP_RECTANGLE && phase <= last_phase_of(column)) {
            reject_stamp(trial, column);
        }
    }
}

/* The edge's columns are open to a whole period, and to the doubt about where it begins. */
static StampSpan columns_of_edge(const StampTrial *trial, const Stamp *edge) {
    const Stamp *next = edge + 1;
    const bool has_columns = next < trial->end && next->kind == STAMP_RECTANGLE &&
                             next->stipple.repeat > 0 && next->stipple.of_edge;
    return has_columns ? columns_from(trial, next) : (StampSpan){next, next};
}

/* Whether the counter may be reset at one edge of an outline, and run on round the others. */
static bool outline_fits(const StampTrial *trial, StampSpan outline, const Stamp *start) {
    int32_t least = 0, most = 0;
    const Stamp *edge = start;
    do {
        const StampSpan columns = columns_of_edge(trial, edge);
        if (columns.first < columns.end) {
            const int32_t period = LINE_STIPPLE_BITS * columns.first->stipple.repeat;
            const int32_t doubt = last_phase_of(columns.first) - period;
            if (!any_phase_fits(trial, columns, least, most + doubt)) {
                return false;
            }
        }
        least += edge->stipple.first;
        most += edge->stipple.last;
        edge = columns.end < outline.end ? columns.end : outline.first;
    } while (edge != start && most < MAX_COUNTER);
    return true;
}

static void try_outline(const StampTrial *trial, const Stamp *first) {
    StampSpan outline = {first, first};
    bool is_indeterminate = false;
    do {
        is_indeterminate |= outline.end->optional;
        outline.end = columns_of_edge(trial, outline.end).end;
    } while (outline.end < trial->end && outline.end->kind == STAMP_EDGE);
    for (const Stamp *edge = first; edge < outline.end; edge = columns_of_edge(trial, edge).end) {
        if (is_indeterminate || outline_fits(trial, outline, edge)) {
            return;
        }
    }
    reject_columns(trial, outline);
}

/* Whether no pixel needs another place. If it `rejects`, it rejects each that does. */
static bool place_fits(const StampTrial *trial, const Stamp *stamp, Decision place, bool rejects) {
    const Box box = ledger_clip(trial->ledger, stamp->candidates);
    bool fits = true;
    for (int32_t y = box.y0; y < box.y1 && (fits || rejects); y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (cell_needs(trial->ledger, x, y, trial->picture, opposite(place))) {
                fits = false;
                trial->rejected[ledger_index(trial->ledger, x, y)] |= rejects;
            }
        }
    }
    return fits;
}

static void try_places(const StampTrial *trial, const Stamp *stamp) {
    for (int i = 0; i < stamp->place_count; i++) {
        if (place_fits(trial, stamp, stamp->places[i], false)) {
            return;
        }
    }
    for (int i = 0; i < stamp->place_count; i++) {
        place_fits(trial, stamp, stamp->places[i], true);
    }
}

void reject_broken_stamps(const Ledger *ledger, const uint32_t *picture, bool *rejected) {
    if (ledger->stamp_count == 0) {
        return;
    }
    StampTrial trial = {ledger, picture, .end = ledger->stamps + ledger->stamp_count};
    trial.rejected = rejected;
    for (const Stamp *stamp = ledger->stamps; stamp < trial.end;) {
        StampSpan span = {stamp, stamp + 1};
        if (stamp->kind == STAMP_PLACE) {
            try_places(&trial, stamp);
        } else if (stamp->kind == STAMP_FIRST_EDGE) {
            try_outline(&trial, stamp);
        } else if (stamp->kind == STAMP_RECTANGLE) {
            span = columns_from(&trial, stamp);
            if (!any_phase_fits(&trial, span, 0, last_phase_of(stamp))) {
                reject_columns(&trial, span);
            }
        }
        stamp = span.end;
    }
}
