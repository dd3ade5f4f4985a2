/* Arithmetic that is written once for all instruction sets, on the operations of vectors.h. */
#ifndef SIMD_LANES_H
#define SIMD_LANES_H

#include "simd/vectors.h"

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

/* These two are the polynomials of docs/reference/arithmetic.md. This one is for normal x above 0.
 */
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

/* BLOCK_ROWS rows of four values, `stride` values apart. */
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

#endif
