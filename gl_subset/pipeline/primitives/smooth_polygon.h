/* Antialiased polygons (section 3.5.3). */
#ifndef GL_SUBSET_PIPELINE_PRIMITIVES_SMOOTH_POLYGON_H
#define GL_SUBSET_PIPELINE_PRIMITIVES_SMOOTH_POLYGON_H

#include "gl_subset/pipeline/primitives/clip.h"

/* `corners` are those that its vertices came from. The area's sign gives the winding. */
void smooth_polygon_draw(Pipeline *pipeline, const Figure *polygon, const Corner *corners,
                         double area);

#endif
