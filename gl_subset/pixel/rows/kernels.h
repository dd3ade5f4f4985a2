/* The vector loops that convert and filter rows of pixels. Every build of them gives the same
 * bytes. They take any alignment and touch nothing outside their rows. */
#ifndef GL_SUBSET_PIXEL_ROWS_KERNELS_H
#define GL_SUBSET_PIXEL_ROWS_KERNELS_H

#include <stddef.h>

#include "gl_subset/pixel/rows/field_map.h"
#include "gl_subset/pixel/rows/rows.h"
#include "simd/isa.h"

typedef struct RowKernels {
    void (*map_fields)(const Rows *rows, const FieldMap *map);

    /* Colour components, from and to a type for which type_has_kernel(). */
    void (*to_bytes)(const Rows *rows, GLenum type);
    void (*from_bytes)(const Rows *rows, GLenum type);

    /* Floats that run from 0 to 255. */
    void (*round_to_bytes)(const Rows *rows);

    /* Texels, with min(R + G + B, 255) put in the place of red. */
    void (*sum_luminance)(const Rows *rows);

    /* Depth texels, from and to a type for which type_has_kernel(). */
    void (*unpack_depth)(const Rows *rows, GLenum type);
    void (*pack_depth)(const Rows *rows, GLenum type);

    /* Each colour texel is the mean of two by two, rounded with ties to even. */
    void (*halve)(const Rows *rows);

    /* Adds weight * byte to each float. */
    void (*accumulate)(const Rows *rows, float weight);
} RowKernels;

static inline bool type_has_kernel(GLenum type) {
    return type == GL_UNSIGNED_SHORT || type == GL_UNSIGNED_INT || type == GL_FLOAT;
}

extern const RowKernels row_kernels_avx512, row_kernels_avx2, row_kernels_sse2, row_kernels_neon,
    row_kernels_portable;

/* For a set that is available. */
static inline const RowKernels *isa_row_kernels(Isa isa) {
    static const RowKernels *const table[ISA_COUNT] = ISA_TABLE(row_kernels);
    return table[isa];
}

#endif
