/* What other commands need of lighting (section 2.14). */
#ifndef GL_SUBSET_COMMANDS_VERTEX_LIGHTING_H
#define GL_SUBSET_COMMANDS_VERTEX_LIGHTING_H

#include "gl_subset/context/context.h"

/* While GL_COLOR_MATERIAL is on, the tracked terms are read from the colour, and their own values
 * go stale. This brings them up to date. */
void lighting_settle_material(Context *context);

#endif
