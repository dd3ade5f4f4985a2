/* Blends spans of 8-bit pixels in 16-bit lanes, to the same bytes as blend.h. */
#ifndef RASTER_SPAN_BLEND_BYTES_H
#define RASTER_SPAN_BLEND_BYTES_H

#include "raster/program.h"
#include "simd/lanes.h"

/* A ByteFactor in vectors. */
typedef struct Factor {
    Picker pickers[OPERAND_MIXED];
    U flip;
} Factor;

INLINE Factor load_factor(const ByteFactor *factor) {
    const U pixel = ((U)lane_numbers() & 3) * 0x04040404;
    Factor loaded = {.flip = splat_u(factor->flip)};
    UNROLL for (Operand operand = OPERAND_SOURCE; operand < OPERAND_MIXED; operand++) {
        const BytePicks *picks = &factor->picks[operand];
        loaded.pickers[operand] =
            (Picker){splat_u(picks->own), splat_u(picks->alpha), pixel | picks->from};
    }
    return loaded;
}

INLINE U factor_bytes(const Factor *factor, Operand operand, U s, U d) {
    U bytes = factor->flip;
    if (operand == OPERAND_SOURCE || operand == OPERAND_MIXED) {
        bytes ^= pick_bytes(s, factor->pickers[OPERAND_SOURCE]);
    }
    if (operand == OPERAND_DESTINATION || operand == OPERAND_MIXED) {
        bytes ^= pick_bytes(d, factor->pickers[OPERAND_DESTINATION]);
    }
    if (operand == OPERAND_SATURATE || operand == OPERAND_MIXED) {
        bytes ^= pick_bytes(add_bytes_saturated(s, d) - d, factor->pickers[OPERAND_SATURATE]);
    }
    return bytes;
}

/* A value for each byte, from 0 to 255 * 255. */
typedef struct Product {
    Wide low, high;
} Product;

INLINE Product multiply_bytes(U a, U b) {
    return (Product){widen_low(a) * widen_low(b), widen_high(a) * widen_high(b)};
}

INLINE Product add_products(Product a, Product b) {
    return (Product){add_saturated(a.low, b.low), add_saturated(a.high, b.high)};
}

INLINE Product subtract_products(Product a, Product b) {
    return (Product){subtract_saturated(a.low, b.low), subtract_saturated(a.high, b.high)};
}

/* (t + 128) * 257 >> 16 is t / 255, correctly rounded. What saturates ends at 255 or more. */
INLINE U divide_by_255(Product t) {
    const Wide half = (Wide){0} + 128;
    const Wide scale = (Wide){0} + 257;
    return narrow_saturated(multiply_high(add_saturated(t.low, half), scale),
                            multiply_high(add_saturated(t.high, half), scale));
}

INLINE U apply_equation(BlendEquation equation, U s, U d, Product x, Product y) {
    switch (equation) {
    case EQUATION_ADD:
        return divide_by_255(add_products(x, y));
    case EQUATION_SUBTRACT:
        return divide_by_255(subtract_products(x, y));
    case EQUATION_REVERSE_SUBTRACT:
        return divide_by_255(subtract_products(y, x));
    case EQUATION_MIN:
        return min_bytes(s, d);
    default:
        return max_bytes(s, d);
    }
}

/* A term by itself. One with a factor of 0 or 1 is whole, so it can be added after the rounding. */
INLINE U rounded_term(Operand operand, U value, Product product) {
    return operand == OPERAND_ZERO  ? splat_u(0)
           : operand == OPERAND_ONE ? value
                                    : divide_by_255(product);
}

/* A ByteBlend in vectors. The operands are constants: both OPERAND_MIXED in the loop that takes
 * any blend, and otherwise the equation is ADD. */
typedef struct Blender {
    Factor source, destination;
    Operand source_operand, destination_operand;
    BlendEquation rgb, alpha;
    uint32_t mask;
} Blender;

INLINE U blend_vector(const Blender *b, U s, U d) {
    const Product x = multiply_bytes(s, factor_bytes(&b->source, b->source_operand, s, d));
    const Product y =
        multiply_bytes(d, factor_bytes(&b->destination, b->destination_operand, s, d));
    U result;
    if (b->source_operand == OPERAND_MIXED) {
        result = apply_equation(b->rgb, s, d, x, y);
        if (b->alpha != b->rgb) {
            result = select_bits(splat_u(ALPHA_BYTE), apply_equation(b->alpha, s, d, x, y), result);
        }
    } else if (b->destination_operand == OPERAND_ZERO) {
        result = rounded_term(b->source_operand, s, x);
    } else if (b->source_operand <= OPERAND_ONE || b->destination_operand == OPERAND_ONE) {
        result = add_bytes_saturated(rounded_term(b->source_operand, s, x),
                                     rounded_term(b->destination_operand, d, y));
    } else {
        result = divide_by_255(add_products(x, y));
    }
    return b->mask == UINT32_MAX ? result : select_bits(splat_u(b->mask), result, d);
}

INLINE void blend_loop(const ByteBlend *blend, Operand source_operand, Operand destination_operand,
                       char *destination, const char *source, size_t count) {
    const Blender blender = {
        load_factor(&blend->source),
        load_factor(&blend->destination),
        source_operand,
        destination_operand,
        blend->rgb,
        blend->alpha,
        blend->mask,
    };
    const size_t rest = count % LANES;
    const size_t end = (count - rest) * sizeof(uint32_t);
    for (size_t at = 0; at < end; at += sizeof(U)) {
        store_u(destination + at,
                blend_vector(&blender, load_u(source + at), load_u(destination + at)));
    }
    if (rest) {
        const U s = load_part(source + end, rest);
        store_part(destination + end, blend_vector(&blender, s, load_part(destination + end, rest)),
                   rest);
    }
}

/* Each case passes a constant on, so that the compiler builds a loop for it. */
INLINE void choose_destination(const ByteBlend *blend, Operand source_operand, char *destination,
                               const char *source, size_t count) {
    switch (blend->destination.operand) {
    case OPERAND_ZERO:
        blend_loop(blend, source_operand, OPERAND_ZERO, destination, source, count);
        break;
    case OPERAND_ONE:
        blend_loop(blend, source_operand, OPERAND_ONE, destination, source, count);
        break;
    case OPERAND_SOURCE:
        blend_loop(blend, source_operand, OPERAND_SOURCE, destination, source, count);
        break;
    default:
        blend_loop(blend, source_operand, OPERAND_DESTINATION, destination, source, count);
        break;
    }
}

OUT_OF_LINE void choose_source(const ByteBlend *blend, char *destination, const char *source,
                               size_t count) {
    const bool common = blend->rgb == EQUATION_ADD && blend->alpha == EQUATION_ADD &&
                        blend->destination.operand <= OPERAND_DESTINATION;
    switch (common ? blend->source.operand : OPERAND_MIXED) {
    case OPERAND_ZERO:
        choose_destination(blend, OPERAND_ZERO, destination, source, count);
        break;
    case OPERAND_ONE:
        choose_destination(blend, OPERAND_ONE, destination, source, count);
        break;
    case OPERAND_SOURCE:
        choose_destination(blend, OPERAND_SOURCE, destination, source, count);
        break;
    case OPERAND_DESTINATION:
        choose_destination(blend, OPERAND_DESTINATION, destination, source, count);
        break;
    case OPERAND_SATURATE:
        choose_destination(blend, OPERAND_SATURATE, destination, source, count);
        break;
    default:
        blend_loop(blend, OPERAND_MIXED, OPERAND_MIXED, destination, source, count);
        break;
    }
}

/* A long span first takes the pixels that bring its stores onto whole vectors. */
static void blend_bytes(const ByteBlend *blend, void *destination, const void *source,
                        size_t count) {
    const size_t head =
        count < (size_t)8 * LANES ? 0 : (0 - (uintptr_t)destination) % sizeof(U) / sizeof(uint32_t);
    if (head) {
        choose_source(blend, destination, source, head);
    }
    const size_t skipped = head * sizeof(uint32_t);
    choose_source(blend, (char *)destination + skipped, (const char *)source + skipped,
                  count - head);
}

#endif
