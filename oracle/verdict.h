/* Tells a wrong picture from a merely different one. docs/oracle.md says what is allowed. */
#ifndef ORACLE_VERDICT_H
#define ORACLE_VERDICT_H

#include "oracle/deviation.h"
#include "raster/backend.h"

/* Something that can be drawn any number of times. play() draws all of it through the back end,
 * into a new target, and destroys the back end. It returns false if it could not. */
typedef struct Drawing {
    bool (*play)(void *data, Backend *backend);
    void *data;
    int32_t width, height;
} Drawing;

/* What a driver says of itself. Zero stands for the least that OpenGL 1.5 lets it have. */
typedef struct DriverLimits {
    int32_t subpixel_bits; /* GL_SUBPIXEL_BITS */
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

/* Judges a picture of the drawing: width * height RGBA8 pixels, in rows from the bottom. Returns
 * false, with nothing to free, when the drawing fails or memory runs out. */
bool verdict_reach(Verdict *verdict, const Drawing *drawing, DriverLimits limits,
                   const uint32_t *picture);

void verdict_free(Verdict *verdict);

#endif
