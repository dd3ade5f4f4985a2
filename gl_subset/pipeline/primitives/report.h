/* Gives primitives to selection or feedback (sections 5.2 and 5.3). */
#ifndef GL_SUBSET_PIPELINE_PRIMITIVES_REPORT_H
#define GL_SUBSET_PIPELINE_PRIMITIVES_REPORT_H

#include "backend/primitive.h"
#include "gl_subset/state/render_mode.h"

/* What feedback reports of a vertex. */
typedef struct FeedbackVertex {
    Vec4 window, color, texcoord;
} FeedbackVertex;

/* A primitive is its tokens, which only feedback takes, then its vertices. */
void report_token(RenderMode *report, float token);
void report_vertex(RenderMode *report, FeedbackVertex vertex);

#endif
