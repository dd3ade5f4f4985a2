/* Plays a drawing once for each band of rows, which bounds the judge's memory and lets threads
 * share the work. The bands depend on the wanted pixels alone, so no verdict depends on the
 * machine. */
#ifndef ORACLE_JUDGE_BANDS_H
#define ORACLE_JUDGE_BANDS_H

#include "oracle/judge/drawing.h"
#include "oracle/judge/ledger/ledger.h"

typedef struct Band {
    const Ledger *ledger;
    Box box;              /* the band's own pixels, of which the ledger has those that are wanted */
    const bool *rejected; /* by ledger_index(); NULL when there is no picture */
} Band;

typedef struct BandJob {
    const Drawing *drawing;
    Leeway leeway;
    const bool *wanted;                          /* NULL, or a flag for each pixel */
    const uint32_t *picture;                     /* NULL, or the pixels to reject or allow */
    void (*visit)(void *user, const Band *band); /* NULL, or called on several threads at once */
    void *user;

    /* What playing found. */
    Consulted consulted;
    const char *unjudged; /* the lowest band's first feature that made a pixel unknown */
} BandJob;

/* A band with no wanted pixel is not visited. False when drawing fails or memory runs out. */
bool play_in_bands(BandJob *job);

#endif
