#include "oracle/judge/figure/figure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/judge/figure/figure_range.h"
#include "oracle/judge/shading/fog_range.h"

static void (*const RASTERISERS[])(Painter painter) = {
    [FIGURE_POINT] = draw_point_range,     [FIGURE_LINE] = draw_line_range,
    [FIGURE_POLYGON] = draw_polygon_range, [FIGURE_OUTLINE] = draw_diagonals_range,
    [FIGURE_PIXELS] = draw_pixels_range,
};

typedef struct ChangedVertex {
    Vec4 slots[MAX_SLOTS];
} ChangedVertex;

/* Section 3.10: the factor takes the place of the fog coordinate. */
static void fog_vertex(const DrawState *state, Vec4 *vertex) {
    const double c = vertex[state->secondary_slot][3];
    const double factor = fog_factor(&state->fog, state->fog.is_signed ? c : fabs(c));
    vertex[state->secondary_slot][3] = (float)min_double(max_double(factor, 0), 1);
}

/* Equation 3.5. */
static void flatten_vertex(const DrawState *state, Vec4 *vertex) {
    vertex[SLOT_POSITION][3] = 1;
    for (int32_t i = 0; i < state->unit_count; i++) {
        Vec4 *strq = &vertex[state->units[i].slot];
        *strq = (*strq)[3] > 0 ? *strq / (*strq)[3] : *strq;
    }
}

/* Linear fog from 1 to 0 has its coordinate as its factor, and from 0 to 0 any factor: the vertices
 * that clipping has taken away are not known. */
static Fog fog_of_factors(Fog fog, const Figure *figure) {
    const bool is_unknown = figure->clipped || (fog.mode == FOG_LINEAR && fog.start == fog.end);
    fog.mode = FOG_LINEAR;
    fog.is_signed = true;
    fog.start = is_unknown ? 0 : 1;
    fog.end = 0;
    return fog;
}

static void enter_changed(Ledger *ledger, DrawState state, Figure figure, bool fogs,
                          bool flattens) {
    ChangedVertex *changed = malloc((size_t)figure.vertex_count * sizeof *changed);
    const Vec4 **vertices = malloc((size_t)figure.vertex_count * sizeof *vertices);
    ledger->out_of_memory |= !changed || !vertices;
    for (int32_t i = 0; !ledger->out_of_memory && i < figure.vertex_count; i++) {
        vertices[i] =
            memcpy(changed[i].slots, figure.vertices[i], (size_t)state.slot_count * sizeof(Vec4));
        if (fogs) {
            fog_vertex(&state, changed[i].slots);
        }
        if (flattens) {
            flatten_vertex(&state, changed[i].slots);
        }
    }
    if (!ledger->out_of_memory) {
        state.fog = fogs ? fog_of_factors(state.fog, &figure) : state.fog;
        figure.vertices = vertices;
        RASTERISERS[figure.kind](painter_for(ledger, &state, &figure));
    }
    free(vertices);
    free(changed);
}

void enter_known_figure(Ledger *ledger, const DrawState *state, const Figure *figure) {
    const Leeway *leeway = &ledger->leeway;
    const bool fogs = state->fog.mode != FOG_OFF && habit_of(leeway, HABIT_FOG) == FOGS_VERTICES;
    const bool flattens = state->unit_count > 0 && excuses(leeway, DEVIATION_AFFINE_TEXTURING);
    if (fogs || flattens) {
        enter_changed(ledger, *state, *figure, fogs, flattens);
    } else {
        RASTERISERS[figure->kind](painter_for(ledger, state, figure));
    }
}
