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
    if (program->depth_stage >= DEPTH_STAGE_CULLED) {
        test_batch(batch, false);
    }
    for (int32_t i = 0; i < MAX_COLOR_BUFFERS && program->color[i].texels; i++) {
        output_batch(batch, program->color[i]);
    }
}

static void draw_batch(Batch *batch) {
    const Program *program = batch->program;
    if (program->stipple) {
        apply_stipple(batch);
    }
    if (program->auxiliary == AUXILIARY_COPY) {
        copy_depth_stencil(batch);
        return;
    }
    if (program->auxiliary == AUXILIARY_BITMAP) {
        apply_bitmap(batch);
    } else if (program->auxiliary == AUXILIARY_DISC || program->auxiliary == AUXILIARY_EDGES) {
        apply_outline(batch);
    }
    if (program->depth_stage == DEPTH_STAGE_EARLY) {
        test_batch(batch, true);
    } else if (program->depth_stage == DEPTH_STAGE_CULLED) {
        cull_batch(batch);
    }
    if (program->colors && batch->count > 0) {
        shade_batch(batch);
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
