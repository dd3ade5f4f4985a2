/* Pixels into and out of AVX2's eight lanes. */
#ifndef GL_SUBSET_PIXEL_ROWS_PIXELS_AVX2_H
#define GL_SUBSET_PIXEL_ROWS_PIXELS_AVX2_H

#include "simd/lanes.h"

/* The high half is loaded four bytes early, to stay within the 24. */
INLINE __m256i load_triples(const uint8_t *from) {
    const __m256i spread =
        _mm256_setr_epi8(0, 1, 2, -1, 3, 4, 5, -1, 6, 7, 8, -1, 9, 10, 11, -1, //
                         4, 5, 6, -1, 7, 8, 9, -1, 10, 11, 12, -1, 13, 14, 15, -1);
    const __m256i halves = _mm256_loadu2_m128i((const void *)(from + 8), (const void *)from);
    return _mm256_shuffle_epi8(halves, spread);
}

INLINE U load(const uint8_t *from, int32_t size) {
    switch (size) {
    case 1:
        return (U)_mm256_cvtepu8_epi32(_mm_loadu_si64(from));
    case 2:
        return (U)_mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)from));
    case 3:
        return (U)load_triples(from);
    default:
        return load_u(from);
    }
}

/* Closes the gaps between the low `size` bytes of the lanes: within each half, then across. */
INLINE __m256i compact(U words, int32_t size) {
    static const struct {
        uint8_t bytes[16];
        int32_t words[8];
    } orders[] = {
        {{0, 4, 8, 12}, {0, 4}},
        {{0, 1, 4, 5, 8, 9, 12, 13}, {0, 1, 4, 5}},
        {{0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14}, {0, 1, 2, 4, 5, 6}},
    };
    const __m128i bytes = _mm_loadu_si128((const void *)orders[size - 1].bytes);
    const __m256i halves = _mm256_shuffle_epi8((__m256i)words, _mm256_set_m128i(bytes, bytes));
    return _mm256_permutevar8x32_epi32(halves,
                                       _mm256_loadu_si256((const void *)orders[size - 1].words));
}

INLINE void store(uint8_t *to, int32_t size, U words) {
    if (size == 4) {
        store_u(to, words);
        return;
    }
    const __m256i bytes = compact(words, size);
    if (size == 1) {
        _mm_storeu_si64(to, _mm256_castsi256_si128(bytes));
    } else {
        _mm_storeu_si128((void *)to, _mm256_castsi256_si128(bytes));
    }
    if (size == 3) {
        _mm_storeu_si64(to + 16, _mm256_extracti128_si256(bytes, 1));
    }
}

INLINE U add_pairs(U a, U b) {
    return (U)_mm256_permute4x64_epi64(_mm256_hadd_epi32((__m256i)a, (__m256i)b), 0xd8);
}

#endif
