/* Sets the pixel transfer modes (section 3.6.3). */
#ifndef GL_SUBSET_COMMANDS_PIXEL_MODES_H
#define GL_SUBSET_COMMANDS_PIXEL_MODES_H

#include "gl_subset/context/context.h"

/* Both forms of glPixelTransfer: a double holds every GLint and every GLfloat. */
void pixel_transfer_set(Context *context, GLenum name, double value);

#endif
