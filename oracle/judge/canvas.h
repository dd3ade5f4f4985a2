/* The outcomes of every pixel of a target. */
#ifndef ORACLE_JUDGE_CANVAS_H
#define ORACLE_JUDGE_CANVAS_H

#include "oracle/judge/per_fragment_range.h"

/* The buffers of a pixel. */
enum { BUFFER_COLOR = 1, BUFFER_DEPTH = 2, BUFFER_STENCIL = 4, BUFFER_ALL = 7 };

typedef struct Cell {
    Outcome only;  /* while `many` is NULL */
    Outcome *many; /* holds `count` */
    uint8_t count;
    uint8_t unknown; /* the buffers whose contents the judge has lost track of */
    bool covered;
} Cell;

/* A line's candidate pixels in one column or row. It draws `width` adjacent ones (section 3.4). */
typedef struct LineColumn {
    Box pixels;
    int32_t width;
    bool optional; /* near an end, where it may draw none */
    Decision drawn;
} LineColumn;

typedef struct Canvas {
    int32_t width, height;
    Leeway leeway;
    const bool *wanted; /* NULL, or the only pixels to keep track of */
    Cell *cells;
    LineColumn *columns;
    size_t column_count, column_capacity;
    const char *unjudged; /* the first feature that made a pixel unknown */
    bool out_of_memory;
} Canvas;

/* Every buffer starts at 0. Returns false when memory runs out. */
bool canvas_init(Canvas *canvas, int32_t width, int32_t height, Leeway leeway, const bool *wanted);
void canvas_free(Canvas *canvas);

static inline ptrdiff_t canvas_index(const Canvas *canvas, int32_t x, int32_t y) {
    return (ptrdiff_t)y * canvas->width + x;
}

static inline bool canvas_wants(const Canvas *canvas, int32_t x, int32_t y) {
    return !canvas->wanted || canvas->wanted[canvas_index(canvas, x, y)];
}

static inline const Outcome *cell_outcomes(const Cell *cell) {
    return cell->many ? cell->many : &cell->only;
}

/* The part of a box that is on the canvas. */
Box canvas_clip(const Canvas *canvas, Box box);

void canvas_clear(Canvas *canvas, const Clear *clear);
void canvas_apply(Canvas *canvas, const DrawState *state, int32_t x, int32_t y,
                  const FragmentRange *fragment);
void canvas_add_column(Canvas *canvas, LineColumn column);

/* Leaves pixels unjudged until they are cleared. */
void canvas_give_up(Canvas *canvas, Box box, const char *feature);

/* The depths that a driver may store for values in a range, from 0 to DEPTH_MAX. */
DepthRange canvas_depth(const Canvas *canvas, Range z, Fingerprint source);

/* Shared by every surface, and by no clear but to 0 or 1, that lies at one depth. */
Fingerprint level_surface(uint32_t depth);

#endif
