#include "oracle/judge/ledger/ledger.h"

#include <stdlib.h>
#include <string.h>

#include "backend/scalar.h"
#include "base/growable.h"
#include "oracle/judge/leeway/rounding.h"

static void start_cell(Ledger *ledger, int32_t x, int32_t y) {
    Cell *cell = &ledger->cells[ledger_index(ledger, x, y)];
    cell->count = 1;
    cell->only.low = cell->only.high = ledger->leeway.buffer.lacks_alpha ? ALPHA_BYTE : 0;
    const Box box = ledger->reach;
    ledger->reach = (Box){min_int(box.x0, x), min_int(box.y0, y), max_int(box.x1, x + 1), y + 1};
}

bool ledger_init(Ledger *ledger, int32_t width, int32_t height, Leeway leeway, const bool *wanted) {
    *ledger = (Ledger){.width = width,
                       .height = height,
                       .leeway = leeway,
                       .wanted = wanted,
                       .reach = {width, height, 0, 0}};
    ledger->leeway.consulted = &ledger->consulted;
    ledger->consulted.habits = 1 << HABIT_COLOR_BITS | 1 << HABIT_SUBPIXEL_BITS;
    ledger->cells = calloc(ledger_size(ledger), sizeof *ledger->cells);
    for (int32_t y = 0; ledger->cells && y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            if (ledger_wants(ledger, x, y)) {
                start_cell(ledger, x, y);
            }
        }
    }
    return ledger->cells != NULL;
}

void ledger_free(Ledger *ledger) {
    for (size_t i = 0; ledger->cells && i < ledger_size(ledger); i++) {
        /* The pages of cells that were never wanted stay untouched. */
        if ((!ledger->wanted || ledger->wanted[i]) && ledger->cells[i].many) {
            free(ledger->cells[i].many);
        }
    }
    free(ledger->cells);
    free(ledger->stamps);
}

Box ledger_clip(const Ledger *ledger, Box box) {
    return box_intersect(box, ledger->reach);
}

bool ledger_wants_alone(const Ledger *ledger, int32_t x, int32_t y) {
    const Box around = ledger_clip(ledger, (Box){x - 1, y - 1, x + 2, y + 2});
    for (int32_t j = around.y0; j < around.y1; j++) {
        for (int32_t i = around.x0; i < around.x1; i++) {
            if (ledger_wants(ledger, i, j) != (i == x && j == y)) {
                return false;
            }
        }
    }
    return true;
}

static void lose_track(Ledger *ledger, Cell *cell, const char *feature) {
    cell->unknown = BUFFER_ALL;
    ledger->unjudged = ledger->unjudged ? ledger->unjudged : feature;
}

static void store(Ledger *ledger, Cell *cell, const OutcomeSet *set) {
    if (set->overflowed) {
        lose_track(ledger, cell, "a pixel with too many possible stencil values");
    }
    if (set->count <= 1) {
        if (cell->many) {
            free(cell->many);
            cell->many = NULL;
        }
        cell->only = set->outcome[0];
    } else {
        const size_t size = (size_t)set->count * sizeof *cell->many;
        PixelOutcome *many = realloc(cell->many, size);
        if (!many) {
            ledger->out_of_memory = true;
            return;
        }
        cell->many = memcpy(many, set->outcome, size);
    }
    cell->count = (uint8_t)set->count;
}

Fingerprint level_surface(float z) {
    return fingerprint_add(FINGERPRINT_START, (float)min_double(max_double(z, 0), 1));
}

DepthRange ledger_depth(const Ledger *ledger, Range z, Fingerprint source) {
    const double step = ledger->leeway.depth_step;
    /* The 1 turns the cast of the upper bound into a ceiling. */
    z = range_clamp((Range){z.low - step, z.high + step + 1}, 0, DEPTH_MAX);
    return (DepthRange){(uint32_t)z.low, (uint32_t)z.high, source};
}

static DepthRange cleared_depth(const Ledger *ledger, uint32_t depth) {
    if (depth == 0 || depth == DEPTH_MAX) {
        return (DepthRange){depth, depth, level_surface(depth == 0 ? 0 : 1)};
    }
    return ledger_depth(ledger, range_around(depth, 1), FINGERPRINT_NONE);
}

/* A driver may draw a clear that is scissored or masked, and then stores it as it does a fragment.
 */
static ColorRange cleared_color(const Ledger *ledger, const Clear *clear) {
    const Leeway *leeway = &ledger->leeway;
    const ColorRange color = color_clamp(color_exactly(vec_from_state(clear->unrounded_color)));
    const ColorRange bytes = buffered(leeway, HABIT_CLEAR, clear->dithers, color, ROUNDING_SLACK);
    const Box box = clear->bounds;
    if (clear->color_mask == UINT32_MAX && box.x1 - box.x0 == ledger->width &&
        box.y1 - box.y0 == ledger->height) {
        return bytes;
    }
    return color_hull(bytes, buffered(leeway, HABIT_STORE, clear->dithers, color, ROUNDING_SLACK));
}

/* A clear, as the changes that it makes to an outcome. */
typedef struct Wipe {
    ColorRange color;
    uint32_t color_mask;
    DepthRange depth;
    uint8_t stencil, stencil_mask;
    uint8_t whole_buffers;
} Wipe;

static void wipe_cell(Ledger *ledger, Cell *cell, const Wipe *wipe) {
    OutcomeSet after;
    outcomes_start(&after);
    for (int32_t i = 0; i < cell->count; i++) {
        PixelOutcome outcome = cell_outcomes(cell)[i];
        outcome_write_color(&outcome, wipe->color, wipe->color_mask);
        outcome.depth = wipe->whole_buffers & BUFFER_DEPTH ? wipe->depth : outcome.depth;
        outcome_write_stencil(&outcome, wipe->stencil, wipe->stencil_mask);
        outcomes_add(&after, &outcome);
    }
    store(ledger, cell, &after);
    cell->unknown &= (uint8_t)~wipe->whole_buffers;
}

void ledger_clear(Ledger *ledger, const Clear *clear) {
    Wipe wipe = {
        .color = cleared_color(ledger, clear),
        .color_mask = clear->target.color[0].image ? clear->color_mask : 0,
        .depth = cleared_depth(ledger, clear->depth),
        .stencil = clear->stencil,
        .stencil_mask = clear->target.stencil.image ? clear->stencil_mask : 0,
    };
    wipe.whole_buffers = (wipe.color_mask == UINT32_MAX ? BUFFER_COLOR : 0) |
                         (clear->target.depth.image && clear->depth_mask ? BUFFER_DEPTH : 0) |
                         (wipe.stencil_mask == STENCIL_MAX ? BUFFER_STENCIL : 0);
    const Box box = ledger_clip(ledger, clear->bounds);
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (ledger_wants(ledger, x, y)) {
                wipe_cell(ledger, &ledger->cells[ledger_index(ledger, x, y)], &wipe);
            }
        }
    }
}

void ledger_apply(Ledger *ledger, const DrawState *state, int32_t x, int32_t y,
                  const FragmentRange *fragment) {
    Cell *cell = &ledger->cells[ledger_index(ledger, x, y)];
    const int tested = (state->depth.func != COMPARE_ALWAYS ? BUFFER_DEPTH : 0) |
                       (state->stencil.enabled ? BUFFER_STENCIL : 0);
    ledger->consulted.habits |= tested & BUFFER_DEPTH ? 1 << HABIT_DEPTH_BITS : 0;
    if (cell->unknown & tested) {
        cell->unknown = BUFFER_ALL;
    }
    OutcomeSet after;
    outcomes_start(&after);
    for (int32_t i = 0; i < cell->count; i++) {
        fragment_outcomes(state, fragment, cell_outcomes(cell)[i], &ledger->leeway, &after);
    }
    store(ledger, cell, &after);
    cell->covered = true;
}

void ledger_add_stamp(Ledger *ledger, Stamp stamp) {
    Stamp *stamps =
        grow(ledger->stamps, &ledger->stamp_capacity, ledger->stamp_count + 1, sizeof *stamps);
    if (!stamps) {
        ledger->out_of_memory = true;
        return;
    }
    ledger->stamps = stamps;
    stamps[ledger->stamp_count++] = stamp;
}

void ledger_give_up(Ledger *ledger, Box box, const char *feature) {
    box = ledger_clip(ledger, box);
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (ledger_wants(ledger, x, y)) {
                lose_track(ledger, &ledger->cells[ledger_index(ledger, x, y)], feature);
            }
        }
    }
}
