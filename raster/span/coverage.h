/* Turns primitives into the blocks of a batch. */
#ifndef RASTER_SPAN_COVERAGE_H
#define RASTER_SPAN_COVERAGE_H

#include "raster/span/pipeline.h"

/* The part of a primitive that one band draws. */
typedef struct Piece {
    SnappedCorners corners;
    Box box;
    int32_t first_row; /* of its blocks: the box's, or lower to keep them out of the next band */
} Piece;

INLINE Piece make_piece(SnappedCorners corners, Box box, int32_t band_end) {
    const int32_t rows = (box.y1 - box.y0 + BLOCK_ROWS - 1) & -BLOCK_ROWS;
    return (Piece){corners, box, min_int(box.y0, band_end - rows)};
}

/* A triangle's blocks share pixels with its neighbours'. On a common grid, a CPU can hand each
 * stored row straight to the next load. */
INLINE int32_t block_column(int32_t x) {
    return x & -BLOCK_COLUMNS;
}

/* Adds one primitive's blocks. It keeps the batch's count, so that a register can. */
typedef struct Pen {
    Batch *batch;
    const Planes *planes;
    float x, y; /* the centre of pixel (0, 0), from vertex 0 */
    int32_t count;
} Pen;

/* Gives the primitive planes that no waiting block uses. */
INLINE Pen begin_primitive(Batch *batch, const SnappedCorners *corners, bool rectangle) {
    Planes *planes = batch->newest;
    const Traits traits = set_up_planes(planes, batch->program, corners, rectangle);
    batch->newest_traits = traits;
    batch->traits.varying |= traits.varying;
    batch->traits.unusual |= traits.unusual;
    batch->newest = planes == &batch->ring[BATCH_BLOCKS] ? batch->ring : planes + 1;
    if (++batch->primitives > BATCH_BLOCKS) {
        run_batch(batch);
    }
    return (Pen){batch, planes, first_centre(corners->x0), first_centre(corners->y0), batch->count};
}

INLINE void add_block(Pen *pen, int32_t column, int32_t row, Mask mask) {
    pen->batch->blocks[pen->count] = (Block){
        pen->planes,      pen->x + (float)column, pen->y + (float)row,
        (uint16_t)column, (uint16_t)row,          mask,
    };
    pen->count += mask != 0;
    if (__builtin_expect(pen->count == BATCH_BLOCKS, 0)) {
        pen->batch->count = pen->count;
        run_batch(pen->batch);
        pen->count = 0;
    }
}

/* Two numbers of 16 bits, for each lane. */
INLINE I pairs_of(int32_t low, int32_t high) {
    return splat_i((int32_t)((uint32_t)high << 16 | ((uint32_t)low & 0xffff)));
}

/* A pixel is inside an edge where its dot product with the normal is above the threshold. */
typedef struct Edge {
    I normal, threshold;
} Edge;

/* Every edge's normal then fits 16 bits. */
INLINE bool is_small(const SnappedCorners *c) {
    enum { REACH = 1 << 14 };
    return (uint32_t)((c->x1 + REACH) | (c->y1 + REACH) | (c->x2 + REACH) | (c->y2 + REACH)) <
           2 * REACH;
}

/* (a, b) points inside, and `at_origin` is the edge function at vertex 0. A left or bottom edge
 * owns the centres that lie on it. */
INLINE Edge make_edge(const SnappedCorners *c, int32_t a, int32_t b, int64_t at_origin) {
    const int64_t at_first =
        at_origin + (int64_t)a * (SUBPIXELS / 2 - c->x0) + (int64_t)b * (SUBPIXELS / 2 - c->y0);
    const bool owns = a * 65536 + b > 0;
    return (Edge){pairs_of(a, b), splat_i((int32_t)((-at_first - owns) >> SUBPIXEL_BITS))};
}

INLINE Mask inside_edge(Edge edge, I pixels) {
    return less_i(edge.threshold, dot_pairs(pixels, edge.normal));
}

/* Tests every block of the piece's box. A rectangle has no edges. */
INLINE void cover_box(Batch *batch, const Piece *piece, const Edge *edges) {
    const Box box = piece->box;
    const Wide corner = (Wide)pairs_of(box.x0, box.y0);
    const Wide extent = (Wide)pairs_of(box.x1 - box.x0 - 1, box.y1 - box.y0 - 1);
    Pen pen = begin_primitive(batch, &piece->corners, edges == NULL);
    int32_t row = piece->first_row;
    do {
        int32_t column = edges ? block_column(box.x0) : box.x0;
        do {
            const I first = pairs_of(column, row) + (lane_columns() | lane_rows() << 16);
            /* Two at a time, most small primitives leave the CPU no branch to guess. */
            UNROLL for (int32_t step = 0; step <= BLOCK_COLUMNS; step += BLOCK_COLUMNS) {
                const I pixels = first + step;
                Mask mask =
                    equal_i((I)subtract_saturated((Wide)pixels - corner, extent), splat_i(0));
                if (edges) {
                    mask &= inside_edge(edges[0], pixels) & inside_edge(edges[1], pixels) &
                            inside_edge(edges[2], pixels);
                }
                add_block(&pen, column + step, row, mask);
            }

            column += 2 * BLOCK_COLUMNS;
        } while (column < box.x1);
        row += BLOCK_ROWS;
    } while (row < box.y1);
    batch->count = pen.count;
}

INLINE void cover_rectangle(Batch *batch, const Piece *piece) {
    cover_box(batch, piece, NULL);
}

INLINE void cover_small_triangle(Batch *batch, const Piece *piece) {
    const SnappedCorners *c = &piece->corners;
    const int64_t area = corners_area(c);
    const int32_t turn = (int32_t)(area >> 63) | 1;
    const Edge edges[] = {
        make_edge(c, -c->y1 * turn, c->x1 * turn, 0),
        make_edge(c, c->y2 * turn, -c->x2 * turn, 0),
        make_edge(c, (c->y1 - c->y2) * turn, (c->x2 - c->x1) * turn, area * turn),
    };
    cover_box(batch, piece, edges);
}

/* For each row of a piece's blocks, its first pixel and the one after its last. */
typedef struct Spans {
    int32_t left[MAX_BAND_ROWS], right[MAX_BAND_ROWS];
} Spans;

/* Narrows the spans to one side of the edge that rises from (x, y) by (dx, dy).
 *
 * The edge function is a whole number, so the first pixel past the edge is some floor(n / d). Here
 * n + 1/2 is divided, which keeps the quotient further from a whole number than doubles can err. */
INLINE void apply_edge(Spans *spans, const Piece *piece, const int32_t from[2], const int32_t to[2],
                       bool right) {
    typedef double Doubles __attribute__((vector_size(8 * LANES)));
    const int64_t dx = to[0] - from[0];
    const int64_t dy = to[1] - from[1];
    const int64_t n = dy * (from[0] + SUBPIXELS / 2) +
                      dx * (piece->first_row * SUBPIXELS + SUBPIXELS / 2 - from[1]) - 1;
    const double start = ((double)n + 0.5) / (double)(dy * SUBPIXELS);
    const double slope = (double)dx / (double)dy;
    int32_t *bounds = right ? spans->right : spans->left;
    for (int32_t i = 0; i < piece->box.y1 - piece->first_row; i += LANES) {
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
    const SnappedCorners *c = &piece->corners;
    for (int32_t i = 0; i < box.y1 - piece->first_row; i += LANES) {
        const I rows = lane_numbers() + (piece->first_row + i);
        const Mask within = less_i(splat_i(box.y0 - 1), rows) & less_i(rows, splat_i(box.y1));
        store_u(spans->left + i, select_u(within, (U)splat_i(box.x0), (U)splat_i(box.x1)));
        store_u(spans->right + i, select_u(within, (U)splat_i(box.x1), (U)splat_i(box.x0)));
    }
    const int32_t points[][2] = {{c->x0, c->y0},
                                 {c->x0 + c->x1, c->y0 + c->y1},
                                 {c->x0 + c->x2, c->y0 + c->y2},
                                 {c->x0, c->y0}};
    for (int32_t i = 0; i < 3; i++) {
        const bool rises = points[i + 1][1] > points[i][1];
        const int32_t *low = points[i + !rises];
        const int32_t *high = points[i + rises];
        if (low[1] < high[1] && low[1] < box.y1 * SUBPIXELS && high[1] > box.y0 * SUBPIXELS) {
            apply_edge(spans, piece, low, high, rises == (corners_area(c) > 0));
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

OUT_OF_LINE void cover_triangle(Batch *batch, const Piece *piece) {
    Spans spans;
    find_spans(&spans, piece);
    Pen pen = begin_primitive(batch, &piece->corners, false);
    for (int32_t row = piece->first_row; row < piece->box.y1; row += BLOCK_ROWS) {
        const int32_t *lefts = spans.left + (row - piece->first_row);
        const int32_t *rights = spans.right + (row - piece->first_row);
        int32_t start = lefts[0];
        int32_t end = rights[0];
        UNROLL for (int32_t i = 1; i < BLOCK_ROWS; i++) {
            start = min_int(start, lefts[i]);
            end = max_int(end, rights[i]);
        }
        const I left = spread_rows(lefts) - lane_columns() - 1;
        const I right = spread_rows(rights) - lane_columns();
        for (int32_t column = block_column(start); column < end; column += BLOCK_COLUMNS) {
            const Mask mask = less_i(left, splat_i(column)) & less_i(splat_i(column), right);
            /* Nearly always so: with the branch, the next block's place waits for nothing. */
            if (mask) {
                add_block(&pen, column, row, mask);
            }
        }
    }
    batch->count = pen.count;
}

#endif
