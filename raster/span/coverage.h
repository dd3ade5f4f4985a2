/* Turns primitives into the blocks of a batch. */
#ifndef RASTER_SPAN_COVERAGE_H
#define RASTER_SPAN_COVERAGE_H

#include "raster/queue.h"
#include "raster/span/pipeline.h"

enum { SUBPIXELS = 1 << SUBPIXEL_BITS };

/* The part of a primitive that one band draws. */
typedef struct Piece {
    Corners corners;
    Box box;
    int32_t last_block_row; /* a block that began higher would reach into the next band */
} Piece;

/* Gives the primitive planes that no waiting block uses, and returns the pattern for its blocks,
 * in which x and y are those of pixel (0, 0). */
INLINE Block begin_primitive(Batch *batch, const Piece *piece, bool rectangle) {
    if (batch->count > 0 && batch->blocks[batch->count - 1].planes == batch->newest) {
        batch->newest =
            batch->newest == &batch->ring[BATCH_BLOCKS] ? batch->ring : batch->newest + 1;
    }
    const Traits traits = set_up_planes(batch->newest, batch->program, &piece->corners, rectangle);
    batch->newest_traits = traits;
    batch->traits.varying |= traits.varying;
    batch->traits.unusual |= traits.unusual;
    const float *origin = piece->corners.vertex[0];
    return (Block){batch->newest, .x = 0.5f - origin[VALUE_X], .y = 0.5f - origin[VALUE_Y]};
}

/* The callers' loops keep the batch's count in a register, and store it when they end. */
INLINE int32_t add_block(Batch *batch, int32_t count, const Block *pattern, int32_t column,
                         int32_t row, Mask mask) {
    batch->blocks[count] = (Block){
        pattern->planes,         pattern->x + (float)column,
        pattern->y + (float)row, (uint16_t)column,
        (uint16_t)row,           mask,
    };
    count += mask != 0;
    if (__builtin_expect(count < BATCH_BLOCKS, 1)) {
        return count;
    }
    batch->count = count;
    run_batch(batch);
    return 0;
}

/* The lanes of a block at `row` that lie in rows `from` up to `end`. */
INLINE Mask row_lanes(int32_t row, int32_t from, int32_t end) {
    const int32_t rows = min_int(end - row, BLOCK_ROWS);
    return (1U << rows * BLOCK_COLUMNS) - (1U << (from - row) * BLOCK_COLUMNS);
}

/* The lanes of a block that lie in its first `columns` columns, from 0 up. */
INLINE Mask column_lanes(int32_t columns) {
    return ((1U << min_int(columns, BLOCK_COLUMNS)) - 1) * (ALL_LANES / 0xf);
}

INLINE int32_t block_column(int32_t x) {
    return x & -BLOCK_COLUMNS;
}

/* A triangle's edge functions, for offsets from vertex 0 that are pairs of 16-bit subpixels. An
 * edge has a pixel inside where the dot product is above its threshold. */
typedef struct Edges {
    I normal[3], threshold[3];
    int32_t x, y; /* the centre of pixel (0, 0) */
} Edges;

INLINE int32_t pair(int32_t low, int32_t high) {
    return (int32_t)((uint32_t)high << 16 | ((uint32_t)low & 0xffff));
}

/* (a, b) points inside. A left or bottom edge owns the centres that lie on it. */
INLINE void set_edge(Edges *edges, int32_t index, int32_t a, int32_t b, int32_t on_edge) {
    edges->normal[index] = splat_i(pair(a, b));
    edges->threshold[index] = splat_i(on_edge - (a * 65536 + b > 0));
}

INLINE Edges make_edges(const Corners *c) {
    const int32_t turn = corners_area(c) > 0 ? SUBPIXELS : -SUBPIXELS;
    const int32_t x1 = (int32_t)(c->x1 * (float)turn);
    const int32_t y1 = (int32_t)(c->y1 * (float)turn);
    const int32_t x2 = (int32_t)(c->x2 * (float)turn);
    const int32_t y2 = (int32_t)(c->y2 * (float)turn);
    const int32_t area = x1 * y2 - x2 * y1;
    Edges edges;
    set_edge(&edges, 0, -y1, x1, 0);
    set_edge(&edges, 1, y2, -x2, 0);
    set_edge(&edges, 2, y1 - y2, x2 - x1, area > 0 ? -area : area);
    edges.x = SUBPIXELS / 2 - (int32_t)(c->vertex[0][VALUE_X] * SUBPIXELS);
    edges.y = SUBPIXELS / 2 - (int32_t)(c->vertex[0][VALUE_Y] * SUBPIXELS);
    return edges;
}

INLINE Mask inside_edges(const Edges *edges, int32_t column, int32_t row) {
    const I lanes = (lane_columns() | lane_rows() << 16) * SUBPIXELS;
    const int32_t first = pair(edges->x + column * SUBPIXELS, edges->y + row * SUBPIXELS);
    const I offsets = (I)((Wide)lanes + (Wide)splat_i(first));
    return less_i(edges->threshold[0], dot_pairs(offsets, edges->normal[0])) &
           less_i(edges->threshold[1], dot_pairs(offsets, edges->normal[1])) &
           less_i(edges->threshold[2], dot_pairs(offsets, edges->normal[2]));
}

/* Visits every block of the piece's box. A rectangle has no edges to test. */
INLINE void cover_box(Batch *batch, const Piece *piece, const Edges *edges) {
    const Box box = piece->box;
    const Block pattern = begin_primitive(batch, piece, edges == NULL);
    const int32_t first_column = block_column(box.x0);
    const Mask from_first = ~column_lanes(box.x0 - first_column);
    int32_t column = first_column;
    Mask columns = from_first;
    int32_t count = batch->count;
    /* One loop for both axes leaves one branch for the CPU to guess. */
    for (int32_t y = box.y0; y < box.y1;) {
        const int32_t row = min_int(y, piece->last_block_row);
        Mask mask = row_lanes(row, y, box.y1) & columns & column_lanes(box.x1 - column);
        if (edges) {
            mask &= inside_edges(edges, column, row);
        }
        count = add_block(batch, count, &pattern, column, row, mask);
        const bool wraps = column + BLOCK_COLUMNS >= box.x1;
        column = wraps ? first_column : column + BLOCK_COLUMNS;
        columns = wraps ? from_first : ALL_LANES;
        y += wraps ? BLOCK_ROWS : 0;
    }
    batch->count = count;
}

static void cover_rectangle(Batch *batch, const Piece *piece) {
    cover_box(batch, piece, NULL);
}

static void cover_small_triangle(Batch *batch, const Piece *piece) {
    const Edges edges = make_edges(&piece->corners);
    cover_box(batch, piece, &edges);
}

/* For each row of a piece from `first_row`, its first pixel and the one after its last. */
typedef struct Spans {
    int32_t first_row;
    int32_t left[MAX_BAND_ROWS + 2 * LANES], right[MAX_BAND_ROWS + 2 * LANES];
} Spans;

/* Narrows the spans to one side of an edge that rises from `low` to `high`.
 *
 * The edge function is a whole number, so the first pixel past the edge is some floor(n / d). Here
 * n + 1/2 is divided, which keeps the quotient further from a whole number than doubles can err. */
INLINE void apply_edge(Spans *spans, Box box, const float *low, const float *high, bool right) {
    typedef double Doubles __attribute__((vector_size(8 * LANES)));
    const double dx = ((double)high[VALUE_X] - low[VALUE_X]) * SUBPIXELS;
    const double dy = ((double)high[VALUE_Y] - low[VALUE_Y]) * SUBPIXELS;
    const double n =
        (dy * (low[VALUE_X] + 0.5) + dx * (spans->first_row + 0.5 - low[VALUE_Y])) * SUBPIXELS - 1;
    const double start = (n + 0.5) / (dy * SUBPIXELS);
    const double slope = dx / dy;
    int32_t *bounds = right ? spans->right : spans->left;
    for (int32_t i = 0; i < box.y1 - spans->first_row; i += LANES) {
        const Doubles rows = __builtin_convertvector(lane_numbers() + i, Doubles);
        const I x = __builtin_convertvector(start + slope * rows, I);
        const I old = (I)load_u(bounds + i);
        store_u(bounds + i, (U)(right ? min_i(x, old) : max_i(x, old)));
    }
}

/* The box does the work of horizontal edges. An edge that misses its rows limits none of them, and
 * one that meets them stays within 32 bits. */
INLINE void find_spans(Spans *spans, const Piece *piece) {
    const Box box = piece->box;
    const bool counterclockwise = corners_area(&piece->corners) > 0;
    spans->first_row = min_int(box.y0, piece->last_block_row);
    for (int32_t i = 0; i < box.y1 - spans->first_row + BLOCK_ROWS; i += LANES) {
        store_u(spans->left + i, (U)splat_i(box.x0));
        store_u(spans->right + i, (U)splat_i(box.x1));
    }
    for (int32_t i = 0; i < 3; i++) {
        const float *from = piece->corners.vertex[i];
        const float *to = piece->corners.vertex[i == 2 ? 0 : i + 1];
        const bool rises = to[VALUE_Y] > from[VALUE_Y];
        const float *low = rises ? from : to;
        const float *high = rises ? to : from;
        if (low[VALUE_Y] < high[VALUE_Y] && low[VALUE_Y] < (float)box.y1 &&
            high[VALUE_Y] > (float)box.y0) {
            apply_edge(spans, box, low, high, rises == counterclockwise);
        }
    }
}

/* Each row's value in that row's lanes. */
INLINE I spread_rows(const int32_t values[BLOCK_ROWS]) {
    Quad rows[BLOCK_ROWS];
    UNROLL for (int32_t i = 0; i < BLOCK_ROWS; i++) {
        rows[i] = (Quad){0} + (uint32_t)values[i];
    }
    return (I)join_quads(rows);
}

static void cover_triangle(Batch *batch, const Piece *piece) {
    const Box box = piece->box;
    Spans spans;
    find_spans(&spans, piece);
    const Block pattern = begin_primitive(batch, piece, false);
    for (int32_t y = box.y0; y < box.y1; y += BLOCK_ROWS) {
        const int32_t row = min_int(y, piece->last_block_row);
        const int32_t *lefts = spans.left + (row - spans.first_row);
        const int32_t *rights = spans.right + (row - spans.first_row);
        int32_t start = lefts[0];
        int32_t end = rights[0];
        UNROLL for (int32_t i = 1; i < BLOCK_ROWS; i++) {
            start = min_int(start, lefts[i]);
            end = max_int(end, rights[i]);
        }
        const I left = spread_rows(lefts) - lane_columns() - 1;
        const I right = spread_rows(rights) - lane_columns();
        const Mask rows = row_lanes(row, y, box.y1);
        int32_t count = batch->count;
        for (int32_t column = block_column(start); column < end; column += BLOCK_COLUMNS) {
            const I x = splat_i(column);
            const Mask mask = rows & less_i(left, x) & less_i(x, right);
            if (__builtin_expect(mask != 0, 1)) {
                count = add_block(batch, count, &pattern, column, row, mask);
            }
        }
        batch->count = count;
    }
}

#endif
