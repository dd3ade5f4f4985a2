/* The notation of docs/arithmetic.md on vectors, and the ways that pixels get into them. */
#ifndef SIMD_LANES_H
#define SIMD_LANES_H

#include "simd/vectors.h"

/* Components run from 0 to 255. */
typedef struct Color {
    F r, g, b, a;
} Color;

INLINE F to_float(I x) {
    return __builtin_convertvector(x, F);
}

INLINE I to_int(F x) {
    return __builtin_convertvector(x, I);
}

INLINE F select_f(Mask mask, F set, F clear) {
    return (F)select_u(mask, (U)set, (U)clear);
}

INLINE U select_bits(U mask, U set, U clear) {
    return clear ^ ((clear ^ set) & mask);
}

INLINE I min_i(I a, I b) {
    return (I)select_u(less_i(a, b), (U)a, (U)b);
}

INLINE I max_i(I a, I b) {
    return (I)select_u(less_i(a, b), (U)b, (U)a);
}

INLINE F abs_f(F x) {
    return (F)((U)x & INT32_MAX);
}

/* NaN becomes low. */
INLINE F clamp(F x, float low, float high) {
    return min_f(max_f(x, splat(low)), splat(high));
}

INLINE F lerp(F a, F b, F weight) {
    return a + (b - a) * weight;
}

INLINE F unit(F component) {
    return component * (1.0f / 255.0f);
}

INLINE F log2_f(F x) {
    const F exponent = to_float(((I)x >> 23) - 127);
    const F t = (F)(((I)x & 0x7fffff) | (I)splat(1.0f)) - 1.0f;
    const F tail = 0.41178835f + t * (-0.18918746f + t * 0.04340591f);
    return exponent + t * (1.44177538f + t * (-0.70778219f + t * tail));
}

/* For x from -64 to 0. */
INLINE F exp2_f(F x) {
    const F whole = floor_f(x);
    const F t = x - whole;
    const F tail = 0.24152036f + t * (0.05179315f + t * 0.01367753f);
    return (F)((to_int(whole) + 127) << 23) * (1.0f + t * (0.69300897f + t * tail));
}

INLINE Color splat_color(const float components[4]) {
    return (Color){splat(components[0]), splat(components[1]), splat(components[2]),
                   splat(components[3])};
}

INLINE Color lerp_color(Color a, Color b, F weight) {
    return (Color){lerp(a.r, b.r, weight), lerp(a.g, b.g, weight), lerp(a.b, b.b, weight),
                   lerp(a.a, b.a, weight)};
}

INLINE Color select_color(Mask mask, Color set, Color clear) {
    return (Color){select_f(mask, set.r, clear.r), select_f(mask, set.g, clear.g),
                   select_f(mask, set.b, clear.b), select_f(mask, set.a, clear.a)};
}

INLINE F component(U pixels, int32_t byte) {
    return to_float(byte_of(pixels, byte));
}

INLINE Color unpack(U pixels) {
    return (Color){component(pixels, 0), component(pixels, 1), component(pixels, 2),
                   component(pixels, 3)};
}

/* No colour is NaN or huge, so saturating after the rounding equals clamping before it. */
INLINE U pack(Color color) {
    return pack_saturated(round_f(color.r), round_f(color.g), round_f(color.b), round_f(color.a));
}

INLINE U load_block(const uint32_t *pixels, ptrdiff_t stride) {
    Quad rows[BLOCK_ROWS];
    UNROLL for (int32_t row = 0; row < BLOCK_ROWS; row++) {
        memcpy(&rows[row], pixels + row * stride, sizeof(Quad));
    }
    return join_quads(rows);
}

INLINE void store_block(uint32_t *pixels, ptrdiff_t stride, U block) {
    Quad rows[BLOCK_ROWS];
    split_quads(block, rows);
    UNROLL for (int32_t row = 0; row < BLOCK_ROWS; row++) {
        memcpy(pixels + row * stride, &rows[row], sizeof(Quad));
    }
}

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
