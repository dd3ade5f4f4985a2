/* What one level of a texture may give for a range of coordinates (sections 3.8.7 and 3.8.8). */
#ifndef ORACLE_JUDGE_SHADING_FILTER_RANGE_H
#define ORACLE_JUDGE_SHADING_FILTER_RANGE_H

#include "oracle/judge/leeway/leeway.h"
#include "oracle/judge/range/color_choices.h"
#include "oracle/judge/shading/texel_array.h"

typedef struct LookupRange {
    const Sampler *sampler;
    TexelArray array;
    Range coordinate[MAX_DIMENSIONS]; /* u, v and w, in texels of this array; may be infinite */
    const Leeway *leeway;
} LookupRange;

/* Adds each texel that NEAREST may take, or the one range that LINEAR may give. A depth that is
 * to be compared is not filtered, so there it adds each that LINEAR may read. */
void filter_choices(const LookupRange *lookup, Filter filter, ColorChoices *choices);

#endif
