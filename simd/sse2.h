/* vectors.h on SSE2, which every x86-64 CPU has. */
#ifndef SIMD_SSE2_H
#define SIMD_SSE2_H

#include <emmintrin.h>

typedef __m128i Register;
#define X86(name) _mm_##name
#include "simd/x86.h"

INLINE Mask to_mask(I lanes) {
    return (Mask)_mm_movemask_ps((F)lanes);
}

#include "simd/quad.h"

INLINE U pack_saturated(I r, I g, I b, I a) {
    const Register planes = pack_planes(r, b, g, a);
    const Register pairs = _mm_unpacklo_epi8(planes, _mm_srli_si128(planes, 8));
    return (U)_mm_unpacklo_epi16(pairs, _mm_srli_si128(pairs, 8));
}

#endif
