/* The back end that users get: binned, threaded and vectorised. */
#ifndef RASTER_RASTER_H
#define RASTER_RASTER_H

#include "backend/backend.h"
#include "simd/isa.h"

enum { RASTER_MAX_THREADS = 64 };

typedef struct RasterOptions {
    Isa isa;         /* an available one */
    int32_t threads; /* that draw, the caller included: 1 to RASTER_MAX_THREADS */
} RasterOptions;

/* Reads SPANGL_ISA and SPANGL_THREADS. Returns NULL, or a sentence that says what is wrong. */
const char *raster_options_from_environment(RasterOptions *options);

/* Returns NULL when memory runs out. */
Backend *raster_create(RasterOptions options);

#endif
