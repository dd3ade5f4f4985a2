/* The colours that texturing, colour sum and fog may give a fragment (sections 3.8 to 3.10). */
#ifndef ORACLE_JUDGE_SHADING_FRAGMENT_RANGE_H
#define ORACLE_JUDGE_SHADING_FRAGMENT_RANGE_H

#include "oracle/judge/range/color_choices.h"
#include "oracle/judge/shading/interpolant.h"

/* Adds them to `colors`. */
void shade_choices(const DrawState *state, const Interpolant *interpolant, WindowPoint at,
                   const Leeway *leeway, ColorChoices *colors);

#endif
