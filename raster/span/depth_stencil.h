/* The stencil and depth tests, and the count of the fragments that pass (sections 4.1.5 to 4.1.7).
 */
#ifndef RASTER_SPAN_DEPTH_STENCIL_H
#define RASTER_SPAN_DEPTH_STENCIL_H

#include "raster/span/interpolate.h"

INLINE I fixed_depth(F z) {
    return round_f(clamp(z, 0.0f, (float)DEPTH_MAX));
}

INLINE Mask passes_depth(Comparison test, I depth, U stored) {
    return compare(test, depth, (I)(stored >> DEPTH_SHIFT));
}

INLINE U with_depth(U stored, I depth, Mask mask) {
    return select_u(mask, (U)depth << DEPTH_SHIFT | (stored & STENCIL_MAX), stored);
}

INLINE Mask test_depth(Slice buffer, Comparison test, const Block *block, Mask mask, I depth,
                       bool write) {
    uint32_t *address = block_address(buffer, block);
    const U stored = load_block(address, buffer.stride);
    const Mask passed = mask & passes_depth(test, depth, stored);
    if (write) {
        store_block(address, buffer.stride, with_depth(stored, depth, passed));
    }
    return passed;
}

INLINE I block_depth(const Block *block) {
    return fixed_depth(interpolate_linear(window_site(block), VALUE_Z));
}

/* Before shading, blocks may close up. After it they keep their places beside their colours. */
INLINE int32_t pass_block(Batch *batch, int32_t kept, const Block *block, Mask mask, bool early) {
    const int32_t next = keep_block(batch, kept, block, mask);
    return early ? next : kept + 1;
}

INLINE void test_depth_only(Batch *batch, bool write, bool early) {
    const Slice buffer = batch->program->depth;
    const Comparison test = batch->program->depth_test;
    const int32_t count = batch->count;
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        const Block *block = &batch->blocks[i];
        const Mask passed = test_depth(buffer, test, block, block->mask, block_depth(block), write);
        kept = pass_block(batch, kept, block, passed, early);
    }
    batch->count = kept;
}

/* Drops what is hidden already, and leaves the buffer to the test that follows the alpha test. When
 * that finds nothing, as when sprites come from back to front, the next few batches go without. */
OUT_OF_LINE void cull_batch(Batch *batch) {
    enum { REST = 7 };
    const int32_t count = batch->count;
    if (batch->rest > 0) {
        batch->rest--;
    } else {
        test_depth_only(batch, false, true);
        batch->rest = batch->count == count ? REST : 0;
    }
}

/* The result is in each lane's low byte. */
INLINE U stencil_operation(StencilOp op, U stencil, uint32_t reference) {
    switch (op) {
    case STENCIL_KEEP:
        return stencil;
    case STENCIL_ZERO:
        return splat_u(0);
    case STENCIL_REPLACE:
        return splat_u(reference);
    case STENCIL_INCR:
        return add_bytes_saturated(stencil, splat_u(1));
    case STENCIL_DECR:
        return ~add_bytes_saturated(~stencil, splat_u(1));
    case STENCIL_INVERT:
        return ~stencil;
    case STENCIL_INCR_WRAP:
        return stencil + 1;
    default:
        return stencil - 1;
    }
}

INLINE Mask passes_stencil(const Program *program, const Block *block) {
    const StencilTest *test = &program->stencil_state;
    const U stored = load_block(block_address(program->stencil, block), program->stencil.stride);
    return compare(program->stencil_test, splat_i(test->reference & test->value_mask),
                   (I)(stored & test->value_mask));
}

INLINE void update_stencil(const Program *program, const Block *block, Mask stencil_passed,
                           Mask depth_passed) {
    const StencilTest *test = &program->stencil_state;
    uint32_t *address = block_address(program->stencil, block);
    const U stored = load_block(address, program->stencil.stride);
    U value = stencil_operation(test->fail, stored, test->reference);
    value = select_u(stencil_passed, stencil_operation(test->depth_fail, stored, test->reference),
                     value);
    value =
        select_u(depth_passed, stencil_operation(test->depth_pass, stored, test->reference), value);
    const U written = select_u(block->mask, splat_u(test->write_mask), splat_u(0));
    store_block(address, program->stencil.stride, select_bits(written, value, stored));
}

INLINE Mask test_block(const Program *program, const Block *block) {
    const Mask stencil_passed =
        program->stencil.texels ? block->mask & passes_stencil(program, block) : block->mask;
    Mask passed = stencil_passed;
    if (program->depth.texels) {
        const I depth =
            program->auxiliary == AUXILIARY_DEPTH
                ? (I)(auxiliary_pixels(program, window_site(block), block->mask) >> DEPTH_SHIFT)
                : block_depth(block);
        passed = test_depth(program->depth, program->depth_test, block, passed, depth,
                            has_stage(program, STAGE_DEPTH_WRITE));
    }
    if (program->writes_stencil) {
        update_stencil(program, block, stencil_passed, passed);
    }
    return passed;
}

OUT_OF_LINE void test_batch(Batch *batch, bool early) {
    const Program *program = batch->program;
    if (program->takes[PATH_DEPTH_ONLY]) {
        test_depth_only(batch, has_stage(program, STAGE_DEPTH_WRITE), early);
        return;
    }
    int32_t kept = 0;
    uint64_t samples = 0;
    for (int32_t i = 0; i < batch->count; i++) {
        const Mask passed = test_block(program, &batch->blocks[i]);
        samples += (uint64_t)__builtin_popcount(passed);
        kept = pass_block(batch, kept, &batch->blocks[i], passed, early);
    }
    batch->count = kept;
    if (program->samples_passed) {
        atomic_fetch_add_explicit(program->samples_passed, samples, memory_order_relaxed);
    }
}

INLINE void copy_bits(Slice buffer, const Block *block, U value, uint32_t bits) {
    if (buffer.texels) {
        uint32_t *address = block_address(buffer, block);
        const U written = select_u(block->mask, splat_u(bits), splat_u(0));
        store_block(address, buffer.stride,
                    select_bits(written, value, load_block(address, buffer.stride)));
    }
}

OUT_OF_LINE void copy_depth_stencil(const Batch *batch) {
    const Program *program = batch->program;
    for (int32_t i = 0; i < batch->count; i++) {
        const Block *block = &batch->blocks[i];
        const U value = auxiliary_pixels(program, window_site(block), block->mask);
        copy_bits(program->depth, block, value, ~(uint32_t)STENCIL_MAX);
        copy_bits(program->stencil, block, value, program->stencil_state.write_mask);
    }
}

#endif
