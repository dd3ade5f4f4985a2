/* What span/kernels.c provides, once for each instruction set. */
#ifndef RASTER_KERNELS_H
#define RASTER_KERNELS_H

#include "raster/byte_blend.h"
#include "raster/queue.h"
#include "simd/isa.h"

/* The room that a thread needs in order to draw, in bytes, and its alignment. */
enum { SCRATCH_SIZE = 384 * 1024, SCRATCH_ALIGNMENT = 64 };

typedef struct Kernels {
    /* Runs every command in one band of a queue. */
    void (*draw_band)(const Queue *queue, int32_t band, void *scratch);
    /* Blends `count` RGBA8 pixels, of any alignment, into `destination`. */
    void (*blend_bytes)(const ByteBlend *blend, void *destination, const void *source,
                        size_t count);
} Kernels;

extern const Kernels kernels_avx512, kernels_avx2, kernels_sse2, kernels_neon, kernels_portable;

/* NULL when the set is not available. */
const Kernels *isa_kernels(Isa isa);

#endif
