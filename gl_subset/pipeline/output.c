#include "gl_subset/pipeline/output.h"

void output_flush(Pipeline *pipeline) {
    Output *output = &pipeline->output;
    Backend *backend = pipeline->context->backend;
    const Geometry geometry = {output->vertices, output->vertex_count, output->primitives,
                               output->primitive_count};
    output->vertex_count = output->kept;
    output->primitive_count = 0;
    if (geometry.primitive_count > 0 && !backend->draw(backend, &pipeline->state, &geometry)) {
        context_out_of_memory(pipeline->context);
    }
}

void output_figure(Pipeline *pipeline, Figure figure) {
    Context *context = pipeline->context;
    output_flush(pipeline);
    figure.lit = pipeline->plan.lighting.faces > 0;
    figure.viewport = box_from_rectangle(context->transform.viewport.box);
    if (!context->backend->draw_figure(context->backend, &pipeline->state, &figure)) {
        context_out_of_memory(context);
    }
}

void output_report(const Pipeline *pipeline, const Vec4 *vertex) {
    render_mode_vertex(
        pipeline->context,
        (FeedbackVertex){vertex[SLOT_POSITION], vertex[SLOT_COLOR], vertex[SLOT_FIRST_UNIT]});
}
