/* Vectors of LANES 32-bit lanes, and the operations that C lacks for them.
 *
 * A lane holds a pixel, or one value of a fragment or a vertex. As a block, a vector is BLOCK_ROWS
 * rows of four lanes, the bottom row first. Each instruction set's header defines the functions
 * declared here, and they give the same results on all. rules.mk compiles a file once for each. */
#ifndef SIMD_VECTORS_H
#define SIMD_VECTORS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))
#define OUT_OF_LINE static __attribute__((noinline))
#define UNROLL _Pragma("GCC unroll 4")

/* NAME_avx2 in the build for AVX2, which ISA_TABLE() then finds. */
#define FOR_THIS_ISA(name) JOIN_NAME(name, SIMD_ISA)
#define JOIN_NAME(name, isa) JOIN_EXPANDED_NAME(name, isa)
#define JOIN_EXPANDED_NAME(name, isa) name##_##isa

#if defined(SIMD_avx512)
#define LANES 16
#define LANE_NUMBERS 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
#elif defined(SIMD_avx2)
#define LANES 8
#define LANE_NUMBERS 0, 1, 2, 3, 4, 5, 6, 7
#else
#define LANES 4
#define LANE_NUMBERS 0, 1, 2, 3
#endif

enum { BLOCK_COLUMNS = 4, BLOCK_ROWS = LANES / BLOCK_COLUMNS, ALL_LANES = (1 << LANES) - 1 };

typedef float F __attribute__((vector_size(4 * LANES)));
typedef int32_t I __attribute__((vector_size(4 * LANES)));
typedef uint32_t U __attribute__((vector_size(4 * LANES)));
typedef uint16_t Wide __attribute__((vector_size(4 * LANES))); /* half of a U's bytes, widened */
typedef uint32_t Quad __attribute__((vector_size(16)));        /* one row of a block */
typedef uint32_t Mask;                                         /* a bit for each lane */

INLINE F min_f(F a, F b); /* both give b when either is NaN */
INLINE F max_f(F a, F b);
INLINE F floor_f(F x); /* for |x| < 2^31 */
INLINE F sqrt_f(F x);
INLINE I round_f(F x); /* ties to even; for |x| < 2^31 */

INLINE Mask less_f(F a, F b);
INLINE Mask less_equal_f(F a, F b);
INLINE Mask equal_f(F a, F b);
INLINE Mask less_i(I a, I b);
INLINE Mask equal_i(I a, I b);
INLINE U select_u(Mask mask, U set, U clear);

/* Each lane is two signed 16-bit numbers. */
INLINE I dot_pairs(I a, I b);

INLINE I byte_of(U pixels, int32_t byte);
INLINE U pack_saturated(I r, I g, I b, I a);

INLINE U join_quads(const Quad quads[BLOCK_ROWS]);
INLINE void split_quads(U block, Quad quads[BLOCK_ROWS]);
/* In each quad: lanes 0 and 2, or 1 and 3, of a, then the same of b. */
INLINE U even_lanes(U a, U b);
INLINE U odd_lanes(U a, U b);

/* window[index], for indices below WINDOW. It may read the whole window. */
INLINE U look_up(const uint32_t *window, I index);

/* These touch only the first `count` lanes, fewer than LANES. */
INLINE U load_part(const void *pixels, size_t count);
INLINE void store_part(void *pixels, U value, size_t count);

INLINE U add_bytes_saturated(U a, U b);
INLINE U min_bytes(U a, U b);
INLINE U max_bytes(U a, U b);
INLINE Wide widen_low(U bytes);
INLINE Wide widen_high(U bytes);
INLINE U narrow_saturated(Wide low, Wide high); /* for values below 2^15 */
INLINE Wide add_saturated(Wide a, Wide b);
INLINE Wide subtract_saturated(Wide a, Wide b);
INLINE Wide multiply_high(Wide a, Wide b);

/* A picker makes each byte of a pixel itself where `own` has 0xff, the pixel's alpha where `alpha`
 * has 0xff, and otherwise 0. */
typedef struct Picker {
    U own, alpha, shuffle;
} Picker;
INLINE U pick_bytes(U pixels, Picker picker);

INLINE F splat(float x) {
    return x - (F){0}; /* x + 0 would lose a zero's sign, so the compiler would keep the add */
}

INLINE I splat_i(int32_t x) {
    return x + (I){0};
}

INLINE U splat_u(uint32_t x) {
    return x + (U){0};
}

INLINE U load_u(const void *pixels) {
    U value;
    memcpy(&value, pixels, sizeof value);
    return value;
}

INLINE void store_u(void *pixels, U value) {
    memcpy(pixels, &value, sizeof value);
}

INLINE I lane_numbers(void) {
    return (I){LANE_NUMBERS};
}

#if defined(SIMD_avx512)
#include "simd/avx512.h"
#elif defined(SIMD_avx2)
#include "simd/avx2.h"
#elif defined(SIMD_sse2)
#include "simd/sse2.h"
#elif defined(SIMD_neon)
#include "simd/neon.h"
#else
#include "simd/portable.h"
#endif

#endif
