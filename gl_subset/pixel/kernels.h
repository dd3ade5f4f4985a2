/* The vector loops that convert and filter rows of pixels. Every build of them gives the same
 * bytes. They take any alignment and touch nothing outside their rows. */
#ifndef GL_SUBSET_PIXEL_KERNELS_H
#define GL_SUBSET_PIXEL_KERNELS_H

#include <stddef.h>

#include "gl_subset/pixel/field_map.h"

/* A source and a destination that do not overlap. */
typedef struct Rows {
    uint8_t *to;
    const uint8_t *from;
    ptrdiff_t to_stride, from_stride; /* in bytes */
    int32_t width, height;            /* in the destination's pixels or elements */
} Rows;

typedef struct RowKernels {
    void (*map_fields)(const Rows *rows, const FieldMap *map);

    /* Colour components. Floats run from 0 to 1, but for round_to_bytes() from 0 to 255. */
    void (*floats_to_bytes)(const Rows *rows);
    void (*round_to_bytes)(const Rows *rows);
    void (*bytes_to_floats)(const Rows *rows);

    /* Texels, with min(R + G + B, 255) put in the place of red. */
    void (*sum_luminance)(const Rows *rows);

    /* Depth texels, from and to a type for which depth_type_has_kernel(). */
    void (*unpack_depth)(const Rows *rows, GLenum type);
    void (*pack_depth)(const Rows *rows, GLenum type);

    /* Each colour texel is the mean of two by two, rounded with ties to even. */
    void (*halve)(const Rows *rows);

    /* Adds weight * byte to each float. */
    void (*accumulate)(const Rows *rows, float weight);
} RowKernels;

static inline bool depth_type_has_kernel(GLenum type) {
    return type == GL_UNSIGNED_SHORT || type == GL_UNSIGNED_INT || type == GL_FLOAT;
}

extern const RowKernels row_kernels_portable;
extern const RowKernels row_kernels_avx2; /* on x86-64 only */

static inline const RowKernels *row_kernels(void) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2")) {
        return &row_kernels_avx2;
    }
#endif
    return &row_kernels_portable;
}

#endif
