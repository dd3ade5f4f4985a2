/* What other commands need of points, lines and polygons (sections 3.3 to 3.5). */
#ifndef GL_SUBSET_COMMANDS_RASTERIZATION_RASTERIZATION_H
#define GL_SUBSET_COMMANDS_RASTERIZATION_RASTERIZATION_H

#include "gl_subset/context/context.h"

/* A bit for each Face that the name covers. 0, with an error, if it names none. */
uint32_t parse_faces(Context *context, GLenum face);

#endif
