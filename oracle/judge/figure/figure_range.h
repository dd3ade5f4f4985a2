/* Every way in which a driver may rasterise a point, a line segment or a polygon (chapter 3). */
#ifndef ORACLE_JUDGE_FIGURE_FIGURE_RANGE_H
#define ORACLE_JUDGE_FIGURE_FIGURE_RANGE_H

#include "oracle/judge/figure/painter.h"

/* Sections 3.3.1 and 3.4.2: a size or a width is rounded to the nearest integer, and 0 counts as 1.
 */
static inline int32_t whole_size(const Figure *figure) {
    return (int32_t)min_double(max_double(figure->size + 0.5f, 1), IMAGE_MAX_SIZE);
}

/* The figure's values are finite, and the judge knows all of the state. */
void draw_point_range(Painter painter);
void draw_line_range(Painter painter);
void draw_polygon_range(Painter painter);

#endif
