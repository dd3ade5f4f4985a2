#include "gl_subset/pipeline/primitives/report.h"

#include "backend/scalar.h"

static void feed(Feedback *feedback, Vec4 values, int count) {
    for (int i = 0; i < count; i++, feedback->used++) {
        if (feedback->used < feedback->size) {
            feedback->buffer[feedback->used] = values[i];
        }
    }
}

void report_token(RenderMode *report, float token) {
    if (report->mode == GL_FEEDBACK) {
        feed(&report->feedback, (Vec4){token}, 1);
    }
}

void report_vertex(RenderMode *report, FeedbackVertex vertex) {
    if (report->mode == GL_SELECT) {
        SelectionState *selection = &report->selection;
        const float z = clamp_float(vertex.window[2], 0, 1);
        selection->min_z = selection->hit ? min_float(z, selection->min_z) : z;
        selection->max_z = selection->hit ? max_float(z, selection->max_z) : z;
        selection->hit = true;
        return;
    }
    Feedback *feedback = &report->feedback;
    const GLenum type = feedback->type;
    feed(feedback, vertex.window, 2 + (type != GL_2D) + (type == GL_4D_COLOR_TEXTURE));
    feed(feedback, vertex.color, type >= GL_3D_COLOR ? 4 : 0);
    feed(feedback, vertex.texcoord, type >= GL_3D_COLOR_TEXTURE ? 4 : 0);
}
