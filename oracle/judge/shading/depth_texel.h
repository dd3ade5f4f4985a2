/* What a depth texture gives (sections 3.8.5 and 3.8.14). Until it becomes a texel, a depth is a
 * colour that has it, from 0 to 255, in every component. */
#ifndef ORACLE_JUDGE_SHADING_DEPTH_TEXEL_H
#define ORACLE_JUDGE_SHADING_DEPTH_TEXEL_H

#include "oracle/judge/images/texel_range.h"
#include "oracle/judge/range/color_choices.h"

static inline bool compares_depths(const Sampler *sampler) {
    return sampler->holds_depth && sampler->compares;
}

ColorRange depth_of_texel(const Image *image, TexelIndex at, const Leeway *leeway);
ColorRange depth_of_border(const Sampler *sampler);

/* `depths` are those that the filter may give, or that it may read if they are compared with r. */
void add_texels_of_depths(const Sampler *sampler, const ColorChoices *depths, Range r,
                          ColorChoices *texels);

#endif
