/* Compiled once for each instruction set, whose header below defines:
 *   load(), store()     LANES pixels of 1 to 4 bytes, one to a lane
 *   add_pairs()         the sums of neighbouring lanes of two vectors
 * AVX-512 also has its own load_short(), store_short() and widen_by_tables(). */
#include "gl_subset/pixel/rows/kernels.h"

#if defined(SIMD_avx512)
#include "gl_subset/pixel/rows/pixels_avx512.h"
#elif defined(SIMD_avx2)
#include "gl_subset/pixel/rows/pixels_avx2.h"
#else
#include "gl_subset/pixel/rows/pixels_quad.h"
#endif

typedef double F64 __attribute__((vector_size(8 * LANES)));
typedef uint64_t U64 __attribute__((vector_size(8 * LANES)));

#if !defined(SIMD_avx512)
/* The first bytes of a vector. */
INLINE U load_short(const uint8_t *from, size_t size) {
    U bytes = {0};
    memcpy(&bytes, from, size);
    return bytes;
}

INLINE void store_short(uint8_t *to, size_t size, U bytes) {
    memcpy(to, &bytes, size);
}

#define widen_by_tables(rows, map) false
#endif

INLINE U to_fixed(F scaled, float max) {
    return (U)round_f(clamp(scaled, 0, max));
}

/* round(x * ratio), in binary64, whose low word holds the integer once 2^52 is added. */
INLINE U rescale(U x, double ratio) {
    const F64 exact = __builtin_convertvector((I)(x ^ 0x80000000U), F64) + 0x1p31;
    return __builtin_convertvector((U64)(exact * ratio + 0x1p52), U);
}

INLINE U permute_bytes(U words, const FieldMap *map) {
#if LANES > 4
    uint32_t sources; /* NO_SOURCE is the index that makes the instruction give 0 */
    memcpy(&sources, map->sources, sizeof sources);
    const U order = ((U)lane_numbers() & 3) * 0x04040404 + sources;
    return (U)X86(shuffle_epi8)((Register)words, (Register)order);
#else
    U result = {0};
    UNROLL for (int32_t i = 0; i < 4; i++) {
        const FieldMove move = map->moves[i];
        result |= (words >> move.from_shift & move.mask) << move.to_shift;
    }
    return result;
#endif
}

INLINE U move_fields(U words, const FieldMap *map) {
    U result = {0};
    UNROLL for (int32_t i = 0; i < 4; i++) {
        const FieldMove move = map->moves[i];
        const U product = (words >> move.from_shift & move.mask) * move.multiplier;
        result |= (product + (1U << (FIELD_FRACTION_BITS - 1))) >> FIELD_FRACTION_BITS
                                                                       << move.to_shift;
    }
    return result;
}

INLINE U widen_pair(U doubled, const FieldPair *pair) {
    const U fields = (U)((Wide)doubled * (Wide)splat_u(pair->raise)) & pair->mask;
    const Wide scaled = multiply_high((Wide)fields, (Wide)splat_u(pair->multiplier));
    return (U)((scaled + (1 << (PAIR_FRACTION_BITS - 1))) >> PAIR_FRACTION_BITS);
}

INLINE U widen_fields(U pixels, const FieldMap *map) {
    const U doubled = pixels | pixels << 16;
    return widen_pair(doubled, &map->pairs[0]) | widen_pair(doubled, &map->pairs[1]) << 8;
}

/* The depth's bits, then round(depth * 255 / DEPTH_MAX) in the place of the stencil index. */
INLINE U widen_depth(U texels) {
    const U sum = (texels >> DEPTH_SHIFT) * 255 + (1 << 23);
    return (texels & ~0xffU) | (sum + (sum >> 24)) >> 24;
}

INLINE U with_luminance(U texels) {
    const U sum = (texels & 0xff) + (texels >> 8 & 0xff) + (texels >> 16 & 0xff);
    return (texels & ~0xffU) | ((sum | (U)((I)sum > 0xff)) & 0xff);
}

typedef enum {
    PERMUTE_BYTES,
    MOVE_FIELDS,
    WIDEN_FIELDS,
    SHORT_TO_BYTE,
    INT_TO_BYTE,
    REPEAT_BYTE,
    FLOAT_TO_BYTE,
    ROUND_TO_BYTE,
    BYTE_TO_FLOAT,
    SUM_LUMINANCE,
    FLOAT_TO_DEPTH,
    DEPTH_TO_FLOAT,
    INTEGER_TO_DEPTH,
    DEPTH_TO_SHORT,
    DEPTH_TO_INT,
} Operation;

/* Every field but `map` is a constant where it is used, so each use compiles to its own loop. */
typedef struct Conversion {
    Operation operation;
    int32_t from_size, to_size;
    const FieldMap *map;
} Conversion;

INLINE double integer_max(int32_t size) {
    return size == 2 ? UINT16_MAX : UINT32_MAX;
}

INLINE U apply(Conversion conversion, U words) {
    switch (conversion.operation) {
    case PERMUTE_BYTES:
        return permute_bytes(words, conversion.map) | conversion.map->fill;
    case MOVE_FIELDS:
        return move_fields(words, conversion.map) | conversion.map->fill;
    case WIDEN_FIELDS:
        return widen_fields(words, conversion.map) | conversion.map->fill;
    case SHORT_TO_BYTE:
        return (words * 255 + 32895) >> 16; /* round(x / 257) */
    case INT_TO_BYTE:
        return rescale(words, 255.0 / UINT32_MAX);
    case REPEAT_BYTE:
        return words * 0x01010101;
    case FLOAT_TO_BYTE:
        return to_fixed((F)words * 255.0f, 255.0f);
    case ROUND_TO_BYTE:
        return to_fixed((F)words, 255.0f);
    case BYTE_TO_FLOAT:
        return (U)(to_float((I)words) / 255.0f);
    case SUM_LUMINANCE:
        return with_luminance(words);
    case FLOAT_TO_DEPTH:
        return to_fixed((F)words * (float)DEPTH_MAX, DEPTH_MAX) << DEPTH_SHIFT;
    case DEPTH_TO_FLOAT:
        return (U)(to_float((I)(words >> DEPTH_SHIFT)) / (float)DEPTH_MAX);
    case INTEGER_TO_DEPTH:
        return rescale(words, DEPTH_MAX / integer_max(conversion.from_size)) << DEPTH_SHIFT;
    case DEPTH_TO_SHORT:
        return rescale(words >> DEPTH_SHIFT, (double)UINT16_MAX / DEPTH_MAX);
    default:
        return widen_depth(words);
    }
}

INLINE void convert_vector(Conversion conversion, uint8_t *to, const uint8_t *from, ptrdiff_t x) {
    const U words = load(from + x * conversion.from_size, conversion.from_size);
    store(to + x * conversion.to_size, conversion.to_size, apply(conversion, words));
}

/* The last vector overlaps the one before it. A row shorter than a vector goes through padding. */
INLINE void convert_row(Conversion conversion, uint8_t *to, const uint8_t *from, ptrdiff_t width) {
    if (width < LANES) {
        const U padded_from = load_short(from, (size_t)(width * conversion.from_size));
        U padded_to = {0};
        convert_vector(conversion, (uint8_t *)&padded_to, (const uint8_t *)&padded_from, 0);
        store_short(to, (size_t)(width * conversion.to_size), padded_to);
        return;
    }
    for (ptrdiff_t x = 0; x < width - LANES; x += LANES) {
        convert_vector(conversion, to, from, x);
    }
    convert_vector(conversion, to, from, width - LANES);
}

INLINE void convert(Rows rows, Conversion conversion) {
    for (ptrdiff_t y = 0; y < rows.height; y++) {
        convert_row(conversion, rows.to + y * rows.to_stride, rows.from + y * rows.from_stride,
                    rows.width);
    }
}

/* The map comes by value, so that no store can change it and it stays in registers. */
INLINE void map_by_sizes(Rows rows, Operation operation, FieldMap map) {
    const Operation widening = operation == MOVE_FIELDS ? WIDEN_FIELDS : operation;
    if (map.from_size == 1) {
        convert(rows, (Conversion){widening, 1, 4, &map});
    } else if (map.from_size == 2) {
        convert(rows, (Conversion){widening, 2, 4, &map});
    } else if (map.to_size == 1) {
        convert(rows, (Conversion){operation, 4, 1, &map});
    } else if (map.to_size == 2) {
        convert(rows, (Conversion){operation, 4, 2, &map});
    } else if (map.from_size == 3) {
        convert(rows, (Conversion){PERMUTE_BYTES, 3, 4, &map});
    } else if (map.to_size == 3) {
        convert(rows, (Conversion){PERMUTE_BYTES, 4, 3, &map});
    } else {
        convert(rows, (Conversion){operation, 4, 4, &map});
    }
}

static void map_fields(const Rows *rows, const FieldMap *map) {
    if (map->whole_bytes) {
        map_by_sizes(*rows, PERMUTE_BYTES, *map);
    } else if (!widen_by_tables(*rows, map)) {
        map_by_sizes(*rows, MOVE_FIELDS, *map);
    }
}

static void to_bytes(const Rows *rows, GLenum type) {
    if (type == GL_FLOAT) {
        convert(*rows, (Conversion){FLOAT_TO_BYTE, 4, 1, NULL});
    } else if (type == GL_UNSIGNED_SHORT) {
        convert(*rows, (Conversion){SHORT_TO_BYTE, 2, 1, NULL});
    } else {
        convert(*rows, (Conversion){INT_TO_BYTE, 4, 1, NULL});
    }
}

static void from_bytes(const Rows *rows, GLenum type) {
    if (type == GL_FLOAT) {
        convert(*rows, (Conversion){BYTE_TO_FLOAT, 1, 4, NULL});
    } else if (type == GL_UNSIGNED_SHORT) {
        convert(*rows, (Conversion){REPEAT_BYTE, 1, 2, NULL});
    } else {
        convert(*rows, (Conversion){REPEAT_BYTE, 1, 4, NULL});
    }
}

static void round_to_bytes(const Rows *rows) {
    convert(*rows, (Conversion){ROUND_TO_BYTE, 4, 1, NULL});
}

static void sum_luminance(const Rows *rows) {
    convert(*rows, (Conversion){SUM_LUMINANCE, 4, 4, NULL});
}

static void unpack_depth(const Rows *rows, GLenum type) {
    if (type == GL_FLOAT) {
        convert(*rows, (Conversion){FLOAT_TO_DEPTH, 4, 4, NULL});
    } else if (type == GL_UNSIGNED_SHORT) {
        convert(*rows, (Conversion){INTEGER_TO_DEPTH, 2, 4, NULL});
    } else {
        convert(*rows, (Conversion){INTEGER_TO_DEPTH, 4, 4, NULL});
    }
}

static void pack_depth(const Rows *rows, GLenum type) {
    if (type == GL_FLOAT) {
        convert(*rows, (Conversion){DEPTH_TO_FLOAT, 4, 4, NULL});
    } else if (type == GL_UNSIGNED_SHORT) {
        convert(*rows, (Conversion){DEPTH_TO_SHORT, 4, 2, NULL});
    } else {
        convert(*rows, (Conversion){DEPTH_TO_INT, 4, 4, NULL});
    }
}

/* The means of two of the four components, each summed in its own half of a lane. */
INLINE U mean_of_alternate_bytes(const uint8_t *from, ptrdiff_t stride, int32_t shift) {
    const uint32_t mask = 0x00ff00ff;
    const uint32_t ones = 0x00010001;
    const uint8_t *next = from + sizeof(U);
    const U left = (load(from, 4) >> shift & mask) + (load(from + stride, 4) >> shift & mask);
    const U right = (load(next, 4) >> shift & mask) + (load(next + stride, 4) >> shift & mask);
    const U sum = add_pairs(left, right);
    return ((sum + ones + (sum >> 2 & ones)) >> 2 & mask) << shift;
}

INLINE void halve_vector(uint8_t *to, const uint8_t *from, ptrdiff_t stride, ptrdiff_t x) {
    const U means = mean_of_alternate_bytes(from + x * 8, stride, 0) |
                    mean_of_alternate_bytes(from + x * 8, stride, 8);
    store(to + x * 4, 4, means);
}

INLINE void halve_row(uint8_t *to, const uint8_t *from, ptrdiff_t stride, ptrdiff_t width) {
    if (width < LANES) {
        const size_t size = (size_t)width * 8;
        const size_t left = size < sizeof(U) ? size : sizeof(U);
        const U padded_from[] = {
            load_short(from, left),
            load_short(from + left, size - left),
            load_short(from + stride, left),
            load_short(from + stride + left, size - left),
        };
        U padded_to;
        halve_vector((uint8_t *)&padded_to, (const uint8_t *)padded_from, 2 * sizeof(U), 0);
        store_short(to, size / 2, padded_to);
        return;
    }
    for (ptrdiff_t x = 0; x < width - LANES; x += LANES) {
        halve_vector(to, from, stride, x);
    }
    halve_vector(to, from, stride, width - LANES);
}

static void halve(const Rows *rows) {
    for (ptrdiff_t y = 0; y < rows->height; y++) {
        halve_row(rows->to + y * rows->to_stride, rows->from + 2 * y * rows->from_stride,
                  rows->from_stride, rows->width);
    }
}

INLINE U add_weighted(U sums, U bytes, float weight) {
    return (U)((F)sums + to_float((I)bytes) * weight);
}

INLINE void accumulate_row(uint8_t *to, const uint8_t *from, size_t width, float weight) {
    for (; width >= LANES; width -= LANES, from += LANES, to += sizeof(U)) {
        store(to, 4, add_weighted(load(to, 4), load(from, 1), weight));
    }
    const U last = load_short(from, width);
    store_short(to, 4 * width,
                add_weighted(load_short(to, 4 * width), load((const uint8_t *)&last, 1), weight));
}

static void accumulate(const Rows *rows, float weight) {
    for (ptrdiff_t y = 0; y < rows->height; y++) {
        accumulate_row(rows->to + y * rows->to_stride, rows->from + y * rows->from_stride,
                       (size_t)rows->width, weight);
    }
}

const RowKernels FOR_THIS_ISA(row_kernels) = {
    map_fields,   to_bytes,   from_bytes, round_to_bytes, sum_luminance,
    unpack_depth, pack_depth, halve,      accumulate,
};
