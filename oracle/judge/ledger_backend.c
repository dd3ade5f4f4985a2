#include "oracle/judge/ledger_backend.h"

#include <math.h>

#include "oracle/judge/figure/figure.h"
#include "oracle/judge/figure/silhouette.h"
#include "oracle/judge/figure/stipple_range.h"
#include "oracle/judge/images/tracker.h"
#include "oracle/judge/shading/environment_range.h"
#include "oracle/judge/vertex/assembly.h"

/* Past this, binary32 arithmetic on a vertex value overflows or loses all meaning. */
#define MAX_VALUE 0x1p40f

/* In pixels: how far past its outline a driver may draw what the judge does not know. */
#define UNKNOWN_MARGIN 2

enum {
    /* After so many replays that each found more pixels to be needed, the next takes all. */
    MAX_DEMANDING_REPLAYS = 10,
    /* In pixels: a whole picture's objects are tracked whole up to this size, to spare a replay. */
    EAGER_SIZE = 256 * 256,
};

typedef struct LedgerBackend {
    Backend backend;
    VertexStage stage;
    ImageTracker tracker;
    bool is_rehearsal; /* it serves only to find the pixels that are needed */
} LedgerBackend;

static const char *unknown_in_unit(const TextureUnit *unit) {
    if (unit->env.lacks_source) {
        return "a combiner that reads a disabled unit, which is undefined";
    }
    if (!texture_function_is_defined(unit)) {
        return "GL_DECAL on a format for which it is undefined";
    }
    return NULL;
}

static const char *unknown_in_state(const DrawState *state) {
    const char *feature = state->stencil.enabled && has_open_stencil_bits(&state->target)
                              ? "a stencil buffer that asks for other than 8 bits"
                              : NULL;
    for (int32_t i = 0; i < state->unit_count && !feature; i++) {
        feature = unknown_in_unit(&state->units[i]);
    }
    return feature;
}

static bool is_moderate(float value) {
    return fabsf(value) < MAX_VALUE;
}

static bool are_moderate(Vec4 values, int count) {
    bool moderate = true;
    for (int i = 0; i < count; i++) {
        moderate &= is_moderate(values[i]);
    }
    return moderate;
}

static bool vertex_is_moderate(const DrawState *state, const Vec4 *vertex) {
    const Vec4 position = vertex[SLOT_POSITION];
    bool moderate = are_moderate(position, 4) && position[3] > 1 / MAX_VALUE &&
                    are_moderate(vertex[SLOT_COLOR], 4);
    moderate &= !state->color_sum || are_moderate(vertex[state->secondary_slot], 3);
    moderate &= state->fog.mode == FOG_OFF || is_moderate(vertex[state->secondary_slot][3]);
    for (int32_t i = 0; i < state->unit_count; i++) {
        moderate &= are_moderate(vertex[state->units[i].slot], 4);
    }
    return moderate;
}

static Ledger *ledger_of(Backend *backend, const DrawState *state, Box bounds) {
    LedgerBackend *self = (LedgerBackend *)backend;
    Ledger *ledger = tracker_ledger(&self->tracker, &state->target, bounds);
    return !self->is_rehearsal || reads_derived_texels(state) ? ledger : NULL;
}

static Box reach_of(const Figure *figure) {
    return box_around_figure(figure, figure->field ? INFINITY : UNKNOWN_MARGIN + figure->size);
}

static void enter_figure(Ledger *ledger, const DrawState *state, const Figure *figure) {
    advance_stipple(ledger, state, figure);
    for (int32_t i = 0; i < figure->vertex_count; i++) {
        if (!vertex_is_moderate(state, figure->vertices[i])) {
            ledger_give_up(ledger, state->bounds, "a huge or undefined vertex value");
            return;
        }
    }
    const char *feature = unknown_in_state(state);
    if (feature) {
        ledger_give_up(ledger, box_intersect(reach_of(figure), state->bounds), feature);
    } else if (!box_is_empty(ledger_clip(ledger, state->bounds))) {
        DrawState masked = *state;
        masked.color_mask = state->target.color[0].image ? state->color_mask : 0;
        enter_known_figure(ledger, &masked, figure);
    }
}

static void take_figure(VertexStage *stage, const DrawState *state, const Figure *figure) {
    enter_figure(stage->user, state, figure);
}

static bool draw_raw(Backend *backend, const RawBatch *batch) {
    LedgerBackend *self = (LedgerBackend *)backend;
    const DrawState *front = batch->fragments[FACE_FRONT], *back = batch->fragments[FACE_BACK];
    Box bounds = box_around(front->bounds, back->bounds);
    bounds.y0 -= batch->state->points.sprites; /* for DEVIATION_SPRITE_PAST_SCISSOR */
    bounds.y1 += batch->state->points.sprites;
    Ledger *ledger = ledger_of(backend, front, bounds);
    if (!ledger) {
        return true;
    }
    self->stage.leeway = &ledger->leeway;
    self->stage.user = ledger;
    ledger->out_of_memory |= !vertex_stage_run(&self->stage, batch, ledger->scope.box);
    if (self->stage.unjudged) {
        ledger_give_up(ledger, front->bounds, self->stage.unjudged);
        ledger_give_up(ledger, back->bounds, self->stage.unjudged);
    }
    return true;
}

static bool draw_figure(Backend *backend, const DrawState *state, const Figure *figure) {
    Ledger *ledger = ledger_of(backend, state, state->bounds);
    if (ledger) {
        enter_figure(ledger, state, figure);
    }
    return true;
}

/* All else comes raw, or as a figure. */
static bool draw(Backend *backend, const DrawState *state, const Geometry *geometry) {
    (void)geometry;
    Ledger *ledger = ledger_of(backend, state, state->bounds);
    if (ledger) {
        ledger_give_up(ledger, state->bounds,
                       "a bitmap or a pixel rectangle that is larger than any image");
    }
    return true;
}

static void clear_buffers(Backend *backend, const Clear *clear) {
    Ledger *ledger =
        tracker_ledger(&((LedgerBackend *)backend)->tracker, &clear->target, clear->bounds);
    if (ledger) {
        ledger_clear(ledger, clear);
    }
}

/* It works at once, and belongs to play_once(). */
static void do_nothing(Backend *backend) {
    (void)backend;
}

static bool play_once(const Drawing *drawing, Sheets sheets, Leeway leeway, bool is_rehearsal) {
    sheets.demands->now = 1;
    sheets.demands->is_unmet = false;
    if (!charge_start_ledger(&sheets.charge, sheets.demands, leeway, sheets.window)) {
        return false;
    }
    LedgerBackend self = {
        .backend = {.draw = draw,
                    .clear = clear_buffers,
                    .finish = do_nothing,
                    .destroy = do_nothing,
                    .draw_figure = draw_figure,
                    .figure_kinds = 1 << FIGURE_PIXELS,
                    .draw_raw = draw_raw,
                    .watcher = &self.tracker.watcher},
        .stage.take = take_figure,
        .tracker = tracker_start(sheets),
        .is_rehearsal = is_rehearsal,
    };
    const int32_t turning =
        drawing->turns_far ? habit_of(&sheets.window->leeway, HABIT_ANGLES) : TURNS_EXACTLY;
    const bool played = drawing->play(drawing->data, turning, &self.backend);
    vertex_stage_free(&self.stage);
    tracker_free(&self.tracker);
    return played && !sheets.window->out_of_memory && !sheets.demands->out_of_memory;
}

static bool play_until_met(const Drawing *drawing, Sheets sheets, Leeway leeway) {
    LedgerScope *scope = &sheets.charge.scope;
    bool rehearses = drawing->reads_back;
    for (int32_t replay = 1; play_once(drawing, sheets, leeway, rehearses); replay++) {
        if (!sheets.demands->is_unmet && !rehearses) {
            return true;
        }
        ledger_free(sheets.window);
        rehearses &= sheets.demands->is_unmet;
        if (sheets.demands->is_unmet && replay >= MAX_DEMANDING_REPLAYS) {
            *scope =
                (LedgerScope){scope->width, scope->height, {0, 0, scope->width, scope->height}};
            sheets.eager_size = INT64_MAX;
            rehearses = false;
        }
    }
    return false;
}

/* Free the demands afterwards. */
static Sheets sheets_for(Ledger *window, LedgerScope scope, Demands *demands) {
    *demands = (Demands){0};
    demands_enrol(demands, WINDOW_NUMBER, scope.width, scope.height);
    return (Sheets){
        window, {scope, {WINDOW_NUMBER}, 1}, demands, scope_is_whole(scope) ? EAGER_SIZE : 0};
}

bool drawing_reads_back(const Drawing *drawing, Leeway leeway) {
    Ledger ledger;
    Demands demands;
    const LedgerScope nothing = {drawing->width, drawing->height};
    const bool played = play_once(drawing, sheets_for(&ledger, nothing, &demands), leeway, true);
    ledger_free(&ledger);
    demands_free(&demands);
    return played && demands.has_derived;
}

bool ledger_play(Ledger *ledger, const Drawing *drawing, Leeway leeway, LedgerScope scope) {
    if (drawing->unjudged) {
        const bool fine = ledger_init(ledger, scope, leeway);
        ledger_give_up(ledger, fine ? scope.box : (Box){0}, drawing->unjudged);
        return fine;
    }
    Demands demands;
    const bool fine = play_until_met(drawing, sheets_for(ledger, scope, &demands), leeway);
    demands_free(&demands);
    return fine;
}
