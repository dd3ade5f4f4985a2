/* Pixels into and out of AVX-512's sixteen lanes. */
#ifndef GL_SUBSET_PIXEL_ROWS_PIXELS_AVX512_H
#define GL_SUBSET_PIXEL_ROWS_PIXELS_AVX512_H

#include "gl_subset/pixel/rows/field_map.h"
#include "gl_subset/pixel/rows/rows.h"
#include "simd/lanes.h"

INLINE __mmask64 first_bytes(size_t count) {
    return count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

INLINE U load_short(const uint8_t *from, size_t size) {
    return (U)_mm512_maskz_loadu_epi8(first_bytes(size), from);
}

INLINE void store_short(uint8_t *to, size_t size, U bytes) {
    _mm512_mask_storeu_epi8(to, first_bytes(size), (__m512i)bytes);
}

/* Each quarter of the vector gets its twelve bytes, then spreads them. */
INLINE U load_triples(const uint8_t *from) {
    const U words = {0, 1, 2, 0, 3, 4, 5, 0, 6, 7, 8, 0, 9, 10, 11, 0};
    const __m128i bytes = _mm_setr_epi8(0, 1, 2, -1, 3, 4, 5, -1, 6, 7, 8, -1, 9, 10, 11, -1);
    const __m512i quarters =
        _mm512_permutexvar_epi32((__m512i)words, _mm512_maskz_loadu_epi32(0xfff, from));
    return (U)_mm512_shuffle_epi8(quarters, _mm512_broadcast_i32x4(bytes));
}

INLINE void store_triples(uint8_t *to, U pixels) {
    const __m128i bytes = _mm_setr_epi8(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0);
    const U words = {0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14};
    const __m512i quarters = _mm512_shuffle_epi8((__m512i)pixels, _mm512_broadcast_i32x4(bytes));
    _mm512_mask_storeu_epi32(to, 0xfff, _mm512_permutexvar_epi32((__m512i)words, quarters));
}

INLINE U load(const uint8_t *from, int32_t size) {
    switch (size) {
    case 1:
        return (U)_mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)from));
    case 2:
        return (U)_mm512_cvtepu16_epi32(_mm256_loadu_si256((const void *)from));
    case 3:
        return load_triples(from);
    default:
        return load_u(from);
    }
}

INLINE void store(uint8_t *to, int32_t size, U words) {
    if (size == 1) {
        _mm_storeu_si128((void *)to, _mm512_cvtepi32_epi8((__m512i)words));
    } else if (size == 2) {
        _mm256_storeu_si256((void *)to, _mm512_cvtepi32_epi16((__m512i)words));
    } else if (size == 3) {
        store_triples(to, words);
    } else {
        store_u(to, words);
    }
}

INLINE U add_pairs(U a, U b) {
    const U even = (U)lane_numbers() * 2;
    return (U)_mm512_permutex2var_epi32((__m512i)a, (__m512i)even, (__m512i)b) +
           (U)_mm512_permutex2var_epi32((__m512i)a, (__m512i)(even + 1), (__m512i)b);
}

/* A channel's byte, in its place within a half texel, for each value of a field's low six bits. */
typedef struct FieldTable {
    Wide entries[2];
    uint32_t shift;
} FieldTable;

INLINE FieldTable field_table(const FieldMap *map, int32_t channel) {
    const FieldMove move = map->moves[channel];
    const uint32_t fill = map->fill >> 8 * channel & 0xff;
    FieldTable table = {.shift = move.from_shift};
    U values = (U)lane_numbers();
    for (size_t i = 0; i < 4; i++, values += LANES) {
        const U product =
            (values & move.mask) * move.multiplier + (1U << (FIELD_FRACTION_BITS - 1));
        store((uint8_t *)table.entries + i * 2 * LANES, 2,
              (product >> FIELD_FRACTION_BITS | fill) << channel % 2 * 8);
    }
    return table;
}

INLINE __m512i pick_words(Wide low, Wide indices, Wide high) {
    return _mm512_permutex2var_epi16((__m512i)low, (__m512i)indices, (__m512i)high);
}

INLINE Wide look_up_field(const FieldTable *table, Wide pixels) {
    return (Wide)pick_words(table->entries[0], pixels >> (uint16_t)table->shift, table->entries[1]);
}

INLINE void widen_two_vectors(const FieldTable tables[4], uint8_t *to, const uint8_t *from) {
    const U counting = (U)lane_numbers();
    const Wide interleave = (Wide)(counting | (counting + 2 * LANES) << 16);
    const Wide pixels = (Wide)load(from, 4);
    const Wide red_green = look_up_field(&tables[0], pixels) | look_up_field(&tables[1], pixels);
    const Wide blue_alpha = look_up_field(&tables[2], pixels) | look_up_field(&tables[3], pixels);
    store(to, 4, (U)pick_words(red_green, interleave, blue_alpha));
    store(to + sizeof(U), 4, (U)pick_words(red_green, interleave + LANES, blue_alpha));
}

/* Packed 16-bit pixels, 32 at a time, with a third of the instructions that products take. */
INLINE bool widen_by_tables(Rows rows, const FieldMap *map) {
    const ptrdiff_t last = rows.width - 2 * LANES;
    if (map->from_size != 2 || last < 0) {
        return false;
    }
    const FieldTable tables[] = {field_table(map, 0), field_table(map, 1), field_table(map, 2),
                                 field_table(map, 3)};
    for (ptrdiff_t y = 0; y < rows.height; y++) {
        uint8_t *to = rows.to + y * rows.to_stride;
        const uint8_t *from = rows.from + y * rows.from_stride;
        for (ptrdiff_t x = 0; x < last; x += (ptrdiff_t)2 * LANES) {
            widen_two_vectors(tables, to + 4 * x, from + 2 * x);
        }
        widen_two_vectors(tables, to + 4 * last, from + 2 * last);
    }
    return true;
}

#endif
