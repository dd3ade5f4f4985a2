/* Every way in which a driver may rasterise a point, a line segment or a polygon (chapter 3). */
#ifndef ORACLE_JUDGE_FIGURE_FIGURE_RANGE_H
#define ORACLE_JUDGE_FIGURE_FIGURE_RANGE_H

#include "oracle/judge/figure/painter.h"

/* The figure's values are finite, and the judge knows all of the state. */
void draw_point_range(Painter painter);
void draw_line_range(Painter painter);
void draw_polygon_range(Painter painter);

#endif
