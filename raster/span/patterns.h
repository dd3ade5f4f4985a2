/* The stages that drop fragments by a pattern: the polygon stipple, bitmaps, and the outline of
 * what is antialiased. */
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

/* Section 3.3.1: the point of a pixel's square that is nearest to the centre must be in the disc.
 */
INLINE Mask meets_disc(Site site, int32_t values) {
    const F x = max_f(abs_f(interpolate_linear(site, values)) - 0.5f, splat(0.0f));
    const F y = max_f(abs_f(interpolate_linear(site, values + 1)) - 0.5f, splat(0.0f));
    const F radius = interpolate_linear(site, values + 2) - 0.5f;
    return less_f(x * x + y * y, radius * radius);
}

/* Sections 3.4.2 and 3.5.3. */
INLINE Mask meets_edges(Site site, int32_t values) {
    Mask inside = ALL_LANES;
    UNROLL for (int32_t i = 0; i < 4; i++) {
        inside &= less_f(splat(GRAZING_COVERAGE), interpolate_linear(site, values + i));
    }
    return inside;
}

OUT_OF_LINE void apply_outline(Batch *batch) {
    const bool disc = batch->program->auxiliary == AUXILIARY_DISC;
    const int32_t values = batch->program->auxiliary_values;
    int32_t kept = 0;
    for (int32_t i = 0; i < batch->count; i++) {
        const Block *block = &batch->blocks[i];
        const Site site = window_site(block);
        const Mask met = disc ? meets_disc(site, values) : meets_edges(site, values);
        kept = keep_block(batch, kept, block, block->mask & met);
    }
    batch->count = kept;
}

#endif
