/* Follows every image of one replay, as the watcher of the judge's back end. */
#ifndef ORACLE_JUDGE_IMAGES_TRACKER_H
#define ORACLE_JUDGE_IMAGES_TRACKER_H

#include "oracle/judge/images/accumulation_range.h"
#include "oracle/judge/images/parcels.h"

typedef struct ImageTracker {
    ImageWatcher watcher;
    Sheets sheets;
    Parcel *parcels;
    AccumulatedPixel *accumulated;
    MemorySpan opened; /* empty, or memory with parcels, whose use has not been told yet */
    const char *lost;  /* NULL, or why nothing can be judged that is drawn from now on */
} ImageTracker;

ImageTracker tracker_start(Sheets sheets);
void tracker_free(ImageTracker *tracker);

/* The ledger to draw to. NULL when there is nothing to do: no pixel within the bounds is tracked,
 * they have been given up, or memory has run out. */
Ledger *tracker_ledger(ImageTracker *tracker, const Target *target, Box bounds);

/* Whether the target's stencil buffer asks for other than 8 bits, and so may have any. */
bool has_open_stencil_bits(const Target *target);

/* Whether a draw may meet texels that are pending. */
bool reads_derived_texels(const DrawState *state);

#endif
