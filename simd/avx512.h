/* vectors.h on AVX-512 F, BW, DQ and VL. */
#ifndef SIMD_AVX512_H
#define SIMD_AVX512_H

#include <immintrin.h>

typedef __m512i Register;
#define X86(name) _mm512_##name
#include "simd/x86.h"

enum { WINDOW = 32 };

INLINE F floor_f(F x) {
    return _mm512_floor_ps(x);
}

INLINE Mask less_f(F a, F b) {
    return _mm512_cmplt_ps_mask(a, b);
}

INLINE Mask less_equal_f(F a, F b) {
    return _mm512_cmple_ps_mask(a, b);
}

INLINE Mask equal_f(F a, F b) {
    return _mm512_cmpeq_ps_mask(a, b);
}

INLINE Mask less_i(I a, I b) {
    return _mm512_cmplt_epi32_mask((Register)a, (Register)b);
}

INLINE Mask equal_i(I a, I b) {
    return _mm512_cmpeq_epi32_mask((Register)a, (Register)b);
}

INLINE U select_u(Mask mask, U set, U clear) {
    return (U)_mm512_mask_mov_epi32((Register)clear, (__mmask16)mask, (Register)set);
}

INLINE U join_quads(const Quad quads[BLOCK_ROWS]) {
    Register block = _mm512_castsi128_si512((__m128i)quads[0]);
    block = _mm512_inserti32x4(block, (__m128i)quads[1], 1);
    block = _mm512_inserti32x4(block, (__m128i)quads[2], 2);
    return (U)_mm512_inserti32x4(block, (__m128i)quads[3], 3);
}

INLINE void split_quads(U block, Quad quads[BLOCK_ROWS]) {
    quads[0] = (Quad)_mm512_castsi512_si128((Register)block);
    quads[1] = (Quad)_mm512_extracti32x4_epi32((Register)block, 1);
    quads[2] = (Quad)_mm512_extracti32x4_epi32((Register)block, 2);
    quads[3] = (Quad)_mm512_extracti32x4_epi32((Register)block, 3);
}

INLINE U look_up(const uint32_t *window, I index) {
    return (U)_mm512_permutex2var_epi32((Register)load_u(window), (Register)index,
                                        (Register)load_u(window + LANES));
}

INLINE U load_part(const void *pixels, size_t count) {
    return (U)_mm512_maskz_loadu_epi32((__mmask16)((1U << count) - 1), pixels);
}

INLINE void store_part(void *pixels, U value, size_t count) {
    _mm512_mask_storeu_epi32(pixels, (__mmask16)((1U << count) - 1), (Register)value);
}

#endif
