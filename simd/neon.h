/* vectors.h on AArch64 NEON. */
#ifndef SIMD_NEON_H
#define SIMD_NEON_H

#include <arm_neon.h>

INLINE Mask to_mask(I lanes) {
    return vaddvq_u32((U)lanes & (U){1, 2, 4, 8});
}

#include "simd/quad.h"

/* NEON's own minimum and maximum treat NaN differently. */
INLINE F min_f(F a, F b) {
    return vbslq_f32(vcltq_f32(a, b), a, b);
}

INLINE F max_f(F a, F b) {
    return vbslq_f32(vcgtq_f32(a, b), a, b);
}

INLINE F sqrt_f(F x) {
    return vsqrtq_f32(x);
}

INLINE I round_f(F x) {
    return vcvtnq_s32_f32(x);
}

INLINE I dot_pairs(I a, I b) {
    const int16x8_t left = (int16x8_t)a;
    const int16x8_t right = (int16x8_t)b;
    return vpaddq_s32(vmull_s16(vget_low_s16(left), vget_low_s16(right)),
                      vmull_high_s16(left, right));
}

INLINE U pack_saturated(I r, I g, I b, I a) {
    const uint16x8_t rg = vqmovun_high_s32(vqmovun_s32(r), g);
    const uint16x8_t ba = vqmovun_high_s32(vqmovun_s32(b), a);
    const U transpose = (U)lane_numbers() * 0x01010101 + 0x0c080400;
    return (U)vqtbl1q_u8((uint8x16_t)narrow_saturated(rg, ba), (uint8x16_t)transpose);
}

INLINE U even_lanes(U a, U b) {
    return vuzp1q_u32(a, b);
}

INLINE U odd_lanes(U a, U b) {
    return vuzp2q_u32(a, b);
}

INLINE U add_bytes_saturated(U a, U b) {
    return (U)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b);
}

INLINE U min_bytes(U a, U b) {
    return (U)vminq_u8((uint8x16_t)a, (uint8x16_t)b);
}

INLINE U max_bytes(U a, U b) {
    return (U)vmaxq_u8((uint8x16_t)a, (uint8x16_t)b);
}

INLINE Wide widen_low(U bytes) {
    return vmovl_u8(vget_low_u8((uint8x16_t)bytes));
}

INLINE Wide widen_high(U bytes) {
    return vmovl_high_u8((uint8x16_t)bytes);
}

INLINE U narrow_saturated(Wide low, Wide high) {
    return (U)vqmovn_high_u16(vqmovn_u16(low), high);
}

INLINE Wide add_saturated(Wide a, Wide b) {
    return vqaddq_u16(a, b);
}

INLINE Wide subtract_saturated(Wide a, Wide b) {
    return vqsubq_u16(a, b);
}

INLINE Wide multiply_high(Wide a, Wide b) {
    return vuzp2q_u16((Wide)vmull_u16(vget_low_u16(a), vget_low_u16(b)),
                      (Wide)vmull_high_u16(a, b));
}

#endif
