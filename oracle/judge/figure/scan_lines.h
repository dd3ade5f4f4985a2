/* Section 3.5.1's other way to spread a polygon's values: along its edges, and then across each
 * row. */
#ifndef ORACLE_JUDGE_FIGURE_SCAN_LINES_H
#define ORACLE_JUDGE_FIGURE_SCAN_LINES_H

#include "oracle/judge/figure/painter.h"

/* For a painter with no interpolants yet. */
void paint_by_scan_lines(Painter painter, const Silhouette *silhouette);

#endif
