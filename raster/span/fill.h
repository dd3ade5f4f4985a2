/* Sets a box of a buffer to one value. */
#ifndef RASTER_SPAN_FILL_H
#define RASTER_SPAN_FILL_H

#include "raster/program.h"
#include "simd/lanes.h"

/* The lanes of the vector at column `x` that lie within the box. */
INLINE Mask lanes_within(Box box, int32_t x) {
    const I columns = lane_numbers() + x;
    return less_i(columns, splat_i(box.x1)) & ~less_i(columns, splat_i(box.x0));
}

INLINE void store_bits(uint32_t *pixels, U bits, U value) {
    store_u(pixels, select_bits(bits, value, load_u(pixels)));
}

/* Rows begin on whole vectors, and have room for the last one. */
static void fill_box(Slice buffer, Box box, uint32_t value, uint32_t mask) {
    const int32_t first = box.x0 & -LANES;
    const int32_t last = (box.x1 - 1) & -LANES;
    const U first_bits = select_u(lanes_within(box, first), splat_u(mask), splat_u(0));
    const U last_bits = select_u(lanes_within(box, last), splat_u(mask), splat_u(0));
    for (int32_t y = box.y0; y < box.y1; y++) {
        uint32_t *row = buffer_at(buffer, 0, y);
        store_bits(row + first, first_bits, splat_u(value));
        for (int32_t x = first + LANES; mask == UINT32_MAX && x < last; x += LANES) {
            store_u(row + x, splat_u(value));
        }
        for (int32_t x = first + LANES; mask != UINT32_MAX && x < last; x += LANES) {
            store_bits(row + x, splat_u(mask), splat_u(value));
        }
        store_bits(row + last, last_bits, splat_u(value));
    }
}

#endif
