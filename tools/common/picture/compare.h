/* Compares two pictures of the same size, as the values that they store. An 8-bit sample v equals
 * the 16-bit sample 257 v. Positions count from the top left corner, as in an image editor. */
#ifndef TOOLS_COMMON_PICTURE_COMPARE_H
#define TOOLS_COMMON_PICTURE_COMPARE_H

#include "backend/target.h"
#include "tools/common/picture/picture.h"

/* All zeros is exact. */
typedef struct Tolerance {
    int32_t levels; /* by which a channel may differ, out of 255 */
    bool ignore_alpha;
} Tolerance;

/* Of the pixels beyond the tolerance. When there are none, the rest is zero. */
typedef struct Difference {
    int64_t pixels;
    Box bounds;
    int32_t largest; /* out of 65535 */
    int32_t x, row;  /* of the first pixel that differs by that much */
} Difference;

static inline bool same_size(const Picture *a, const Picture *b) {
    return a->width == b->width && a->height == b->height;
}

Difference compare_pictures(const Picture *a, const Picture *b, Tolerance tolerance);

typedef struct DifferenceText {
    char text[256];
} DifferenceText;

/* One line that says how many pixels differ, by how much and where. There must be some. */
DifferenceText describe_difference(const Picture *a, const Picture *b, Difference difference);

/* A faded copy of `a`. Differing pixels run from yellow, for 1 level, to red, for 32 or more. */
bool draw_difference(const Picture *a, const Picture *b, Tolerance tolerance, Picture *map,
                     Problem *problem);

/* The opaque grey that stands for an unremarkable pixel in such a map. */
void fade_pixel(const uint8_t *pixel, uint8_t *faded);

#endif
