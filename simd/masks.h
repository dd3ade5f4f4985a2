/* The comparisons of vectors.h, for the sets with no mask registers. The including header defines
 * to_mask(), for lanes of all ones or all zeros. */
#ifndef SIMD_MASKS_H
#define SIMD_MASKS_H

INLINE Mask less_f(F a, F b) {
    return to_mask(a < b);
}

INLINE Mask less_equal_f(F a, F b) {
    return to_mask(a <= b);
}

INLINE Mask equal_f(F a, F b) {
    return to_mask(a == b);
}

INLINE Mask less_i(I a, I b) {
    return to_mask(a < b);
}

INLINE Mask equal_i(I a, I b) {
    return to_mask(a == b);
}

INLINE U select_u(Mask mask, U set, U clear) {
    const U bits = splat_u(1) << (U)lane_numbers();
    const U lanes = (U)((bits & mask) == bits);
    return (set & lanes) | (clear & ~lanes);
}

#endif
