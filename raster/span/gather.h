/* Loads a texel, a pair or a square of them for each lane. */
#ifndef RASTER_SPAN_GATHER_H
#define RASTER_SPAN_GATHER_H

#include "simd/lanes.h"

/* Indices that are read back one by one: scalar loads beat the gather instructions. */
typedef union Indices {
    I vector;
    int32_t lane[LANES];
} Indices;

INLINE U gather(const uint32_t *texels, const Indices *indices) {
    Quad rows[BLOCK_ROWS];
    UNROLL for (ptrdiff_t row = 0; row < BLOCK_ROWS; row++) {
        const int32_t *at = &indices->lane[row * BLOCK_COLUMNS];
        rows[row] = (Quad){texels[at[0]], texels[at[1]], texels[at[2]], texels[at[3]]};
    }
    return join_quads(rows);
}

/* For each lane, a texel and the one to its right. */
typedef struct Pairs {
    U left, right;
} Pairs;

INLINE Quad load_two_pairs(const uint32_t *texels, const int32_t at[2]) {
    typedef uint64_t TwoPairs __attribute__((vector_size(16)));
    uint64_t first;
    uint64_t second;
    memcpy(&first, texels + at[0], sizeof first);
    memcpy(&second, texels + at[1], sizeof second);
    return (Quad)(TwoPairs){first, second};
}

INLINE Pairs gather_pairs(const uint32_t *texels, const Indices *indices) {
    Quad low[BLOCK_ROWS];
    Quad high[BLOCK_ROWS];
    UNROLL for (ptrdiff_t row = 0; row < BLOCK_ROWS; row++) {
        low[row] = load_two_pairs(texels, &indices->lane[row * BLOCK_COLUMNS]);
        high[row] = load_two_pairs(texels, &indices->lane[row * BLOCK_COLUMNS + 2]);
    }
    const U a = join_quads(low);
    const U b = join_quads(high);
    return (Pairs){even_lanes(a, b), odd_lanes(a, b)};
}

/* For each lane, a texel and those to its right and above. */
typedef struct TexelSquare {
    Pairs bottom, top;
} TexelSquare;

/* Each row has its own indices: a compiler that saw one used twice would spill it. */
INLINE TexelSquare gather_square(const uint32_t *texels, const Indices rows[2]) {
    return (TexelSquare){gather_pairs(texels, &rows[0]), gather_pairs(texels, &rows[1])};
}

#endif
