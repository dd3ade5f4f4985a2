#include "oracle/judge/canvas.h"

#include <stdlib.h>

static size_t cell_count(const Canvas *canvas) {
    return (size_t)canvas->width * (size_t)canvas->height;
}

bool canvas_init(Canvas *canvas, int32_t width, int32_t height, Leeway leeway, const bool *wanted) {
    *canvas = (Canvas){width, height, leeway, .wanted = wanted};
    canvas->cells = calloc(cell_count(canvas), sizeof *canvas->cells);
    for (size_t i = 0; canvas->cells && i < cell_count(canvas); i++) {
        if (!wanted || wanted[i]) {
            canvas->cells[i].count = 1;
        }
    }
    return canvas->cells != NULL;
}

void canvas_free(Canvas *canvas) {
    for (size_t i = 0; canvas->cells && i < cell_count(canvas); i++) {
        if ((!canvas->wanted || canvas->wanted[i]) && canvas->cells[i].many) {
            free(canvas->cells[i].many);
        }
    }
    free(canvas->cells);
    free(canvas->columns);
}

Box canvas_clip(const Canvas *canvas, Box box) {
    return box_intersect(box, (Box){0, 0, canvas->width, canvas->height});
}

static void lose_track(Canvas *canvas, Cell *cell, const char *feature) {
    cell->unknown = BUFFER_ALL;
    canvas->unjudged = canvas->unjudged ? canvas->unjudged : feature;
}

static void store(Canvas *canvas, Cell *cell, const OutcomeSet *set) {
    if (set->overflowed) {
        lose_track(canvas, cell, "a pixel with too many possible stencil values");
    }
    if (set->count == 1) {
        if (cell->many) {
            free(cell->many);
            cell->many = NULL;
        }
        cell->only = set->outcome[0];
    } else {
        const size_t size = (size_t)set->count * sizeof *cell->many;
        Outcome *many = realloc(cell->many, size);
        if (!many) {
            canvas->out_of_memory = true;
            return;
        }
        cell->many = memcpy(many, set->outcome, size);
    }
    cell->count = (uint8_t)set->count;
}

Fingerprint level_surface(uint32_t depth) {
    return fingerprint_add(FINGERPRINT_START, (float)depth);
}

DepthRange canvas_depth(const Canvas *canvas, Range z, Fingerprint source) {
    const double step = canvas->leeway.depth_step;
    z = range_clamp((Range){z.low - step, z.high + step + 1}, 0, DEPTH_MAX);
    return (DepthRange){(uint32_t)z.low, (uint32_t)z.high, source};
}

static DepthRange cleared_depth(const Canvas *canvas, uint32_t depth) {
    if (depth == 0 || depth == DEPTH_MAX) {
        return (DepthRange){depth, depth, level_surface(depth)};
    }
    return canvas_depth(canvas, range_around(depth, 1), FINGERPRINT_NONE);
}

/* A clear, as the changes that it makes to an outcome. */
typedef struct Wipe {
    ColorRange color;
    uint32_t color_mask;
    DepthRange depth;
    uint8_t stencil, stencil_mask;
    uint8_t whole_buffers;
} Wipe;

static void wipe_cell(Canvas *canvas, Cell *cell, const Wipe *wipe) {
    OutcomeSet after;
    outcomes_start(&after);
    for (int32_t i = 0; i < cell->count; i++) {
        Outcome outcome = cell_outcomes(cell)[i];
        outcome_write_color(&outcome, wipe->color, wipe->color_mask);
        outcome.depth = wipe->whole_buffers & BUFFER_DEPTH ? wipe->depth : outcome.depth;
        outcome.stencil = (uint8_t)((outcome.stencil & ~wipe->stencil_mask) |
                                    (wipe->stencil & wipe->stencil_mask));
        outcomes_add(&after, &outcome);
    }
    store(canvas, cell, &after);
    cell->unknown &= (uint8_t)~wipe->whole_buffers;
}

void canvas_clear(Canvas *canvas, const Clear *clear) {
    const float *c = clear->unrounded_color;
    const Vec4 color = (Vec4){c[RED], c[GREEN], c[BLUE], c[ALPHA]} * 255.0f;
    Wipe wipe = {
        .color = color_round(color_clamp(color_exactly(color)), ROUNDING_SLACK),
        .color_mask = clear->target.color[0].image ? clear->color_mask : 0,
        .depth = cleared_depth(canvas, clear->depth),
        .stencil = clear->stencil,
        .stencil_mask = clear->target.stencil.image ? clear->stencil_mask : 0,
    };
    wipe.whole_buffers = (wipe.color_mask == UINT32_MAX ? BUFFER_COLOR : 0) |
                         (clear->target.depth.image && clear->depth_mask ? BUFFER_DEPTH : 0) |
                         (wipe.stencil_mask == STENCIL_MAX ? BUFFER_STENCIL : 0);
    const Box box = canvas_clip(canvas, clear->bounds);
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (canvas_wants(canvas, x, y)) {
                wipe_cell(canvas, &canvas->cells[canvas_index(canvas, x, y)], &wipe);
            }
        }
    }
}

void canvas_apply(Canvas *canvas, const DrawState *state, int32_t x, int32_t y,
                  const FragmentRange *fragment) {
    Cell *cell = &canvas->cells[canvas_index(canvas, x, y)];
    const int tested = (state->depth.func != COMPARE_ALWAYS ? BUFFER_DEPTH : 0) |
                       (state->stencil.enabled ? BUFFER_STENCIL : 0);
    if (cell->unknown & tested) {
        cell->unknown = BUFFER_ALL;
    }
    OutcomeSet after;
    outcomes_start(&after);
    for (int32_t i = 0; i < cell->count; i++) {
        fragment_outcomes(state, fragment, cell_outcomes(cell)[i], &canvas->leeway, &after);
    }
    store(canvas, cell, &after);
    cell->covered = true;
}

void canvas_add_column(Canvas *canvas, LineColumn column) {
    if (canvas->column_count == canvas->column_capacity) {
        const size_t capacity = 2 * canvas->column_capacity + 256;
        LineColumn *columns = realloc(canvas->columns, capacity * sizeof *columns);
        if (!columns) {
            canvas->out_of_memory = true;
            return;
        }
        canvas->columns = columns;
        canvas->column_capacity = capacity;
    }
    canvas->columns[canvas->column_count++] = column;
}

void canvas_give_up(Canvas *canvas, Box box, const char *feature) {
    box = canvas_clip(canvas, box);
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (canvas_wants(canvas, x, y)) {
                lose_track(canvas, &canvas->cells[canvas_index(canvas, x, y)], feature);
            }
        }
    }
}
