/* vectors.h on AVX2. */
#ifndef SIMD_AVX2_H
#define SIMD_AVX2_H

#include <immintrin.h>

typedef __m256i Register;
#define X86(name) _mm256_##name
#include "simd/x86.h"

enum { WINDOW = 16 };

INLINE F floor_f(F x) {
    return _mm256_floor_ps(x);
}

INLINE Mask to_mask(I lanes) {
    return (Mask)_mm256_movemask_ps((F)lanes);
}

#include "simd/masks.h"

INLINE U join_quads(const Quad quads[BLOCK_ROWS]) {
    return (U)_mm256_set_m128i((__m128i)quads[1], (__m128i)quads[0]);
}

INLINE void split_quads(U block, Quad quads[BLOCK_ROWS]) {
    quads[0] = (Quad)_mm256_castsi256_si128((Register)block);
    quads[1] = (Quad)_mm256_extracti128_si256((Register)block, 1);
}

INLINE U look_up(const uint32_t *window, I index) {
    const F low = _mm256_permutevar8x32_ps((F)load_u(window), (Register)index);
    const F high = _mm256_permutevar8x32_ps((F)load_u(window + LANES), (Register)index);
    return (U)_mm256_blendv_ps(low, high, (F)((U)index << 28));
}

INLINE U load_part(const void *pixels, size_t count) {
    return (U)_mm256_maskload_epi32(pixels, (Register)(lane_numbers() < (int32_t)count));
}

INLINE void store_part(void *pixels, U value, size_t count) {
    _mm256_maskstore_epi32(pixels, (Register)(lane_numbers() < (int32_t)count), (Register)value);
}

#endif
