#include "oracle/narrator/vertex_narrator.h"

#include <stdlib.h>

#include "backend/blind.h"
#include "oracle/judge/figure/figure.h"
#include "oracle/judge/figure/stipple_range.h"
#include "oracle/judge/vertex/assembly.h"
#include "oracle/narrator/light_terms.h"
#include "oracle/narrator/near_miss.h"

/* What may keep a primitive from a pixel: any Boundary, and these. */
enum {
    BY_CULLING = 1 << BOUNDARY_COUNT,
    BY_POLYGON_STIPPLE = BY_CULLING << 1,
    BY_LINE_STIPPLE = BY_CULLING << 2,
    BY_SCISSOR = BY_CULLING << 3,
    BY_ANYTHING = SIDE_BOUNDARIES | DEPTH_BOUNDARIES | USER_BOUNDARIES | 0xf * BY_CULLING,
};

static const struct {
    const char *name;
    uint32_t means;
} REMOVERS[] = {
    {"a side of the view volume", SIDE_BOUNDARIES},
    {"the near or the far plane", DEPTH_BOUNDARIES},
    {"GL_CLIP_PLANE0", 1 << BOUNDARY_USER},
    {"GL_CLIP_PLANE1", 2 << BOUNDARY_USER},
    {"GL_CLIP_PLANE2", 4 << BOUNDARY_USER},
    {"GL_CLIP_PLANE3", 8 << BOUNDARY_USER},
    {"GL_CLIP_PLANE4", 16 << BOUNDARY_USER},
    {"GL_CLIP_PLANE5", 32 << BOUNDARY_USER},
    {"GL_CLIP_PLANE0 + 6", 64 << BOUNDARY_USER},
    {"GL_CLIP_PLANE0 + 7", 128 << BOUNDARY_USER},
    {"culling", BY_CULLING},
    {"the polygon stipple", BY_POLYGON_STIPPLE},
    {"the line stipple", BY_LINE_STIPPLE},
    {"the scissor test", BY_SCISSOR},
};

enum {
    REMOVER_COUNT = sizeof REMOVERS / sizeof *REMOVERS,
    MAX_SUSPECTS = 64, /* of one batch */
    MAX_NEAR_MISSES = 4,
};

/* A primitive that covers the pixel when nothing removes it. */
typedef struct PixelSuspect {
    uint32_t serial;
    bool covers;       /* in the latest pass */
    uint32_t removers; /* a bit for each of REMOVERS */
} PixelSuspect;

typedef struct VertexNarrator {
    Backend backend;
    FILE *stream;
    Ledger ledger; /* of the one pixel, to ask the judge's rasterizers */
    VertexStage stage;
    uint32_t lifted;
    uint32_t told; /* the serial of the last primitive whose lights were */
    PixelSuspect suspects[MAX_SUSPECTS];
    int32_t suspect_count, near_misses;
} VertexNarrator;

static bool may_cover(VertexNarrator *self, const DrawState *state, Figure figure) {
    const Box pixel = self->ledger.scope.box;
    const bool is_cut_off =
        !(self->lifted & BY_SCISSOR) &&
        box_is_empty(box_intersect(pixel, self->stage.rules.batch->state->scissor));
    const bool is_outside = figure.kind == FIGURE_POLYGON && !(self->lifted & SIDE_BOUNDARIES) &&
                            box_is_empty(box_intersect(pixel, figure.viewport));
    const DrawState bare = {
        .bounds = is_cut_off || is_outside ? (Box){0} : pixel,
        .stipple = self->lifted & BY_POLYGON_STIPPLE ? NULL : state->stipple,
        .slot_count = state->slot_count,
        .auxiliary = state->auxiliary,
        .alpha.func = COMPARE_ALWAYS,
        .depth.func = COMPARE_ALWAYS,
        .blend = BLEND_OFF,
        .logic_op = LOGIC_COPY,
    };
    figure.stipple_repeat = self->lifted & BY_LINE_STIPPLE ? 0 : figure.stipple_repeat;
    figure.eye_slot = 0;
    figure.replaced_units = 0;
    self->ledger.cells->covered = false;
    self->ledger.stamp_count = 0;
    advance_stipple(&self->ledger, &bare, &figure);
    enter_known_figure(&self->ledger, &bare, &figure);
    return self->ledger.cells->covered;
}

static PixelSuspect *find_suspect(VertexNarrator *self) {
    for (int32_t i = 0; i < self->suspect_count; i++) {
        if (self->suspects[i].serial == self->stage.primitive.serial) {
            return &self->suspects[i];
        }
    }
    if (self->lifted != BY_ANYTHING || self->suspect_count == MAX_SUSPECTS) {
        return NULL;
    }
    self->suspects[self->suspect_count] = (PixelSuspect){self->stage.primitive.serial};
    return &self->suspects[self->suspect_count++];
}

static void take_figure(VertexStage *stage, const DrawState *state, const Figure *figure) {
    VertexNarrator *self = stage->user;
    const bool covers = may_cover(self, state, *figure);
    PixelSuspect *suspect = covers || !self->lifted ? find_suspect(self) : NULL;
    if (!self->lifted && (covers || !suspect) && self->near_misses < MAX_NEAR_MISSES) {
        self->near_misses += say_near_miss(self->stream, figure, self->ledger.scope.box, covers);
    }
    if (!self->lifted && covers && figure->lit && self->told != stage->primitive.serial) {
        self->told = stage->primitive.serial;
        say_light_terms(self->stream, stage);
    }
    if (suspect) {
        suspect->covers |= covers;
    }
}

/* What one batch leaves for the next. */
typedef struct BatchLegacy {
    SourcePrimitive primitive;
    StippleStart stipple_start;
    Range stipple_end;
} BatchLegacy;

static BatchLegacy legacy_of(const VertexNarrator *self) {
    return (BatchLegacy){self->stage.primitive, self->stage.stipple_start,
                         self->ledger.stipple_end};
}

static void resume(VertexNarrator *self, BatchLegacy legacy) {
    self->stage.primitive = legacy.primitive;
    self->stage.stipple_start = legacy.stipple_start;
    self->ledger.stipple_end = legacy.stipple_end;
}

static bool run_pass(VertexNarrator *self, const RawBatch *batch, BatchLegacy start,
                     uint32_t lifted) {
    resume(self, start);
    for (int32_t i = 0; i < self->suspect_count; i++) {
        self->suspects[i].covers = false;
    }
    self->lifted = lifted;
    self->stage.lifted = lifted & (BY_CULLING - 1);
    self->stage.spares_culled = lifted & BY_CULLING;
    return vertex_stage_run(&self->stage, batch, self->ledger.scope.box);
}

static void acquit_those_that_cover(VertexNarrator *self) {
    int32_t count = 0;
    for (int32_t i = 0; i < self->suspect_count; i++) {
        self->suspects[count] = self->suspects[i];
        count += !self->suspects[i].covers;
    }
    self->suspect_count = count;
}

static void say_removers(FILE *stream, uint32_t removers) {
    fprintf(stream, "  %-18s ", "removed by");
    for (uint32_t rest = removers; rest; rest &= rest - 1) {
        fprintf(stream, "%s%s", rest == removers ? "" : " and ",
                REMOVERS[__builtin_ctz(rest)].name);
    }
    fputc('\n', stream);
}

/* A suspect is removed by each remover that keeps it from the pixel alone. */
static bool find_removers(VertexNarrator *self, const RawBatch *batch, BatchLegacy start) {
    for (int remover = 0; remover < REMOVER_COUNT && self->suspect_count > 0; remover++) {
        if (!run_pass(self, batch, start, BY_ANYTHING & ~REMOVERS[remover].means)) {
            return false;
        }
        for (int32_t i = 0; i < self->suspect_count; i++) {
            self->suspects[i].removers |= (uint32_t)!self->suspects[i].covers << remover;
        }
    }
    for (int32_t i = 0; i < self->suspect_count; i++) {
        const uint32_t removers = self->suspects[i].removers;
        if (removers && (i == 0 || removers != self->suspects[i - 1].removers)) {
            say_removers(self->stream, removers);
        }
    }
    return true;
}

static bool draw_raw(Backend *backend, const RawBatch *batch) {
    VertexNarrator *self = (VertexNarrator *)backend;
    const BatchLegacy start = legacy_of(self);
    self->suspect_count = 0;
    if (!run_pass(self, batch, start, BY_ANYTHING) || !run_pass(self, batch, start, 0)) {
        return false;
    }
    const BatchLegacy end = legacy_of(self);
    acquit_those_that_cover(self);
    const bool fine = find_removers(self, batch, start);
    resume(self, end);
    return fine && !self->ledger.out_of_memory;
}

static void destroy(Backend *backend) {
    VertexNarrator *self = (VertexNarrator *)backend;
    vertex_stage_free(&self->stage);
    ledger_free(&self->ledger);
    free(self);
}

Backend *vertex_narrator_create(const DriverHabits *habits, int32_t x, int32_t y, FILE *stream) {
    VertexNarrator *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->backend = (Backend)BLIND_BACKEND;
    self->backend.draw_raw = draw_raw;
    self->backend.destroy = destroy;
    self->stream = stream;
    self->stage = (VertexStage){.leeway = &self->ledger.leeway, .take = take_figure, .user = self};
    const LedgerScope scope = {.width = x + 1, .height = y + 1, .box = {x, y, x + 1, y + 1}};
    if (!ledger_init(&self->ledger, scope, leeway_for(habits, 0))) {
        destroy(&self->backend);
        return NULL;
    }
    return &self->backend;
}
