/* The driver's side of run_protocol.h. It sends the notices by itself, once the library is loaded.
 * Outside `spangl run`, all of it does nothing. */
#ifndef GL_SUBSET_WINSYS_FRAMES_H
#define GL_SUBSET_WINSYS_FRAMES_H

#include <stdbool.h>

#include "gl_subset/object/surface.h"

bool frames_are_wanted(void);

/* Follows each change of the thread's context. */
void frames_adopt_context(void);

/* Offers a finished front buffer as the next frame. The process may exit here. */
void frames_end(Surface *surface);

#endif
