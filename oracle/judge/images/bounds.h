/* What the judge knows of one value of one texel: its colour, its depth or its stencil index. */
#ifndef ORACLE_JUDGE_IMAGES_BOUNDS_H
#define ORACLE_JUDGE_IMAGES_BOUNDS_H

#include "oracle/judge/images/demands.h"

typedef struct TexelIndex {
    int32_t x, y, z;
} TexelIndex;

typedef enum { ASPECT_COLOR, ASPECT_DEPTH, ASPECT_STENCIL, ASPECT_COUNT } Aspect;

typedef enum __attribute__((packed)) {
    TEXEL_AS_THE_REST, /* only in a shadow's array */
    TEXEL_AS_STORED,   /* only in a shadow: the image's own texel is the one that it may hold */
    TEXEL_BOUNDED,
    TEXEL_UNKNOWN,
    TEXEL_PENDING, /* it comes from pixels that this replay does not track */
} TexelKnowledge;

typedef struct TexelBounds {
    union {
        struct {
            uint32_t low, high; /* two pixels or two depths; or two stencil indices, not a range */
        };
        struct {
            int16_t x0, y0, x1, y1; /* what is pending */
        };
        const char *feature; /* that makes it unknown */
    };
    uint32_t source; /* a depth's Fingerprint, or the number of the image that is pending */
    Moment moment;   /* at which what is pending was read */
    TexelKnowledge knowledge;
} TexelBounds;

extern const char UNDEFINED_TEXELS[], COMPRESSED_TEXELS[];

static inline TexelBounds bounds_between(uint32_t low, uint32_t high) {
    return (TexelBounds){.low = low, .high = high, .knowledge = TEXEL_BOUNDED};
}

static inline TexelBounds bounds_unknown(const char *feature) {
    return (TexelBounds){.feature = feature, .knowledge = TEXEL_UNKNOWN};
}

static inline TexelBounds bounds_pending(uint32_t number, Box box, Moment moment) {
    return (TexelBounds){.x0 = (int16_t)box.x0,
                         .y0 = (int16_t)box.y0,
                         .x1 = (int16_t)box.x1,
                         .y1 = (int16_t)box.y1,
                         .source = number,
                         .moment = moment,
                         .knowledge = TEXEL_PENDING};
}

static inline ColorRange bounds_color(TexelBounds bounds) {
    return (ColorRange){vec_from_pixel(bounds.low), vec_from_pixel(bounds.high)};
}

/* The bytes on either side of a range, within [0, 255]. */
TexelBounds bounds_of_color(ColorRange color);

/* The depths within `slack` of a range, from 0 to DEPTH_MAX. The two ends stay exact. */
TexelBounds bounds_of_depth(Range depth, double slack);

/* For what comes from either. It is bounded only if both are. */
TexelBounds bounds_either(Demands *demands, Aspect aspect, TexelBounds a, TexelBounds b);

/* For a texel that is needed and not bounded. Demands what is pending, and returns the feature. */
const char *bounds_miss(Demands *demands, TexelBounds bounds);

#endif
