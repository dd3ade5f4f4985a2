/* Pixels into and out of four lanes, on any instruction set. */
#ifndef GL_SUBSET_PIXEL_ROWS_PIXELS_QUAD_H
#define GL_SUBSET_PIXEL_ROWS_PIXELS_QUAD_H

#include "simd/lanes.h"

INLINE U load(const uint8_t *from, int32_t size) {
    if (size == 4) {
        return load_u(from);
    }
    U words = {0};
    UNROLL for (ptrdiff_t i = 0; i < LANES; i++) {
        const uint8_t *at = from + i * size;
        words[i] = (uint32_t)(at[0] | (size > 1 ? at[1] << 8 : 0) | (size > 2 ? at[2] << 16 : 0));
    }
    return words;
}

INLINE void store(uint8_t *to, int32_t size, U words) {
    if (size == 4) {
        store_u(to, words);
        return;
    }
    UNROLL for (ptrdiff_t i = 0; i < LANES; i++) {
        const uint32_t word = words[i];
        memcpy(to + i * size, &word, (size_t)size);
    }
}

INLINE U add_pairs(U a, U b) {
    return even_lanes(a, b) + odd_lanes(a, b);
}

#endif
