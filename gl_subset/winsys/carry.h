/* Moves a picture to the surface that replaces its own. */
#ifndef GL_SUBSET_WINSYS_CARRY_H
#define GL_SUBSET_WINSYS_CARRY_H

#include "gl_subset/object/surface.h"
#include "gl_subset/state/framebuffers.h"

/* Every buffer keeps the pixels whose window coordinates both surfaces have. The others are
 * undefined (EGL 1.4 section 3.9.1.1), and take the clear values: a frame that began with a clear
 * is then whole, however late the new size became known. No queued draw may use either surface. */
void carry_picture(const Surface *from, Surface *to, const ClearValues *clear);

#endif
