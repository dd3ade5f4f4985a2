/* The order of a batch's stages. */
#ifndef RASTER_SPAN_PIPELINE_H
#define RASTER_SPAN_PIPELINE_H

#include "raster/span/color.h"
#include "raster/span/depth_stencil.h"
#include "raster/span/output.h"
#include "raster/span/patterns.h"
#include "raster/span/sample.h"

static void shade_batch(Batch *batch) {
    const Program *program = batch->program;
    if (has_perspective(batch->traits)) {
        divide_perspective(batch);
    }
    for (int32_t i = 0; i < program->unit_count; i++) {
        sample_batch(batch, &program->units[i], batch->colors[i]);
    }
    color_batch(batch);
}

static void apply_patterns(Batch *batch) {
    const Program *program = batch->program;
    if (has_stage(program, STAGE_STIPPLE)) {
        apply_stipple(batch);
    }
    if (has_stage(program, STAGE_BITMAP)) {
        apply_bitmap(batch);
    }
    if (has_stage(program, STAGE_ANTIALIASING)) {
        apply_outline(batch);
    }
}

static void draw_batch(Batch *batch) {
    const Program *program = batch->program;
    apply_patterns(batch);
    if (has_stage(program, STAGE_PIXEL_COPY)) {
        copy_depth_stencil(batch);
        return;
    }
    if (program->test_order == TESTS_EARLY) {
        test_batch(batch, true);
    } else if (program->test_order == TESTS_CULLED) {
        cull_batch(batch);
    }
    if (batch->count == 0) {
        return;
    }
    if (!program->takes[PATH_UNSHADED]) {
        shade_batch(batch);
    }
    if (has_stage(program, STAGE_ALPHA_TEST)) {
        test_alpha(batch);
    }
    if (program->test_order >= TESTS_CULLED) {
        test_batch(batch, false);
    }
    for (int32_t i = 0; i < MAX_COLOR_BUFFERS && program->color[i].texels; i++) {
        output_batch(batch, program->color[i]);
    }
}

/* Draws the blocks. The newest primitive may go on to add more. */
OUT_OF_LINE void run_batch(Batch *batch) {
    if (batch->count > 0) {
        draw_batch(batch);
    }
    batch->count = 0;
    batch->primitives = 1;
    batch->traits = batch->newest_traits;
}

/* Draws the blocks, between two primitives. */
INLINE void empty_batch(Batch *batch) {
    if (batch->count > 0) {
        run_batch(batch);
    }
    batch->traits = (Traits){0};
}

#endif
