/* How the back end of raster.h may use the machine. No option changes a pixel. */
#ifndef RASTER_OPTIONS_H
#define RASTER_OPTIONS_H

#include <stdint.h>

#include "simd/isa.h"

enum { RASTER_MAX_THREADS = 64 };

typedef struct RasterOptions {
    Isa isa;         /* an available one */
    int32_t threads; /* that draw, the caller included: 1 to RASTER_MAX_THREADS */
} RasterOptions;

/* Reads SPANGL_ISA and SPANGL_THREADS. Returns NULL, or a sentence that says what is wrong. */
const char *raster_options_from_environment(RasterOptions *options);

#endif
