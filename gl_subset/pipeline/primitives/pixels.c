#include "gl_subset/pipeline/primitives/pixels.h"

static void fill_vertex(const Draw *draw, const RasterPosition *position, Vec4 *vertex, float x,
                        float y) {
    const int32_t secondary_slot = draw->plan.secondary_slot;
    vertex[SLOT_POSITION] = (Vec4){x, y, position->window[2], 1};
    vertex[SLOT_COLOR] = position->color;
    for (int32_t i = 0; i < draw->state.unit_count; i++) {
        vertex[SLOT_FIRST_UNIT + i] = position->texcoords[draw->units[i]];
    }
    if (secondary_slot) {
        vertex[secondary_slot] = position->secondary_color;
        vertex[secondary_slot][3] = position->distance;
    }
}

bool pipeline_draw_pixels(const Draw *draw, const RasterPosition *position, FloatBox window,
                          FloatBox source) {
    static const Primitive rectangle = {{0, 1, 2}, SHAPE_RECTANGLE};
    const DrawState *state = &draw->state;
    Vec4 vertices[3 * MAX_SLOTS];
    Vec4 *vertex = vertices;
    for (int32_t i = 0; i < 3; i++, vertex += state->slot_count) {
        fill_vertex(draw, position, vertex, i == 1 ? window.x1 : window.x0,
                    i == 2 ? window.y1 : window.y0);
        vertex[state->auxiliary.slot] =
            (Vec4){i == 1 ? source.x1 : source.x0, i == 2 ? source.y1 : source.y0};
    }
    return draw->to.backend->draw(draw->to.backend, state, &(Geometry){vertices, 3, &rectangle, 1});
}

bool pipeline_draw_field(const Draw *draw, const RasterPosition *position, PixelField field) {
    Vec4 vertex[MAX_SLOTS];
    fill_vertex(draw, position, vertex, position->window[0], position->window[1]);
    field.has_later_unit =
        draw->state.unit_count > 0 && draw->units[draw->state.unit_count - 1] > 0;
    field.is_lit_by_place = position->is_lit_by_place;
    field.is_exact = position->is_exact;
    field.distance_excess = position->distance_excess;
    const Figure figure = {FIGURE_PIXELS,           (const Vec4 *[]){vertex},   1,
                           .lit = position->is_lit, .viewport = draw->viewport, .field = &field};
    return draw->to.backend->draw_figure(draw->to.backend, &draw->state, &figure);
}
