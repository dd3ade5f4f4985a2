#include "gl_subset/pixel/transfer/box_filter.h"

#include <string.h>

#include "backend/primitive.h"
#include "backend/scalar.h"
#include "gl_subset/pixel/elements.h"
#include "gl_subset/pixel/shape.h"

/* The texels, along one axis, that one texel of the next level covers. The weights are integers. */
typedef struct Taps {
    int32_t first, count;
    float weights[3];
    float total;
} Taps;

typedef struct Axis {
    int32_t size, border; /* of the source; the size is without the border */
} Axis;

static Axis axis_of(const Image *image, int32_t axis) {
    return (Axis){shape_inner_size(image->shape, axis), shape_border(image->shape, axis)};
}

/* With an odd size 2n + 1, texel i covers parts n - i, n and i + 1 of three texels. A border
 * texel comes from the border alone. */
static inline Taps find_taps(Axis axis, int32_t index) {
    const int32_t n = max_int(axis.size / 2, 1);
    const int32_t i = index - axis.border;
    if (i < 0 || i == n || axis.size == 1) {
        return (Taps){i == n ? axis.size + 1 : index, 1, {1}, 1};
    }
    if (axis.size % 2 == 0) {
        return (Taps){2 * i + axis.border, 2, {1, 1}, 2};
    }
    return (Taps){
        2 * i + axis.border, 3, {(float)(n - i), (float)n, (float)(i + 1)}, (float)axis.size};
}

/* A run of one row of the next level. */
typedef struct TexelRun {
    const Image *from;
    Axis s;
    Taps t, r;
    int32_t x0, x1;
    uint32_t *row;
} TexelRun;

static void filter_colors(const RowKernels *kernels, const TexelRun *run) {
    const Taps last = find_taps(run->s, run->x1 - 1);
    const int32_t first = find_taps(run->s, run->x0).first;
    const int32_t count = last.first + last.count - first;
    Vec4 columns[2 * PIXEL_RUN + 3];
    memset(columns, 0, (size_t)(count + 2) * sizeof *columns);
    for (int32_t k = 0; k < run->r.count; k++) {
        for (int32_t j = 0; j < run->t.count; j++) {
            const uint32_t *row = image_row(run->from, run->t.first + j, run->r.first + k) + first;
            kernels->accumulate(ROW(columns, row, 4 * count),
                                run->r.weights[k] * run->t.weights[j]);
        }
    }
    Vec4 means[PIXEL_RUN];
    for (int32_t x = run->x0; x < run->x1; x++) {
        const Taps s = find_taps(run->s, x);
        const Vec4 *at = &columns[s.first - first];
        const Vec4 sum = at[0] * s.weights[0] + at[1] * s.weights[1] + at[2] * s.weights[2];
        means[x - run->x0] = sum / (run->r.total * run->t.total * s.total);
    }
    kernels->round_to_bytes(ROW(run->row + run->x0, means, 4 * (run->x1 - run->x0)));
}

/* The sums are exact in binary64. A stencil index is that of the first texel. */
static void filter_depths(const TexelRun *run) {
    for (int32_t x = run->x0; x < run->x1; x++) {
        const Taps s = find_taps(run->s, x);
        double sum = 0;
        for (int32_t j = 0; j < run->t.count; j++) {
            const uint32_t *at = image_row(run->from, run->t.first + j, 0) + s.first;
            for (int32_t i = 0; i < s.count; i++) {
                sum += (double)(at[i] >> DEPTH_SHIFT) * s.weights[i] * run->t.weights[j];
            }
        }
        const uint32_t depth = (uint32_t)round_double(sum / ((double)s.total * run->t.total));
        const uint32_t stencil = image_row(run->from, run->t.first, 0)[s.first] & STENCIL_MAX;
        run->row[x] = depth << DEPTH_SHIFT | stencil;
    }
}

static void filter_row(const RowKernels *kernels, const Image *from, Image *to,
                       PixelContent content, int32_t y, int32_t z) {
    TexelRun run = {from, axis_of(from, 0), find_taps(axis_of(from, 1), y),
                    find_taps(axis_of(from, 2), z), .row = image_row(to, y, z)};
    for (; run.x0 < to->shape.width; run.x0 = run.x1) {
        run.x1 = min_int(run.x0 + PIXEL_RUN, to->shape.width);
        if (content == CONTENT_COLOR) {
            filter_colors(kernels, &run);
        } else {
            filter_depths(&run);
        }
    }
}

void box_filter(const RowKernels *kernels, const Image *from, Image *to, PixelContent content) {
    const ImageShape shape = from->shape;
    if (content == CONTENT_COLOR && shape.depth == 1 && shape.border == 0 &&
        (shape.width | shape.height) % 2 == 0) {
        kernels->halve(&(Rows){(uint8_t *)to->texels, (const uint8_t *)from->texels,
                               image_row_bytes(to), image_row_bytes(from), to->shape.width,
                               to->shape.height});
        return;
    }
    for (int32_t z = 0; z < to->shape.depth; z++) {
        for (int32_t y = 0; y < to->shape.height; y++) {
            filter_row(kernels, from, to, content, y, z);
        }
    }
}
