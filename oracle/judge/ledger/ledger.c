#include "oracle/judge/ledger/ledger.h"

#include <stdlib.h>
#include <string.h>

#include "base/growable.h"
#include "oracle/judge/leeway/rounding.h"

/* In 255ths: a range no wider than this is judged, whatever went into it. */
#define UNSEEN_WIDTH 4.0f

/* The pages of cells that are not wanted stay untouched. */
bool ledger_init(Ledger *ledger, LedgerScope scope, Leeway leeway) {
    *ledger = (Ledger){.scope = scope, .leeway = leeway};
    ledger->leeway.consulted = &ledger->consulted;
    ledger->consulted.habits = 1 << HABIT_COLOR_BITS | 1 << HABIT_SUBPIXEL_BITS;
    ledger->cells = calloc(ledger_size(ledger) + 1, sizeof *ledger->cells);
    const uint32_t black = leeway.buffer.lacks_alpha ? ALPHA_BYTE : 0;
    for (int32_t y = scope.box.y0; ledger->cells && y < scope.box.y1; y++) {
        for (int32_t x = scope.box.x0; x < scope.box.x1; x++) {
            if (ledger_wants(ledger, x, y)) {
                ledger->cells[ledger_index(ledger, x, y)] =
                    (Cell){.only = {black, black}, .count = 1};
            }
        }
    }
    return ledger->cells != NULL;
}

void ledger_free(Ledger *ledger) {
    const Box box = ledger->scope.box;
    for (int32_t y = box.y0; ledger->cells && y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            const Cell *cell = &ledger->cells[ledger_index(ledger, x, y)];
            if (ledger_wants(ledger, x, y) && cell->many) {
                free(cell->many);
            }
        }
    }
    free(ledger->cells);
    free(ledger->stamps);
    free(ledger->own_wanted);
}

Box ledger_clip(const Ledger *ledger, Box box) {
    return box_intersect(box, ledger->scope.box);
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

/* A buffer that is unknown may hold anything, so that what is drawn over it has true bounds. */
static void lose_buffers(Ledger *ledger, Cell *cell, uint8_t buffers, const char *feature) {
    PixelOutcome *outcomes = cell->many ? cell->many : &cell->only;
    for (PixelOutcome *outcome = outcomes; outcome < outcomes + cell->count; outcome++) {
        if (buffers & BUFFER_COLOR) {
            outcome->low = ledger->leeway.buffer.lacks_alpha ? ALPHA_BYTE : 0;
            outcome->high = UINT32_MAX;
        }
        outcome->depth = buffers & BUFFER_DEPTH ? (DepthRange){0, DEPTH_MAX} : outcome->depth;
    }
    cell->unknown |= buffers;
    ledger->unjudged = ledger->unjudged ? ledger->unjudged : feature;
}

static void lose_track(Ledger *ledger, Cell *cell, const char *feature) {
    free(cell->many);
    cell->many = NULL;
    cell->count = 1;
    cell->only = (PixelOutcome){0};
    lose_buffers(ledger, cell, BUFFER_ALL, feature);
}

void ledger_drop(Ledger *ledger, int32_t x, int32_t y) {
    Cell *cell = &ledger->cells[ledger_index(ledger, x, y)];
    free(cell->many);
    *cell = (Cell){0};
    ledger->own_wanted[(ptrdiff_t)y * ledger->scope.width + x] = false;
}

void ledger_forget(Ledger *ledger, int32_t x, int32_t y, uint8_t buffers, const char *feature) {
    lose_buffers(ledger, &ledger->cells[ledger_index(ledger, x, y)], buffers, feature);
}

static void store(Ledger *ledger, Cell *cell, const OutcomeSet *set) {
    if (set->overflowed) {
        lose_track(ledger, cell, "a pixel with too many possible stencil values");
        return;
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

/* `b` has one outcome. */
static bool cells_are_alike(const Cell *a, const Cell *b) {
    return !a->many && a->unknown == b->unknown && a->met_bitmap == b->met_bitmap &&
           a->only.stencil == b->only.stencil &&
           memcmp(&a->only, &b->only, offsetof(PixelOutcome, stencil)) == 0;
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
    if (clear->color_mask == UINT32_MAX && box.x1 - box.x0 == ledger->scope.width &&
        box.y1 - box.y0 == ledger->scope.height) {
        return bytes;
    }
    return color_hull(bytes, buffered(leeway, HABIT_STORE, clear->dithers, color, ROUNDING_SLACK));
}

static void wipe_cell(Ledger *ledger, Cell *cell, const Wipe *wipe) {
    OutcomeSet after;
    outcomes_start(&after);
    for (int32_t i = 0; i < cell->count; i++) {
        PixelOutcome outcome = cell_outcomes(cell)[i];
        outcome_write_color(&outcome, wipe->color, wipe->color_mask);
        outcome.depth = wipe->whole_buffers & BUFFER_DEPTH ? wipe->depth : outcome.depth;
        for (int j = wipe->stencil[0] == wipe->stencil[1]; j < 2; j++) {
            outcome_write_stencil(&outcome, wipe->stencil[j], wipe->stencil_mask);
            outcomes_add(&after, &outcome);
        }
    }
    cell->met_bitmap = false;
    cell->unknown &= (uint8_t)~wipe->whole_buffers;
    store(ledger, cell, &after);
}

void ledger_wipe(Ledger *ledger, int32_t x, int32_t y, const Wipe *wipe) {
    Cell *cell = &ledger->cells[ledger_index(ledger, x, y)];
    wipe_cell(ledger, cell, wipe);
    cell->covered = true;
}

void ledger_clear(Ledger *ledger, const Clear *clear) {
    Wipe wipe = {
        .color = cleared_color(ledger, clear),
        .color_mask = clear->target.color[0].image ? clear->color_mask : 0,
        .depth = cleared_depth(ledger, clear->depth),
        .stencil = {clear->stencil, clear->stencil},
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

/* The buffers in which some outcome is wide enough to show an unknown value. */
static uint8_t vague_buffers(const Cell *cell, float color_width) {
    uint8_t buffers = BUFFER_STENCIL;
    for (int32_t i = 0; i < cell->count; i++) {
        const PixelOutcome *outcome = &cell_outcomes(cell)[i];
        buffers |= color_is_wider(outcome_color(outcome), color_width) ? BUFFER_COLOR : 0;
        buffers |= outcome->depth.high - outcome->depth.low >= DEPTH_MAX / 2 ? BUFFER_DEPTH : 0;
    }
    return buffers;
}

/* What is unknown counts only while it shows. */
static void review_unknowns(Ledger *ledger, const DrawState *state, Cell *cell,
                            const FragmentRange *fragment) {
    const char *feature = ledger->leeway.consulted->unknown_texel;
    const bool replaces = !feature && !state->blends && state->logic_op == LOGIC_COPY;
    cell->unknown &= vague_buffers(cell, replaces ? 254 : UNSEEN_WIDTH);
    if (!replaces) {
        /* A blend has narrowed it, which the next fragment must not take for knowledge. */
        lose_buffers(ledger, cell, cell->unknown & BUFFER_COLOR, NULL);
    }
    if (!feature) {
        return;
    }
    const ColorRange color = choices_hull(&fragment->colors);
    const bool has_depth = fragment->depth.high - fragment->depth.low < DEPTH_MAX / 2;
    const uint8_t vague = vague_buffers(cell, UNSEEN_WIDTH) &
                          (has_depth ? BUFFER_COLOR : BUFFER_COLOR | BUFFER_DEPTH);
    if ((state->alpha.func != COMPARE_ALWAYS && color_is_wider(color_alpha(color), UNSEEN_WIDTH)) ||
        (!has_depth && state->depth.func != COMPARE_ALWAYS)) {
        lose_track(ledger, cell, feature);
    } else if (vague && (!has_depth || color_is_wider(color, UNSEEN_WIDTH))) {
        lose_buffers(ledger, cell, vague, feature);
    }
}

static void apply_to_cell(Ledger *ledger, const DrawState *state, Cell *cell,
                          const FragmentRange *fragment) {
    const int tested = (state->depth.func != COMPARE_ALWAYS ? BUFFER_DEPTH : 0) |
                       (state->stencil.enabled ? BUFFER_STENCIL : 0);
    ledger->consulted.habits |= tested & BUFFER_DEPTH ? 1 << HABIT_DEPTH_BITS : 0;
    if (cell->unknown & tested) {
        lose_track(ledger, cell, NULL);
        return;
    }
    OutcomeSet after;
    outcomes_start(&after);
    for (int32_t i = 0; i < cell->count; i++) {
        fragment_outcomes(state, fragment, cell_outcomes(cell)[i], &ledger->leeway, &after);
    }
    store(ledger, cell, &after);
    cell->covered = true;
    if (cell->unknown || ledger->leeway.consulted->unknown_texel) {
        review_unknowns(ledger, state, cell, fragment);
    }
}

/* Neighbours that held the same come to hold the same. */
void ledger_apply(Ledger *ledger, const DrawState *state, PixelRun run,
                  const FragmentRange *fragment) {
    Cell *cell = &ledger->cells[ledger_index(ledger, run.x0, run.y)];
    Cell before = {0};
    const Cell *after = NULL;
    for (int32_t x = run.x0; x < run.x1; x++, cell++) {
        if (!ledger_wants(ledger, x, run.y)) {
            continue;
        }
        if (after && cells_are_alike(cell, &before)) {
            *cell = *after;
        } else {
            before = *cell;
            apply_to_cell(ledger, state, cell, fragment);
            after = before.many || cell->many ? NULL : cell;
        }
    }
    ledger->leeway.consulted->unknown_texel = NULL;
}

bool ledger_hides(Ledger *ledger, const DrawState *state, int32_t x, int32_t y, DepthRange depth) {
    Cell *cell = &ledger->cells[ledger_index(ledger, x, y)];
    if (state->depth.func == COMPARE_ALWAYS || state->stencil.enabled || cell->unknown) {
        return false;
    }
    for (int32_t i = 0; i < cell->count; i++) {
        if (depth_test_may_pass(state->depth.func, depth, cell_outcomes(cell)[i].depth)) {
            return false;
        }
    }
    ledger->consulted.habits |= 1 << HABIT_DEPTH_BITS;
    return cell->covered = true;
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
