#include "oracle/judge/ledger_backend.h"

#include <math.h>

#include "oracle/judge/figure/figure.h"
#include "oracle/judge/figure/silhouette.h"
#include "oracle/judge/figure/stipple_range.h"
#include "oracle/judge/ledger/acceptance.h"
#include "oracle/judge/shading/environment_range.h"
#include "oracle/judge/vertex/assembly.h"

/* Past this, binary32 arithmetic on a vertex value overflows or loses all meaning. */
#define MAX_VALUE 0x1p40f

/* In pixels: how far past its outline a driver may draw what the judge does not know. */
#define UNKNOWN_MARGIN 2

typedef struct LedgerBackend {
    Backend backend;
    Ledger *ledger;
    VertexStage stage;
    Image *color_buffer;
    bool has_work;        /* on that buffer, which finish() has not put there yet */
    const char *unjudged; /* a feature that spoils the whole picture */
    bool reads_back;
    bool leaked; /* the drawing may have read a pixel that has more than one allowed value */
} LedgerBackend;

static const char *unknown_in_unit(const TextureUnit *unit) {
    if (unit->sampler.resolution == RESOLUTION_LESS) {
        return "a texture that is compressed or asks for fewer than 8 bits";
    }
    if (unit->env.lacks_source) {
        return "a combiner that reads a disabled unit, which is undefined";
    }
    if (!texture_function_is_defined(unit)) {
        return "GL_DECAL on a format for which it is undefined";
    }
    return NULL;
}

static const char *unknown_in_state(const DrawState *state) {
    const char *feature = NULL;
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

/* The picture is the first colour buffer that is drawn to. While that counts as queued, whoever
 * reads it calls finish() first. */
static void check_target(LedgerBackend *self, const Target *target) {
    Image *image = target->color[0].image;
    self->color_buffer = self->color_buffer ? self->color_buffer : image_retain(image);
    if (image && image != self->color_buffer) {
        self->unjudged = "drawing to more than one colour buffer";
    } else if (image && !self->has_work) {
        self->has_work = true;
        image_begin_work(image);
    }
}

static Box reach_of(const Figure *figure) {
    return box_around_figure(figure, figure->field ? INFINITY : UNKNOWN_MARGIN + figure->size);
}

static void enter_figure(const LedgerBackend *self, const DrawState *state, const Figure *figure) {
    advance_stipple(self->ledger, state, figure);
    for (int32_t i = 0; i < figure->vertex_count; i++) {
        if (!vertex_is_moderate(state, figure->vertices[i])) {
            ledger_give_up(self->ledger, state->bounds, "a huge or undefined vertex value");
            return;
        }
    }
    const bool may_use_leak = self->leaked && (state->unit_count > 0 || figure->field);
    const char *feature = may_use_leak ? "a copy of pixels that drivers may draw differently"
                                       : unknown_in_state(state);
    if (feature) {
        ledger_give_up(self->ledger, box_intersect(reach_of(figure), state->bounds), feature);
    } else if (!box_is_empty(ledger_clip(self->ledger, state->bounds))) {
        DrawState masked = *state;
        masked.color_mask = state->target.color[0].image ? state->color_mask : 0;
        enter_known_figure(self->ledger, &masked, figure);
    }
}

static void take_figure(VertexStage *stage, const DrawState *state, const Figure *figure) {
    enter_figure(stage->user, state, figure);
}

static bool draw_raw(Backend *backend, const RawBatch *batch) {
    LedgerBackend *self = (LedgerBackend *)backend;
    Ledger *ledger = self->ledger;
    const DrawState *front = batch->fragments[FACE_FRONT], *back = batch->fragments[FACE_BACK];
    check_target(self, &front->target);
    ledger->out_of_memory |= !vertex_stage_run(&self->stage, batch, ledger->scope.box);
    if (self->stage.unjudged) {
        ledger_give_up(ledger, front->bounds, self->stage.unjudged);
        ledger_give_up(ledger, back->bounds, self->stage.unjudged);
    }
    return true;
}

static bool draw_figure(Backend *backend, const DrawState *state, const Figure *figure) {
    LedgerBackend *self = (LedgerBackend *)backend;
    check_target(self, &state->target);
    enter_figure(self, state, figure);
    return true;
}

static const char *unknown_in_geometry(AuxiliaryKind kind) {
    switch (kind) {
    case AUXILIARY_NONE:
        return "a stippled line, a point sprite or a pixel rectangle";
    case AUXILIARY_DISC:
    case AUXILIARY_EDGES:
        return "antialiasing";
    default:
        return "a bitmap or a pixel rectangle";
    }
}

/* What does not come as a figure. */
static bool draw(Backend *backend, const DrawState *state, const Geometry *geometry) {
    LedgerBackend *self = (LedgerBackend *)backend;
    const char *feature = unknown_in_geometry(state->auxiliary.kind);
    check_target(self, &state->target);
    for (int32_t i = 0; i < geometry->primitive_count; i++) {
        const uint16_t *indices = geometry->primitives[i].vertex;
        const Vec4 *vertices[3];
        for (int j = 0; j < 3; j++) {
            vertices[j] = &geometry->vertices[(ptrdiff_t)indices[j] * state->slot_count];
        }
        const Figure triangle = {.kind = FIGURE_POLYGON, .vertices = vertices, .vertex_count = 3};
        ledger_give_up(self->ledger, box_intersect(reach_of(&triangle), state->bounds), feature);
    }
    return true;
}

static void clear_buffers(Backend *backend, const Clear *clear) {
    LedgerBackend *self = (LedgerBackend *)backend;
    check_target(self, &clear->target);
    ledger_clear(self->ledger, clear);
}

/* Gives the colour buffer its pixels, which mean something only where they are certain. */
static void finish(Backend *backend) {
    LedgerBackend *self = (LedgerBackend *)backend;
    Image *image = self->color_buffer;
    if (!self->reads_back || !self->has_work) {
        return;
    }
    self->has_work = false;
    image_end_work(image);
    const Box box = ledger_clip(self->ledger, (Box){0, 0, image->shape.width, image->shape.height});
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            const Cell *cell = &self->ledger->cells[ledger_index(self->ledger, x, y)];
            const ColorRange hull = cell_hull(cell);
            image_row(image, y, 0)[x] = vec_to_pixel(hull.low);
            self->leaked |= cell->unknown || self->ledger->leeway.buffer.is_coarse ||
                            vec_to_pixel(hull.high) != vec_to_pixel(hull.low);
        }
    }
}

/* The back end itself belongs to ledger_play(). */
static void destroy(Backend *backend) {
    vertex_stage_free(&((LedgerBackend *)backend)->stage);
    image_release(((LedgerBackend *)backend)->color_buffer);
}

bool ledger_play(Ledger *ledger, const Drawing *drawing, Leeway leeway, LedgerScope scope) {
    leeway.inexact_texels = drawing->inexact_texels;
    /* With read-back, any pixel may decide any other. */
    if (drawing->reads_back) {
        scope = (LedgerScope){scope.width, scope.height, {0, 0, scope.width, scope.height}};
    }
    if (!ledger_init(ledger, scope, leeway)) {
        return false;
    }
    LedgerBackend self = {
        .backend = {.draw = draw,
                    .clear = clear_buffers,
                    .finish = finish,
                    .destroy = destroy,
                    .draw_figure = draw_figure,
                    .figure_kinds = 1 << FIGURE_PIXELS,
                    .draw_raw = draw_raw},
        .stage = {.leeway = &ledger->leeway, .take = take_figure, .user = &self},
        .ledger = ledger,
        .unjudged = drawing->unjudged,
        .reads_back = drawing->reads_back,
    };
    const int32_t turning =
        drawing->turns_far ? habit_of(&ledger->leeway, HABIT_ANGLES) : TURNS_EXACTLY;
    if (!self.unjudged && !drawing->play(drawing->data, turning, &self.backend)) {
        return false;
    }
    if (self.unjudged) {
        ledger_give_up(ledger, scope.box, self.unjudged);
        ledger->unjudged = self.unjudged;
    }
    return !ledger->out_of_memory;
}
