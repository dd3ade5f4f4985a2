/* Antialiased polygons (section 3.5.3). */
#ifndef GL_SUBSET_PIPELINE_SMOOTH_POLYGON_H
#define GL_SUBSET_PIPELINE_SMOOTH_POLYGON_H

#include "gl_subset/pipeline/pipeline.h"

/* The area's sign gives the winding. The output's style is STYLE_POLYGONS. */
void smooth_polygon_draw(Pipeline *pipeline, const Figure *polygon, int64_t area);

#endif
