/* What the judge said of all the pixels of a run. */
#ifndef TOOLS_CONFORM_CAMPAIGN_PIXEL_TOTALS_H
#define TOOLS_CONFORM_CAMPAIGN_PIXEL_TOTALS_H

#include "oracle/judge/verdict.h"

/* `total` starts as all zeros. `known` is what was known of the driver before the picture. */
void pixel_totals_add(Verdict *total, const Verdict *verdict, const DriverHabits *known);

/* The deviations that were seen, the legal choices that had to be assumed, and how narrow the
 * ranges were, or under a profile how many pixels were equal. */
void pixel_totals_print(const Verdict *total, bool has_profile);

#endif
