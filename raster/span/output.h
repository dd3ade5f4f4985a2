/* Blends a batch's colours into a colour buffer. */
#ifndef RASTER_SPAN_OUTPUT_H
#define RASTER_SPAN_OUTPUT_H

#include "raster/span/batch.h"
#include "raster/span/blend.h"

INLINE void output_blocks(const Batch *batch, Slice buffer, BlendKind kind) {
    const Program *program = batch->program;
    const U color_mask = splat_u(program->color_mask);
    const int32_t count = batch->count;
    for (int32_t i = 0; i < count; i++) {
        const Block *block = &batch->blocks[i];
        uint32_t *address = block_address(buffer, block);
        const U stored = load_block(address, buffer.stride);
        const U pixels = blend(program, kind, batch->colors[0][i], stored);
        store_block(address, buffer.stride,
                    select_bits(select_u(block->mask, color_mask, splat_u(0)), pixels, stored));
    }
}

OUT_OF_LINE void output_batch(const Batch *batch, Slice buffer) {
    switch (batch->program->blend_kind) {
    case BLEND_NONE:
        output_blocks(batch, buffer, BLEND_NONE);
        break;
    case BLEND_TRANSLUCENT:
        output_blocks(batch, buffer, BLEND_TRANSLUCENT);
        break;
    case BLEND_ADDITIVE:
        output_blocks(batch, buffer, BLEND_ADDITIVE);
        break;
    default:
        output_blocks(batch, buffer, BLEND_ANY);
        break;
    }
}

#endif
