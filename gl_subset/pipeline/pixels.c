#include "gl_subset/pipeline/pixels.h"

#include "gl_subset/pipeline/output.h"

/* The DrawState keeps its version while a run of rectangles reads one image. */
static void select_source(Pipeline *pipeline, const PixelDraw *draw) {
    DrawState *state = &pipeline->state;
    const FragmentState *fragment = &pipeline->context->fragment;
    if (pipeline->style != STYLE_PIXELS || state->auxiliary.kind != draw->kind ||
        state->auxiliary.image != draw->image) {
        pipeline_set_style(pipeline, STYLE_PIXELS);
        state->auxiliary.kind = draw->kind;
        state->auxiliary.image = draw->image;
    }
    if (draw->kind == AUXILIARY_COPY) {
        const bool depth = draw->copies_depth && fragment->depth.mask && state->target.depth.image;
        state->depth = (DepthTest){COMPARE_ALWAYS, depth};
        state->stencil = (StencilTest){
            .write_mask = draw->copies_stencil ? (uint8_t)fragment->stencil.write_mask : 0};
        pipeline->context->dirty |= DIRTY_FRAGMENT;
    }
}

static void fill_vertex(const Pipeline *pipeline, Vec4 *vertex, float x, float y) {
    const RasterPosition *position = &pipeline->context->raster_position;
    const int32_t secondary_slot = pipeline->plan.secondary_slot;
    vertex[SLOT_POSITION] = (Vec4){x, y, position->window[2], 1};
    vertex[SLOT_COLOR] = position->color;
    for (int32_t i = 0; i < pipeline->request.unit_count; i++) {
        vertex[SLOT_FIRST_UNIT + i] = position->texcoords[pipeline->request.units[i]];
    }
    if (secondary_slot) {
        vertex[secondary_slot] = position->secondary_color;
        vertex[secondary_slot][3] = position->distance;
    }
}

void pixels_draw(Context *context, const PixelDraw *draw) {
    Pipeline *pipeline = context->pipeline;
    if (!pipeline_prepare(pipeline)) {
        return;
    }
    select_source(pipeline, draw);
    pipeline->batch.count = 0;
    output_begin(pipeline, false);
    const Corners window = draw->window;
    const Corners source = draw->source;
    Vec4 *vertex = output_reserve(pipeline, 3);
    for (int32_t i = 0; i < 3; i++, vertex += pipeline->state.slot_count) {
        fill_vertex(pipeline, vertex, i == 1 ? window.x1 : window.x0,
                    i == 2 ? window.y1 : window.y0);
        vertex[pipeline->state.auxiliary.slot] =
            (Vec4){i == 1 ? source.x1 : source.x0, i == 2 ? source.y1 : source.y0};
    }
    output_fan(pipeline, 3, 0, SHAPE_RECTANGLE);
    output_flush(pipeline);
}
