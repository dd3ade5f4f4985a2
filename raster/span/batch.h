/* The fragments that a thread has rasterized and not yet drawn.
 *
 * A batch is a list of blocks, in drawing order, from primitives that share a program. Each stage
 * runs over the whole list before the next begins. That keeps the loops short enough for a CPU to
 * overlap their iterations, and spreads the cost of choosing them over many small primitives. */
#ifndef RASTER_SPAN_BATCH_H
#define RASTER_SPAN_BATCH_H

#include "raster/program.h"
#include "raster/span/gather.h"
#include "raster/span/pixels.h"

enum { BATCH_BLOCKS = 512 / LANES };

/* Each of a primitive's values at its vertex 0, and its slopes. VALUE_W has those of q. */
typedef struct Planes {
    _Alignas(F) float origin[MAX_VALUES];
    float dx[MAX_VALUES], dy[MAX_VALUES];
    float clamped[LANES]; /* the origins in the vector that has the colour, within [0, 255] */
} Planes;

/* What lets a stage skip work, for a primitive or for all those of a batch. */
typedef struct Traits {
    ValueSet varying; /* the values with a slope */
    ValueSet unusual; /* the values whose origin is not Program.neutral */
} Traits;

typedef struct Block {
    const Planes *planes;
    float x, y;           /* its first pixel's centre, from vertex 0 */
    uint16_t column, row; /* its first pixel */
    Mask mask;            /* the lanes that are fragments */
} Block;

/* Where a block falls in a texture, in texels of the base level. */
typedef struct Footprint {
    F coordinate[3]; /* a depth texture has its reference in place of w */
    F level;         /* with the next level's share as its fraction */
    I face;
    Mask nearest; /* the lanes whose filter is NEAREST */
} Footprint;

/* One block's texels from one level. */
typedef struct Fetch {
    Indices index[2]; /* of the texel with the lowest coordinates, and of the one above it */
    F weight[3];
    F share; /* of this level, in the filled lanes; 0 leaves one as it is */
    const SampledLevel *level;
    int32_t block;
    Mask filled;  /* the lanes that have a colour from an earlier fetch; the others are replaced */
    bool nearest; /* every weight is 0 */
} Fetch;

typedef struct Batch {
    const Program *program;
    int32_t count, primitives;
    int32_t rest; /* batches that cull_batch() will leave alone */
    Traits traits, newest_traits;
    Planes *newest; /* in the ring: those for the next primitive */
    Block blocks[BATCH_BLOCKS];
    F reciprocals[BATCH_BLOCKS]; /* r of docs/reference/arithmetic.md, if any block has perspective
                                  */
    Fetch fetches[BATCH_BLOCKS];
    Footprint footprints[BATCH_BLOCKS];
    Color colors[MAX_TEXTURE_UNITS][BATCH_BLOCKS]; /* each unit's texels; then [0] is the result */
    Planes ring[BATCH_BLOCKS + 1];
} Batch;

/* The lanes where `a` stands to `b` as the comparison asks. */
INLINE Mask compare(Comparison comparison, I a, I b) {
    return less_i((I)((U)(a - b) + comparison.offset), splat_i(comparison.limit));
}

INLINE bool varies(Traits traits, int32_t first, int32_t count) {
    return (traits.varying & value_set(first, count)) != 0;
}

INLINE bool is_neutral(Traits traits, int32_t first, int32_t count) {
    return ((traits.varying | traits.unusual) & value_set(first, count)) == 0;
}

INLINE uint32_t *block_address(Slice buffer, const Block *block) {
    return buffer_at(buffer, block->column, block->row);
}

/* Puts a block at `kept`, and returns the place for the next: the same one if it is empty. */
INLINE int32_t keep_block(Batch *batch, int32_t kept, const Block *block, Mask mask) {
    batch->blocks[kept] = *block;
    batch->blocks[kept].mask = mask;
    return kept + (mask != 0);
}

#endif
