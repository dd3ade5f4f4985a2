/* A conversion between two kinds of pixel that are each one word of unsigned fields. One kernel
 * runs them all, so a pair of formats needs no loop of its own. */
#ifndef GL_SUBSET_PIXEL_ROWS_FIELD_MAP_H
#define GL_SUBSET_PIXEL_ROWS_FIELD_MAP_H

#include "backend/texture_state.h"
#include "gl_subset/pixel/layout.h"

/* Between 8 bits and at most 10, a multiplier with this many fraction bits rounds every value
 * correctly, and its product fits 31 bits. */
enum { FIELD_FRACTION_BITS = 21 };

typedef struct FieldMove {
    uint32_t from_shift, mask, multiplier, to_shift;
} FieldMove;

/* The same for two fields of at most 6 bits that become bytes, one in each half of a word: a
 * product raises a field to the top of its half, where it is masked and scaled. */
typedef struct FieldPair {
    uint32_t raise, mask, multiplier;
} FieldPair;

enum { PAIR_FRACTION_BITS = 7 };

typedef struct FieldMap {
    int32_t from_size, to_size; /* 1 to 4 bytes; one of them is 4 */
    FieldMove moves[4];         /* an unused one is all zeros */
    FieldPair pairs[2]; /* from packed pixels of 1 or 2 bytes: red and blue, green and alpha */
    uint32_t fill;      /* bits that are always set */
    bool whole_bytes;   /* each move is of one byte, so that `sources` says it all */
    uint8_t sources[4]; /* the byte that each byte comes from, or NO_SOURCE */
} FieldMap;

enum { NO_SOURCE = 0x80 };

/* Where each of R, G, B and A comes from: a Channel other than luminance. */
typedef struct Swizzle {
    uint8_t channels[4];
} Swizzle;

/* How an RGBA colour is stored as a texel of this format (table 3.15 and backend/image.h). */
Swizzle swizzle_to_store(BaseFormat format);

/* How glGetTexImage makes an RGBA colour of such a texel (table 6.1). */
Swizzle swizzle_to_read(BaseFormat format);

/* For layouts that have fields. A stencil index stands in the place of red. */
FieldMap field_map_to_texels(const PixelLayout *from, Swizzle swizzle);

/* Luminance is taken from red. */
FieldMap field_map_from_texels(Swizzle swizzle, const PixelLayout *to);

/* Copies 32-bit words. */
FieldMap field_map_identity(void);

uint32_t swizzle_texel(Swizzle swizzle, uint32_t texel);

#endif
