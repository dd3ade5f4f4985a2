/* The row kernels on four lanes, which SSE2 and NEON both have. */
#include <string.h>

#include "gl_subset/pixel/kernels.h"

#define ROW_KERNELS row_kernels_portable
#define KERNEL static
#define INLINE static inline __attribute__((always_inline))

enum { LANES = 4 };
typedef uint32_t U32 __attribute__((vector_size(4 * LANES)));

INLINE U32 load(const uint8_t *from, int32_t size) {
    U32 words = {0};
    if (size == 4) {
        memcpy(&words, from, sizeof words);
        return words;
    }
#pragma GCC unroll 4
    for (ptrdiff_t i = 0; i < LANES; i++) {
        const uint8_t *at = from + i * size;
        words[i] = (uint32_t)(at[0] | (size > 1 ? at[1] << 8 : 0) | (size > 2 ? at[2] << 16 : 0));
    }
    return words;
}

INLINE void store(uint8_t *to, int32_t size, U32 words) {
    if (size == 4) {
        memcpy(to, &words, sizeof words);
        return;
    }
#pragma GCC unroll 4
    for (ptrdiff_t i = 0; i < LANES; i++) {
        const uint32_t word = words[i];
        memcpy(to + i * size, &word, (size_t)size);
    }
}

INLINE U32 permute_bytes(U32 words, const FieldMap *map) {
    U32 result = {0};
#pragma GCC unroll 4
    for (int32_t i = 0; i < 4; i++) {
        const FieldMove move = map->moves[i];
        result |= (words >> move.from_shift & move.mask) << move.to_shift;
    }
    return result;
}

INLINE U32 multiply_high_halves(U32 a, U32 b) {
    return (a & 0xffff) * (b & 0xffff) >> 16 | ((a >> 16) * (b >> 16) & 0xffff0000);
}

INLINE U32 add_pairs(U32 a, U32 b) {
    return (U32){a[0], a[2], b[0], b[2]} + (U32){a[1], a[3], b[1], b[3]};
}

#include "gl_subset/pixel/kernels_source.h"
