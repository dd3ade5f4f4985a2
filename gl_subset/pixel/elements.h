/* One row of client pixels of any layout, as numbers: the general path of pixel conversion.
 *
 * A value array has four numbers for each pixel, of which the layout's count are used. A colour
 * component or a depth is normalised by tables 2.9 and 4.6; an index is the integer itself. */
#ifndef GL_SUBSET_PIXEL_ELEMENTS_H
#define GL_SUBSET_PIXEL_ELEMENTS_H

#include "gl_subset/pixel/rectangle.h"

typedef double PixelValues[4];

void elements_read(const ClientPixels *row, PixelValues *values);

/* Normalised values lie in [0, 1], and indices are integers. Writing one field of a pixel keeps
 * the others. */
void elements_write(const ClientPixels *row, PixelValues *values);

/* Those two ignore `swap_bytes`. This copies a row's bytes with each element reversed. */
void elements_swap(const ClientPixels *row, const uint8_t *from, uint8_t *to);

static inline uint8_t reversed_bits(uint32_t byte) {
    byte = (byte & 0x0f) << 4 | (byte >> 4 & 0x0f);
    byte = (byte & 0x33) << 2 | (byte >> 2 & 0x33);
    return (uint8_t)((byte & 0x55) << 1 | (byte >> 1 & 0x55));
}

/* Eight pixels of a GL_BITMAP row, the first in the highest bit. `x` is a multiple of 8, and the
 * pixels past the row's end are undefined. */
static inline uint8_t client_bits(const ClientPixels *bitmap, const uint8_t *row, int32_t x) {
    const int32_t shift = bitmap->first_bit;
    const uint32_t first = row[x / 8];
    const uint32_t second = shift && bitmap->width - x > 8 - shift ? row[x / 8 + 1] : 0;
    if (bitmap->lsb_first) {
        return reversed_bits((first | second << 8) >> shift);
    }
    return (uint8_t)((first << 8 | second) >> (8 - shift));
}

/* To nearest, ties to even, for magnitudes below 2^51. */
static inline int64_t round_double(double x) {
    return (int64_t)(x + 0x1.8p52 - 0x1.8p52);
}

/* NaN becomes low. */
static inline double clamp_double(double x, double low, double high) {
    const double raised = x > low ? x : low;
    return raised < high ? raised : high;
}

#endif
