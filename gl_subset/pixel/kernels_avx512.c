/* The row kernels on AVX-512's sixteen lanes. */
#include "gl_subset/pixel/kernels.h"

#if defined(__x86_64__)
#include <immintrin.h>
#include <string.h>

#define ROW_KERNELS row_kernels_avx512
#define KERNEL static __attribute__((target("avx512bw,avx512dq")))
#define INLINE KERNEL inline __attribute__((always_inline))

enum { LANES = 16 };
typedef uint32_t U32 __attribute__((vector_size(4 * LANES)));

INLINE __mmask64 first_bytes(size_t count) {
    return count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

INLINE U32 load_short(const uint8_t *from, size_t size) {
    return (U32)_mm512_maskz_loadu_epi8(first_bytes(size), from);
}

INLINE void store_short(uint8_t *to, size_t size, U32 bytes) {
    _mm512_mask_storeu_epi8(to, first_bytes(size), (__m512i)bytes);
}

/* Each quarter of the vector gets its twelve bytes, then spreads them. */
INLINE U32 load_triples(const uint8_t *from) {
    const U32 words = {0, 1, 2, 0, 3, 4, 5, 0, 6, 7, 8, 0, 9, 10, 11, 0};
    const __m128i bytes = _mm_setr_epi8(0, 1, 2, -1, 3, 4, 5, -1, 6, 7, 8, -1, 9, 10, 11, -1);
    const __m512i quarters =
        _mm512_permutexvar_epi32((__m512i)words, _mm512_maskz_loadu_epi32(0xfff, from));
    return (U32)_mm512_shuffle_epi8(quarters, _mm512_broadcast_i32x4(bytes));
}

INLINE void store_triples(uint8_t *to, U32 pixels) {
    const __m128i bytes = _mm_setr_epi8(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0);
    const U32 words = {0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14};
    const __m512i quarters = _mm512_shuffle_epi8((__m512i)pixels, _mm512_broadcast_i32x4(bytes));
    _mm512_mask_storeu_epi32(to, 0xfff, _mm512_permutexvar_epi32((__m512i)words, quarters));
}

INLINE U32 load(const uint8_t *from, int32_t size) {
    switch (size) {
    case 1:
        return (U32)_mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)from));
    case 2:
        return (U32)_mm512_cvtepu16_epi32(_mm256_loadu_si256((const void *)from));
    case 3:
        return load_triples(from);
    default:
        return (U32)_mm512_loadu_si512(from);
    }
}

INLINE void store(uint8_t *to, int32_t size, U32 words) {
    if (size == 1) {
        _mm_storeu_si128((void *)to, _mm512_cvtepi32_epi8((__m512i)words));
    } else if (size == 2) {
        _mm256_storeu_si256((void *)to, _mm512_cvtepi32_epi16((__m512i)words));
    } else if (size == 3) {
        store_triples(to, words);
    } else {
        _mm512_storeu_si512(to, (__m512i)words);
    }
}

/* NO_SOURCE is the index that makes the instruction give 0. */
INLINE U32 permute_bytes(U32 words, const FieldMap *map) {
    uint32_t sources;
    memcpy(&sources, map->sources, sizeof sources);
    const U32 order = (U32)_mm512_set4_epi32(12, 8, 4, 0) * 0x01010101 + sources;
    return (U32)_mm512_shuffle_epi8((__m512i)words, (__m512i)order);
}

INLINE U32 multiply_high_halves(U32 a, U32 b) {
    return (U32)_mm512_mulhi_epu16((__m512i)a, (__m512i)b);
}

INLINE U32 add_pairs(U32 a, U32 b) {
    const U32 even = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30};
    return (U32)_mm512_permutex2var_epi32((__m512i)a, (__m512i)even, (__m512i)b) +
           (U32)_mm512_permutex2var_epi32((__m512i)a, (__m512i)(even + 1), (__m512i)b);
}

#define HAS_SHORT_ACCESS
#include "gl_subset/pixel/kernels_source.h"
#endif
