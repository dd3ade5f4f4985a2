/* What the judge says of a picture. */
#ifndef ORACLE_JUDGE_VERDICT_H
#define ORACLE_JUDGE_VERDICT_H

#include "oracle/judge/leeway/cause.h"

typedef enum {
    PIXEL_ALLOWED,   /* a correct driver may produce it */
    PIXEL_IMPRECISE, /* only the imprecision of some stages explains it */
    PIXEL_DEVIATES,  /* it needs a named deviation */
    PIXEL_WRONG,
    PIXEL_UNJUDGED, /* it depends on a feature that the judge does not know */
    PIXEL_STATUS_COUNT,
} PixelStatus;

typedef struct PixelVerdict {
    uint32_t low, high; /* in each byte, the least and the greatest value allowed */
    CauseSet causes;    /* that it needs, if it is imprecise or deviates */
    PixelStatus status;
} PixelVerdict;

/* A pixel that is not wanted is allowed any value, and is in no count. To spare memory, the pixels
 * of a picture of millions have no ranges if all of them are allowed. */
typedef struct Verdict {
    PixelVerdict *pixels; /* in rows from the bottom */
    int64_t counts[PIXEL_STATUS_COUNT];
    int64_t covered;         /* judged pixels that a primitive may have touched */
    int64_t narrow;          /* those of them that allow at most two values in every channel */
    DeviationSet deviations; /* that explain the deviating pixels */
    PrecisionSet stages;     /* whose imprecision some pixels need */
    /* With what the picture showed besides, such as those stages' sizes. Of the misstated ones, it
     * keeps those that the picture depends on. */
    DriverHabits habits;
    const char *unjudged; /* names the first feature that left pixels unjudged, or is NULL */
} Verdict;

#endif
