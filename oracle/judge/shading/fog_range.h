/* What fog may make of a fragment's colour (section 3.10). */
#ifndef ORACLE_JUDGE_SHADING_FOG_RANGE_H
#define ORACLE_JUDGE_SHADING_FOG_RANGE_H

#include "oracle/judge/range/range.h"
#include "oracle/judge/shading/interpolant.h"

/* f, from 0 to 1. */
Range fog_factors(const Fog *fog, Range coordinate, const Leeway *leeway);

/* For fog that is on. */
ColorRange fogged(const Fog *fog, const Interpolant *interpolant, WindowPoint at,
                  const Leeway *leeway, ColorRange color);

#endif
