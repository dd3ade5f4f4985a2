/* The stages that drop fragments by a pattern: the polygon stipple and bitmaps. */
#ifndef RASTER_SPAN_PATTERNS_H
#define RASTER_SPAN_PATTERNS_H

#include "raster/span/interpolate.h"

OUT_OF_LINE void apply_stipple(Batch *batch) {
    const uint32_t *stipple = batch->program->stipple;
    int32_t kept = 0;
    for (int32_t i = 0; i < batch->count; i++) {
        const Block *block = &batch->blocks[i];
        Mask drawn = 0;
        UNROLL for (int32_t row = 0; row < BLOCK_ROWS; row++) {
            const uint64_t twice = stipple[(block->row + row) % STIPPLE_SIZE] * 0x100000001U;
            drawn |= (Mask)(twice >> block->column % STIPPLE_SIZE & 0xf) << row * BLOCK_COLUMNS;
        }
        kept = keep_block(batch, kept, block, block->mask & drawn);
    }
    batch->count = kept;
}

OUT_OF_LINE void apply_bitmap(Batch *batch) {
    int32_t kept = 0;
    for (int32_t i = 0; i < batch->count; i++) {
        const Block *block = &batch->blocks[i];
        const U bits = auxiliary_pixels(batch->program, window_site(block), block->mask);
        kept = keep_block(batch, kept, block, block->mask & ~equal_i((I)bits, splat_i(0)));
    }
    batch->count = kept;
}

#endif
