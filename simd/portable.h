/* vectors.h in the compiler's own vector operations, for any little-endian CPU. */
#ifndef SIMD_PORTABLE_H
#define SIMD_PORTABLE_H

typedef uint8_t Bytes __attribute__((vector_size(16)));

INLINE Mask to_mask(I lanes) {
    const U bits = (U)lanes & (U){1, 2, 4, 8};
    return bits[0] | bits[1] | bits[2] | bits[3];
}

#include "simd/quad.h"

INLINE I choose(I condition, I set, I clear) {
    return (set & condition) | (clear & ~condition);
}

INLINE F min_f(F a, F b) {
    return (F)choose(a < b, (I)a, (I)b);
}

INLINE F max_f(F a, F b) {
    return (F)choose(a > b, (I)a, (I)b);
}

INLINE F sqrt_f(F x) {
    return (F){__builtin_sqrtf(x[0]), __builtin_sqrtf(x[1]), __builtin_sqrtf(x[2]),
               __builtin_sqrtf(x[3])};
}

/* From 2^23 up a float has no fraction, so adding that much rounds. */
INLINE I round_f(F x) {
    const I sign = (I)x & INT32_MIN;
    const F shift = (F)(((F)((I)x ^ sign) < 0x1p23f) & ((I)splat(0x1p23f) | sign));
    return __builtin_convertvector(x + shift - shift, I);
}

INLINE I dot_pairs(I a, I b) {
    return (I)((U)(((I)((U)a << 16) >> 16) * ((I)((U)b << 16) >> 16)) + (U)((a >> 16) * (b >> 16)));
}

INLINE U saturate_byte(I x) {
    return (U)((x & (x > 0)) | (x > 0xff)) & 0xff;
}

INLINE U pack_saturated(I r, I g, I b, I a) {
    return saturate_byte(r) | saturate_byte(g) << 8 | saturate_byte(b) << 16 |
           saturate_byte(a) << 24;
}

INLINE U even_lanes(U a, U b) {
    return (U){a[0], a[2], b[0], b[2]};
}

INLINE U odd_lanes(U a, U b) {
    return (U){a[1], a[3], b[1], b[3]};
}

INLINE U add_bytes_saturated(U a, U b) {
    const Bytes sum = (Bytes)a + (Bytes)b;
    return (U)sum | (U)(sum < (Bytes)a);
}

INLINE U min_bytes(U a, U b) {
    return (U)choose((I)((Bytes)a < (Bytes)b), (I)a, (I)b);
}

INLINE U max_bytes(U a, U b) {
    return (U)choose((I)((Bytes)a > (Bytes)b), (I)a, (I)b);
}

INLINE Wide widen_low(U bytes) {
    return (Wide)bytes & 0xff;
}

INLINE Wide widen_high(U bytes) {
    return (Wide)bytes >> 8;
}

INLINE U narrow_saturated(Wide low, Wide high) {
    return (U)(((low | (Wide)(low > 0xff)) & 0xff) | (high | (Wide)(high > 0xff)) << 8);
}

INLINE Wide add_saturated(Wide a, Wide b) {
    return (a + b) | (Wide)(a + b < a);
}

INLINE Wide subtract_saturated(Wide a, Wide b) {
    return (a - b) & (Wide)(a > b);
}

INLINE Wide multiply_high(Wide a, Wide b) {
    const U even = ((U)a & 0xffff) * ((U)b & 0xffff);
    const U odd = ((U)a >> 16) * ((U)b >> 16);
    return (Wide)(even >> 16 | (odd & 0xffff0000));
}

#endif
