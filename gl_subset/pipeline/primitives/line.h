/* Line segments (section 3.4), each of which becomes a parallelogram for each dash of its stipple.
 */
#ifndef GL_SUBSET_PIPELINE_PRIMITIVES_LINE_H
#define GL_SUBSET_PIPELINE_PRIMITIVES_LINE_H

#include "gl_subset/pipeline/primitives/pipeline.h"

/* Between two vertices of the cache. */
void line_draw(Pipeline *pipeline, uint32_t from, uint32_t to);

/* Between two vertices inside the clip volume. */
void line_rasterize(Pipeline *pipeline, const Vec4 *from, const Vec4 *to);

#endif
