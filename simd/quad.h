/* The operations of vectors.h that all the sets of four lanes share. */
#ifndef SIMD_QUAD_H
#define SIMD_QUAD_H

#include "simd/masks.h"

enum { WINDOW = INT32_MAX }; /* look_up() reads only the lanes' own texels */

INLINE F floor_f(F x) {
    const I truncated = __builtin_convertvector(x, I);
    return __builtin_convertvector(truncated + (x < __builtin_convertvector(truncated, F)), F);
}

INLINE I byte_of(U pixels, int32_t byte) {
    return (I)(pixels >> (8 * byte) & 0xff);
}

INLINE U join_quads(const Quad quads[BLOCK_ROWS]) {
    return quads[0];
}

INLINE void split_quads(U block, Quad quads[BLOCK_ROWS]) {
    quads[0] = block;
}

INLINE U look_up(const uint32_t *window, I index) {
    return (U){window[index[0]], window[index[1]], window[index[2]], window[index[3]]};
}

INLINE U load_part(const void *pixels, size_t count) {
    U value = {0};
    memcpy(&value, pixels, count * sizeof value[0]);
    return value;
}

INLINE void store_part(void *pixels, U value, size_t count) {
    memcpy(pixels, &value, count * sizeof value[0]);
}

INLINE U pick_bytes(U pixels, Picker picker) {
    const U low = pixels >> 24 | (pixels >> 16 & 0xff00);
    return (pixels & picker.own) | ((low | low << 16) & picker.alpha);
}

#endif
