/* The outcomes of every pixel of a target. */
#ifndef ORACLE_JUDGE_LEDGER_LEDGER_H
#define ORACLE_JUDGE_LEDGER_LEDGER_H

#include "oracle/judge/ledger/per_fragment_range.h"
#include "oracle/judge/ledger/stipple_phases.h"

/* The buffers of a pixel. */
enum { BUFFER_COLOR = 1, BUFFER_DEPTH = 2, BUFFER_STENCIL = 4, BUFFER_ALL = 7 };

typedef struct Cell {
    PixelOutcome only;  /* while `many` is NULL */
    PixelOutcome *many; /* holds `count` */
    uint8_t count;      /* 0 for a pixel that is not wanted */
    uint8_t unknown;    /* the buffers whose contents the judge has lost track of */
    bool covered;
    bool met_bitmap; /* since it was last cleared */
} Cell;

typedef enum {
    /* A point, or one column of a line: a driver draws one whole rectangle of the candidate pixels
     * (sections 3.3.1 and 3.4.2). The columns of a stippled segment follow each other, and have
     * one phase between them. */
    STAMP_RECTANGLE,
    /* A bitmap or a pixel rectangle, which has one of its places in all of the candidates. */
    STAMP_PLACE,
    /* Comes before the columns of a polygon's stippled edge. Section 3.5.4 resets the counter at
     * the edge that is drawn first, but does not say which that is. */
    STAMP_FIRST_EDGE,
    STAMP_EDGE,
} StampKind;

/* What must hold of several pixels together. */
typedef struct Stamp {
    StampKind kind;
    Box candidates;
    int32_t width, height; /* of the rectangle */
    bool optional;         /* it may draw none; for an edge, its counter is indeterminate */
    Decision drawn;        /* what covers a candidate that is in doubt */
    StipplePhases stipple; /* for an edge, how far its fragments advance the counter */
    int32_t place_count;
    Decision places[4];
} Stamp;

/* The pixels of a target to keep track of. */
typedef struct LedgerScope {
    int32_t width, height; /* of the target */
    Box box;
    const bool *wanted; /* NULL for all of the box, or else a flag for each pixel of the target */
} LedgerScope;

/* For any pixel. */
static inline bool scope_has(const LedgerScope *scope, int32_t x, int32_t y) {
    return box_has_pixel(scope->box, x, y) &&
           (!scope->wanted || scope->wanted[(ptrdiff_t)y * scope->width + x]);
}

static inline bool scope_is_whole(LedgerScope scope) {
    return !scope.wanted && scope.box.x1 - scope.box.x0 == scope.width &&
           scope.box.y1 - scope.box.y0 == scope.height;
}

typedef struct Ledger {
    LedgerScope scope;
    bool *own_wanted; /* NULL, or the scope's flags, which are freed with the ledger */
    Leeway leeway;
    Consulted consulted;
    Cell *cells; /* for the scope's box */
    Stamp *stamps;
    size_t stamp_count, stamp_capacity;
    Range stipple_start, stipple_end; /* the counter, at the ends of the last stippled segment */
    const char *unjudged;             /* the first feature that made a pixel unknown */
    bool out_of_memory;
} Ledger;

/* Every buffer starts at 0. The ledger must then stay where it is. Returns false when memory runs
 * out. */
bool ledger_init(Ledger *ledger, LedgerScope scope, Leeway leeway);
void ledger_free(Ledger *ledger);

static inline size_t ledger_size(const Ledger *ledger) {
    const Box box = ledger->scope.box;
    return (size_t)(box.x1 - box.x0) * (size_t)(box.y1 - box.y0);
}

/* Both are for a pixel of the box. */
static inline ptrdiff_t ledger_index(const Ledger *ledger, int32_t x, int32_t y) {
    const Box box = ledger->scope.box;
    return (ptrdiff_t)(y - box.y0) * (box.x1 - box.x0) + (x - box.x0);
}

static inline bool ledger_wants(const Ledger *ledger, int32_t x, int32_t y) {
    return !ledger->scope.wanted || ledger->scope.wanted[(ptrdiff_t)y * ledger->scope.width + x];
}

static inline const PixelOutcome *cell_outcomes(const Cell *cell) {
    return cell->many ? cell->many : &cell->only;
}

/* Whether the pixel is wanted and none of its eight neighbours is. */
bool ledger_wants_alone(const Ledger *ledger, int32_t x, int32_t y);

/* The part of a box that may have wanted pixels. */
Box ledger_clip(const Ledger *ledger, Box box);

void ledger_clear(Ledger *ledger, const Clear *clear);

/* A write that meets no test, as the changes that it makes to an outcome. */
typedef struct Wipe {
    ColorRange color;
    uint32_t color_mask;
    DepthRange depth;
    uint8_t stencil[2], stencil_mask; /* either value */
    uint8_t whole_buffers;
} Wipe;

/* Both are for a wanted pixel. The feature may be NULL. */
void ledger_wipe(Ledger *ledger, int32_t x, int32_t y, const Wipe *wipe);
void ledger_forget(Ledger *ledger, int32_t x, int32_t y, uint8_t buffers, const char *feature);

/* Stops tracking a wanted pixel, in a ledger that has its own flags. */
void ledger_drop(Ledger *ledger, int32_t x, int32_t y);

/* The pixels from x0 up to x1 in row y of the box. */
typedef struct PixelRun {
    int32_t x0, x1, y;
} PixelRun;

/* Gives the fragment to those of them that are wanted. */
void ledger_apply(Ledger *ledger, const DrawState *state, PixelRun run,
                  const FragmentRange *fragment);

/* Whether a fragment of this depth is sure to change nothing at a wanted pixel. It then counts as
 * having been applied. */
bool ledger_hides(Ledger *ledger, const DrawState *state, int32_t x, int32_t y, DepthRange depth);

void ledger_add_stamp(Ledger *ledger, Stamp stamp);

/* Leaves pixels unjudged until they are cleared or painted over. */
void ledger_give_up(Ledger *ledger, Box box, const char *feature);

/* The depths that a driver may store for values in a range, from 0 to DEPTH_MAX. */
DepthRange ledger_depth(const Ledger *ledger, Range z, Fingerprint source);

/* Shared by every surface that lies at one window z, and by a clear to it if that is 0 or 1. */
Fingerprint level_surface(float z);

#endif
