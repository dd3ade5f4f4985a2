#include "gl_subset/pipeline/primitives/output.h"

#include "gl_subset/pipeline/primitives/report.h"

void output_flush(Pipeline *pipeline) {
    Output *output = &pipeline->output;
    Backend *backend = pipeline->draw->to.backend;
    const Geometry geometry = {output->vertices, output->vertex_count, output->primitives,
                               output->primitive_count};
    output->vertex_count = output->kept;
    output->primitive_count = 0;
    if (geometry.primitive_count > 0 && !backend->draw(backend, output->state, &geometry)) {
        output->failed = true;
    }
}

void output_figure(Pipeline *pipeline, Figure figure) {
    const Draw *draw = pipeline->draw;
    Backend *backend = draw->to.backend;
    output_flush(pipeline);
    figure.viewport = draw->viewport;
    if (!backend->draw_figure(backend, pipeline->output.state, &figure)) {
        pipeline->output.failed = true;
    }
}

void output_report(const Pipeline *pipeline, const Vec4 *vertex) {
    report_vertex(
        pipeline->draw->to.report,
        (FeedbackVertex){vertex[SLOT_POSITION], vertex[SLOT_COLOR], vertex[SLOT_FIRST_UNIT]});
}
