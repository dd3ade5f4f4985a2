/* Colours in fewer bits. A component of m bits holds a level k, which stands for k / (2^m - 1). */
#ifndef ORACLE_JUDGE_RANGE_LEVELS_H
#define ORACLE_JUDGE_RANGE_LEVELS_H

#include "oracle/judge/range/color_range.h"

/* How a component comes down to its bits. */
typedef enum {
    ROUND_NEAREST = 1,
    ROUND_DOWN,          /* section 4.1.9's truncation, of the value times 2^m - 1 */
    ROUND_TOP_BITS,      /* the same, of the nearest byte's bits; also section 2.14.9 */
    ROUND_DOWN_TOP_BITS, /* the same, of the bits of the byte below */
    ROUND_EITHER_WAY,    /* dithering */
} Rounding;

typedef struct ColorLevels {
    Vec4 top;       /* 2^m - 1; a component that is absent counts as a byte */
    bool is_coarse; /* some component has fewer than 8 bits */
    bool lacks_alpha;
} ColorLevels;

/* From four decimal digits, such as 5650, of which the last is alpha's bits. */
ColorLevels color_levels(int32_t digits);

/* The levels that values may get. One within `slack` of a boundary, in 255ths, may cross it. */
ColorRange levels_of(const ColorLevels *levels, ColorRange color, Rounding rounding, float slack);

/* The nearest byte of each level stands for it. */
ColorRange bytes_of_levels(const ColorLevels *levels, ColorRange range);
ColorRange levels_of_bytes(const ColorLevels *levels, ColorRange bytes);

/* What a driver may compute with, for levels that are given as such bytes. */
ColorRange values_of_bytes(const ColorLevels *levels, ColorRange bytes);

/* The bytes that may stand for a colour in these bits or any more, however it is rounded. */
ColorRange in_levels_or_finer(const ColorLevels *levels, ColorRange color);

/* A pixel that was read back, with such bytes, however the driver filled its low bits. */
uint32_t pixel_in_levels(const ColorLevels *levels, uint32_t pixel);

#endif
