/* Samples a texture whose s changes only along x, and whose t only along y.
 *
 * The columns' indices and weights then hold for every row, and a row of texels that has been
 * filtered along s serves each row of pixels that falls beside it. */
#ifndef RASTER_SPAN_STRIP_H
#define RASTER_SPAN_STRIP_H

#include "raster/queue.h"
#include "raster/span/fill.h"
#include "raster/span/filter.h"
#include "raster/span/footprint.h"
#include "raster/span/wrap.h"

enum {
    STRIP_COLUMNS = 2048,
    STRIP_VECTORS = STRIP_COLUMNS / LANES,
    FILTERED_VECTORS = 384 / LANES, /* two filtered rows of these stay in the first-level cache */
    NO_ROW = INT32_MIN,
};

/* One vector of columns. */
typedef struct Columns {
    Indices index; /* from `start` */
    F weight;
} Columns;

typedef struct FilteredRow {
    Color colors[FILTERED_VECTORS];
    int32_t row;
} FilteredRow;

typedef struct Strip {
    Columns columns[STRIP_VECTORS];
    FilteredRow filtered[2];
    U texels[STRIP_VECTORS]; /* of row `texels_row` */
    int32_t row_index[MAX_BAND_ROWS];
    float row_weight[MAX_BAND_ROWS];
    int32_t start[STRIP_VECTORS];
    bool close[STRIP_VECTORS]; /* the texels lie within a WINDOW of the start */
    const SampledLevel *level;
    int32_t texels_row, offset;
    bool consecutive; /* the texel of column x is `offset` + x, counted from the strip's start */
    bool filters;     /* some weight is not 0 */
} Strip;

/* What a strip is made from: a texture's level, and the planes of a rectangle. */
typedef struct Mapping {
    const SampledUnit *unit;
    const SampledLevel *level;
    Mask nearest;
    const Planes *planes;
    float x, y; /* the centre of pixel (0, 0), from vertex 0 */
} Mapping;

/* For LANES pixels along one axis, from `first`. */
INLINE Tap map_pixels(const Mapping *mapping, int32_t axis, int32_t first) {
    const Planes *planes = mapping->planes;
    const int32_t value = mapping->unit->coordinates + axis;
    const F offset = to_float(lane_numbers() + first) + (axis == 0 ? mapping->x : mapping->y);
    const F u = planes->origin[value] + (axis == 0 ? planes->dx : planes->dy)[value] * offset;
    const F scaled = limit_coordinate(u) * mapping->level->scale[axis];
    return wrap(mapping->unit, mapping->level, axis, scaled, mapping->nearest, true);
}

static void find_windows(Strip *strip, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        Indices *index = &strip->columns[i].index;
        strip->start[i] = min_int(index->lane[0], index->lane[LANES - 1]);
        index->vector -= strip->start[i];
        strip->close[i] = (less_i(index->vector, splat_i(WINDOW - 1)) &
                           less_i(splat_i(-1), index->vector)) == ALL_LANES;
    }
}

/* The box is at most STRIP_COLUMNS wide from `x`, a multiple of LANES. */
static void map_strip(Strip *restrict strip, const Mapping *restrict mapping, Box box, int32_t x) {
    Mask weighted = 0;
    Mask scattered = 0;
    strip->offset = map_pixels(mapping, 0, box.x0).index[0] - (box.x0 - x);
    for (int32_t i = 0; x + i * LANES < box.x1; i++) {
        const Tap tap = map_pixels(mapping, 0, x + i * LANES);
        const Mask lanes = lanes_within(box, x + i * LANES);

        scattered |= lanes & ~equal_i(tap.index, lane_numbers() + (strip->offset + i * LANES));
        weighted |= lanes & ~equal_f(tap.weight, splat(0.0f));
        strip->columns[i] = (Columns){{tap.index}, tap.weight};
    }
    for (int32_t i = 0; box.y0 + i < box.y1; i += LANES) {
        const Tap tap = map_pixels(mapping, 1, box.y0 + i);
        const Mask lanes = less_i(lane_numbers(), splat_i(box.y1 - box.y0 - i));
        weighted |= lanes & ~equal_f(tap.weight, splat(0.0f));
        store_u(&strip->row_index[i], (U)tap.index);
        store_u(&strip->row_weight[i], (U)tap.weight);
    }
    strip->level = mapping->level;
    strip->filters = weighted != 0;
    strip->consecutive = scattered == 0;
    strip->texels_row = NO_ROW;
    if (strip->filters || !strip->consecutive) {
        find_windows(strip, (box.x1 - x + LANES - 1) / LANES);
    }
}

INLINE const uint32_t *level_row(const SampledLevel *level, int32_t row) {
    return level->texels + (ptrdiff_t)row * level->row_stride;
}

/* The unfiltered texels of the strip's first `count` vectors, for its pixel row `y`. */
static const uint32_t *strip_texels(Strip *strip, int32_t y, int32_t count) {
    const int32_t row = strip->row_index[y];
    const uint32_t *texels = level_row(strip->level, row);
    if (strip->consecutive) {
        return texels + strip->offset;
    }
    for (int32_t i = 0; strip->texels_row != row && i < count; i++) {
        const Indices *index = &strip->columns[i].index;
        const uint32_t *window = texels + strip->start[i];
        strip->texels[i] = strip->close[i] ? look_up(window, index->vector) : gather(window, index);
    }
    strip->texels_row = row;
    return (const uint32_t *)strip->texels;
}

INLINE void forget_filtered_rows(Strip *strip) {
    strip->filtered[0].row = NO_ROW;
    strip->filtered[1].row = NO_ROW;
}

/* A row of texels, filtered along s for `count` vectors from `first`. It stays valid while the
 * next row is filtered. */
static const Color *filtered_row(Strip *strip, int32_t row, int32_t first, int32_t count) {
    FilteredRow *filtered = &strip->filtered[row & 1];
    if (filtered->row == row) {
        return filtered->colors;
    }
    filtered->row = row;
    const uint32_t *texels = level_row(strip->level, row);
    for (int32_t i = 0; i < count; i++) {
        const Columns *columns = &strip->columns[first + i];
        const uint32_t *window = texels + strip->start[first + i];
        const I index = columns->index.vector;
        const Pairs pairs = strip->close[first + i]
                                ? (Pairs){look_up(window, index), look_up(window, index + 1)}
                                : gather_pairs(window, &columns->index);
        filtered->colors[i] =
            (Color){filter_pair(pairs, 0, columns->weight), filter_pair(pairs, 1, columns->weight),
                    filter_pair(pairs, 2, columns->weight), filter_pair(pairs, 3, columns->weight)};
    }
    return filtered->colors;
}

#endif
