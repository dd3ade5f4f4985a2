/* What a row kernel reads and writes. */
#ifndef GL_SUBSET_PIXEL_ROWS_ROWS_H
#define GL_SUBSET_PIXEL_ROWS_ROWS_H

#include <stddef.h>
#include <stdint.h>

/* A source and a destination that do not overlap. */
typedef struct Rows {
    uint8_t *to;
    const uint8_t *from;
    ptrdiff_t to_stride, from_stride; /* in bytes */
    int32_t width, height;            /* in the destination's pixels or elements */
} Rows;

#define ROW(to, from, width) (&(Rows){(uint8_t *)(to), (const uint8_t *)(from), 0, 0, width, 1})

#endif
