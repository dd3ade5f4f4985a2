/* The accumulation buffer (section 4.2.4). */
#ifndef GL_SUBSET_COMMANDS_RECTANGLE_ACCUM_H
#define GL_SUBSET_COMMANDS_RECTANGLE_ACCUM_H

#include "backend/target.h"
#include "gl_subset/context/context.h"

/* Does nothing when the draw framebuffer has none. */
void accum_clear(Context *context, Box box);

#endif
