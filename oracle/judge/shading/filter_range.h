/* What one level of a texture may give for a range of coordinates (sections 3.8.7 and 3.8.8). */
#ifndef ORACLE_JUDGE_SHADING_FILTER_RANGE_H
#define ORACLE_JUDGE_SHADING_FILTER_RANGE_H

#include "oracle/judge/leeway/leeway.h"
#include "oracle/judge/range/range.h"
#include "oracle/model/filter.h"

typedef struct LookupRange {
    const Sampler *sampler;
    const Image *image;
    int32_t size[AXES];     /* without the border */
    Range coordinate[AXES]; /* in texels of this image; may be infinite */
    const Leeway *leeway;
} LookupRange;

/* Adds each texel that NEAREST may take, or the one range that LINEAR may give. */
void filter_choices(const LookupRange *lookup, Filter filter, ColorChoices *choices);

#endif
