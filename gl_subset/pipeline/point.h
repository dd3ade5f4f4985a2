/* Points (section 3.3), each of which becomes a rectangle. The output's style is STYLE_POINTS. */
#ifndef GL_SUBSET_PIPELINE_POINT_H
#define GL_SUBSET_PIPELINE_POINT_H

#include "gl_subset/pipeline/pipeline.h"

/* A vertex of the batch. */
void point_draw(Pipeline *pipeline, uint32_t vertex);

/* A vertex inside the clip volume. `eye` is read only when size depends on distance. */
void point_rasterize(Pipeline *pipeline, const Vec4 *vertex, float size, const Vec4 *eye);

#endif
