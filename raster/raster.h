/* The back end that users get: binned, threaded and vectorised. */
#ifndef RASTER_RASTER_H
#define RASTER_RASTER_H

#include "backend/backend.h"
#include "raster/options.h"

/* Returns NULL when memory runs out. */
Backend *raster_create(RasterOptions options);

#endif
