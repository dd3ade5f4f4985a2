/* The pixels that a drawing has read into its memory, from where it may pass them back. */
#ifndef ORACLE_JUDGE_IMAGES_PARCELS_H
#define ORACLE_JUDGE_IMAGES_PARCELS_H

#include "backend/derivation.h"
#include "oracle/judge/images/bounds.h"

typedef struct MemorySpan {
    uintptr_t first, end;
} MemorySpan;

typedef struct Parcel {
    ClientRows rows; /* not to be read */
    int32_t width, height, depth;
    MemorySpan span;
    /* Each pixel's, for the aspects that it has. A colour's components are in memory's order. */
    TexelBounds *pixels[ASPECT_COUNT];
    bool is_written_out; /* memory holds the one value that each pixel may have */
    bool is_torn;        /* the program has written over a part */
    struct Parcel *older;
} Parcel;

extern const char UNFOLLOWED_PIXELS[];

MemorySpan rows_span(const ClientRows *rows, const PixelMove *move);

/* Makes room for a move's pixels, as the newest. NULL when memory runs out. */
Parcel *parcels_add(Parcel **newest, const PixelMove *move);

/* Everything goes for the span of all memory. */
void parcels_overwrite(Parcel **newest, MemorySpan span);

/* For a parcel that has its pixels. */
void parcel_write_out(Parcel *parcel);

/* Both pass over what is written out, which is memory like any other. */
void parcels_demand(const Parcel *newest, MemorySpan span, Demands *demands);
bool parcels_overlap(const Parcel *newest, MemorySpan span);

/* Whether a pixel of these rows has bytes that were read into it. If so, gives their bounds and
 * turns `aspect` into the one that they have. */
bool parcels_find(const Parcel *newest, const ClientRows *rows, uintptr_t pixel, Aspect *aspect,
                  TexelBounds *bounds);

#endif
