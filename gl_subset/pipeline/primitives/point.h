/* Points (section 3.3), each of which becomes a rectangle. */
#ifndef GL_SUBSET_PIPELINE_PRIMITIVES_POINT_H
#define GL_SUBSET_PIPELINE_PRIMITIVES_POINT_H

#include "gl_subset/pipeline/primitives/pipeline.h"

void points_draw(Pipeline *pipeline, const Portion *portion);

/* A vertex inside the clip volume. `eye` is read only when size depends on distance. */
void point_rasterize(Pipeline *pipeline, const Vec4 *vertex, const Vec4 *eye);

#endif
