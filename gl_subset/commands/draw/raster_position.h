/* What pixel rectangles need of the raster position (section 2.13). */
#ifndef GL_SUBSET_COMMANDS_DRAW_RASTER_POSITION_H
#define GL_SUBSET_COMMANDS_DRAW_RASTER_POSITION_H

#include "gl_subset/context/context.h"

/* Whether glBitmap, glDrawPixels or glCopyPixels is to produce fragments: the raster position is
 * valid and the render mode is GL_RENDER. In feedback mode it records `token` and the position. */
bool raster_position_draws(Context *context, GLenum token);

#endif
