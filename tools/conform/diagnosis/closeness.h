/* How much nearer to the driver's picture another drawing comes than spangl's own. It is a quick
 * guess, for choosing what to show the judge. */
#ifndef TOOLS_CONFORM_DIAGNOSIS_CLOSENESS_H
#define TOOLS_CONFORM_DIAGNOSIS_CLOSENESS_H

#include "tools/conform/diagnosis/inquiry.h"

/* Of one case. */
typedef struct Closeness {
    int64_t changed; /* pixels that differ from spangl's own */
    int64_t mended;  /* pixels that were astray, and are now about as the driver has them */
    int64_t spoilt;  /* pixels that are now clearly further from the driver's */
    int64_t error;   /* the distance that is left at all that were astray */
} Closeness;

/* Whether the trial mends half of some open case's witnesses. Most trials end here. */
bool closeness_is_promising(const Inquiry *inquiry, const Picture *trial, uint32_t channels);

/* Fills one for each case. `channels` masks the bytes of a pixel that count. */
void closeness_measure(const Inquiry *inquiry, const Picture *trial, uint32_t channels,
                       Closeness *cases);

/* It leaves room for the pixels on edges, which a driver may draw otherwise. */
static inline bool closeness_fits(Closeness closeness, int64_t astray) {
    return astray > 0 && 4 * (astray - closeness.mended + closeness.spoilt) <= astray;
}

#endif
