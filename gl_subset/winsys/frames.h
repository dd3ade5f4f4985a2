/* The driver's side of run_protocol.h. It sends the notices by itself, once the library is loaded.
 * Outside `spangl run`, all of it does nothing. */
#ifndef GL_SUBSET_WINSYS_FRAMES_H
#define GL_SUBSET_WINSYS_FRAMES_H

#include <stdbool.h>

#include "backend/image.h"

bool frames_are_wanted(void);

/* Offers a finished image as the next frame. The process may exit here. */
void frames_end(const Image *image);

#endif
