/* The texels that a texture unit may give a fragment (sections 3.8.5 to 3.8.9, and 3.8.14). */
#ifndef ORACLE_JUDGE_SHADING_SAMPLING_RANGE_H
#define ORACLE_JUDGE_SHADING_SAMPLING_RANGE_H

#include "oracle/judge/range/color_choices.h"
#include "oracle/judge/shading/interpolant.h"

void sample_choices(const Sampler *sampler, const Interpolant *interpolant, const Plane uvwq[4],
                    WindowPoint at, const Leeway *leeway, ColorChoices *texels);

#endif
