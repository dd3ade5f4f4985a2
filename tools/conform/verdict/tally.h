/* Sums up the verdicts on some of a picture's pixels, such as those of one case. */
#ifndef TOOLS_CONFORM_VERDICT_TALLY_H
#define TOOLS_CONFORM_VERDICT_TALLY_H

#include "oracle/judge/judge.h"

/* A pixel, in window coordinates, and what the judge allows there. */
typedef struct Witness {
    int32_t x, y;
    uint8_t drawn[4], low[4], high[4];
    int32_t distance; /* from that range, in the channel that is furthest */
} Witness;

/* All zeros has no pixels. */
typedef struct Tally {
    int64_t counts[PIXEL_STATUS_COUNT];
    CauseSet causes;                   /* that its imprecise and deviating pixels need */
    Witness worst[PIXEL_STATUS_COUNT]; /* the furthest pixel with each status but PIXEL_ALLOWED */
} Tally;

/* The distance counts the first `channels` of red, green, blue and alpha. */
void tally_pixel(Tally *tally, int32_t x, int32_t y, const uint8_t *drawn, int channels,
                 PixelVerdict verdict);

void tally_merge(Tally *tally, const Tally *other);

int64_t tally_pixel_count(const Tally *tally);

/* The status that decides the outcome. */
PixelStatus tally_gravest(const Tally *tally, bool is_strict);

typedef struct DeviationNames {
    char text[512];
} DeviationNames;

/* Of those that its pixels need, joined by "and". */
DeviationNames tally_deviations(const Tally *tally);

/* One line on the pixels with that status, out of `whole`. The caller frees it. NULL when memory
 * runs out. */
char *tally_describe(const Tally *tally, PixelStatus status, int64_t whole, const Verdict *verdict);

#endif
