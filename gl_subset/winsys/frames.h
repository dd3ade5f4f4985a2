/* The driver's side of frame_protocol.h. Outside `spangl run --frames`, all of it does nothing. */
#ifndef GL_SUBSET_WINSYS_FRAMES_H
#define GL_SUBSET_WINSYS_FRAMES_H

#include <stdbool.h>

#include "raster/backend.h"

bool frames_are_wanted(void);

/* Makes a back end from raster_create() note when its thread draws. Returns it; it may be NULL.
 * Needs the handle lock. */
Backend *frames_watch(Backend *backend);

/* Offers a finished image as the next frame. The process may exit here. */
void frames_end(const Image *image);

/* The same, unless the thread has drawn nothing since its last frame. */
void frames_end_if_drawn(const Image *image);

#endif
