/* What fog may make of a fragment's colour (section 3.10). */
#ifndef ORACLE_JUDGE_SHADING_FOG_RANGE_H
#define ORACLE_JUDGE_SHADING_FOG_RANGE_H

#include "oracle/judge/range/range.h"
#include "oracle/judge/shading/interpolant.h"

/* Equations 3.26 to 3.28, not yet clamped. */
double fog_factor(const Fog *fog, double c);

/* For fog that is on. */
ColorRange fogged(const Fog *fog, const Interpolant *interpolant, WindowPoint at,
                  const Leeway *leeway, ColorRange color);

#endif
