/* The operations of vectors.h that differ among the x86 sets only in width. The including header
 * defines the type Register, and X86(name) as the intrinsic of its width. */
#ifndef SIMD_X86_H
#define SIMD_X86_H

INLINE F min_f(F a, F b) {
    return X86(min_ps)(a, b);
}

INLINE F max_f(F a, F b) {
    return X86(max_ps)(a, b);
}

INLINE F sqrt_f(F x) {
    return X86(sqrt_ps)(x);
}

INLINE I round_f(F x) {
    return (I)X86(cvtps_epi32)(x);
}

INLINE I dot_pairs(I a, I b) {
    return (I)X86(madd_epi16)((Register)a, (Register)b);
}

INLINE U even_lanes(U a, U b) {
    return (U)X86(shuffle_ps)((F)a, (F)b, _MM_SHUFFLE(2, 0, 2, 0));
}

INLINE U odd_lanes(U a, U b) {
    return (U)X86(shuffle_ps)((F)a, (F)b, _MM_SHUFFLE(3, 1, 3, 1));
}

INLINE U add_bytes_saturated(U a, U b) {
    return (U)X86(adds_epu8)((Register)a, (Register)b);
}

INLINE U min_bytes(U a, U b) {
    return (U)X86(min_epu8)((Register)a, (Register)b);
}

INLINE U max_bytes(U a, U b) {
    return (U)X86(max_epu8)((Register)a, (Register)b);
}

INLINE Wide widen_low(U bytes) {
    return (Wide)X86(unpacklo_epi8)((Register)bytes, (Register){0});
}

INLINE Wide widen_high(U bytes) {
    return (Wide)X86(unpackhi_epi8)((Register)bytes, (Register){0});
}

INLINE U narrow_saturated(Wide low, Wide high) {
    return (U)X86(packus_epi16)((Register)low, (Register)high);
}

INLINE Wide add_saturated(Wide a, Wide b) {
    return (Wide)X86(adds_epu16)((Register)a, (Register)b);
}

INLINE Wide subtract_saturated(Wide a, Wide b) {
    return (Wide)X86(subs_epu16)((Register)a, (Register)b);
}

INLINE Wide multiply_high(Wide a, Wide b) {
    return (Wide)X86(mulhi_epu16)((Register)a, (Register)b);
}

/* In each quad: four bytes of a, then of b, c and d. */
INLINE Register pack_planes(I a, I b, I c, I d) {
    return X86(packus_epi16)(X86(packs_epi32)((Register)a, (Register)b),
                             X86(packs_epi32)((Register)c, (Register)d));
}

#if LANES > 4
INLINE U pick_bytes(U pixels, Picker picker) {
    return (U)X86(shuffle_epi8)((Register)pixels, (Register)picker.shuffle);
}

INLINE I byte_of(U pixels, int32_t byte) {
    if (byte == 0 || byte == 3) {
        return (I)(byte == 0 ? pixels & 0xff : pixels >> 24);
    }
    const U from = ((U)lane_numbers() & 3) * 4 + (uint32_t)byte;
    return (I)X86(shuffle_epi8)((Register)pixels, (Register)(from | 0x80808000));
}

INLINE U pack_saturated(I r, I g, I b, I a) {
    const U transpose = ((U)lane_numbers() & 3) * 0x01010101 + 0x0c080400;
    return (U)X86(shuffle_epi8)(pack_planes(r, g, b, a), (Register)transpose);
}
#endif

#endif
