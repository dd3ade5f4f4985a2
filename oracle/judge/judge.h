/* Tells a wrong picture from a merely different one. docs/reference/judge.md says what is allowed.
 */
#ifndef ORACLE_JUDGE_JUDGE_H
#define ORACLE_JUDGE_JUDGE_H

#include "oracle/judge/drawing.h"
#include "oracle/judge/leeway/deviation.h"

/* What a driver says of itself. */
typedef struct DriverLimits {
    int32_t subpixel_bits; /* GL_SUBPIXEL_BITS; zero stands for 4, the least allowed */
    int32_t depth_bits;    /* GL_DEPTH_BITS; zero stands for 16 */
} DriverLimits;

typedef enum {
    PIXEL_ALLOWED,  /* a correct driver may produce it */
    PIXEL_DEVIATES, /* only a named deviation explains it */
    PIXEL_WRONG,
    PIXEL_UNJUDGED, /* it depends on a feature that the judge does not know */
    PIXEL_STATUS_COUNT,
} PixelStatus;

typedef struct PixelVerdict {
    uint32_t low, high; /* in each byte, the least and the greatest value allowed */
    PixelStatus status;
} PixelVerdict;

typedef struct Verdict {
    PixelVerdict *pixels; /* in rows from the bottom */
    int64_t counts[PIXEL_STATUS_COUNT];
    int64_t covered;         /* judged pixels that a primitive may have touched */
    int64_t narrow;          /* those of them that allow at most two values in every channel */
    DeviationSet deviations; /* that explain the deviating pixels */
    const char *unjudged;    /* names the first feature that left pixels unjudged, or is NULL */
} Verdict;

typedef struct Judge Judge;

/* Works out what a driver with these limits may produce. The drawing's data must outlive the
 * judge. Returns NULL when the drawing fails or memory runs out. */
Judge *judge_create(Drawing drawing, DriverLimits limits);
void judge_destroy(Judge *judge);

/* Judges width * height RGBA8 pixels, in rows from the bottom. Pixels that are not allowed are
 * tried against the given deviations, which draws again. Returns false, with nothing to free, when
 * that fails or memory runs out. */
bool judge_picture(const Judge *judge, const uint32_t *picture, DeviationSet excuses,
                   Verdict *verdict);

void verdict_free(Verdict *verdict);

enum { MAX_ALLOWED_RANGES = 24 };

/* A pixel may have any colour within one of the ranges. */
typedef struct AllowedValues {
    struct {
        uint32_t low, high;
    } ranges[MAX_ALLOWED_RANGES];
    int32_t count;
    const char *unjudged; /* NULL, or the feature that keeps the judge from saying */
} AllowedValues;

/* For a pixel of the drawing; far quicker than a whole judge. Returns false when the drawing fails
 * or memory runs out. */
bool judge_one_pixel(Drawing drawing, DriverLimits limits, int32_t x, int32_t y,
                     AllowedValues *allowed);

#endif
