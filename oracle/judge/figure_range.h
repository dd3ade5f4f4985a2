/* Every way in which a driver may rasterise a point, a line segment or a polygon (chapter 3). */
#ifndef ORACLE_JUDGE_FIGURE_RANGE_H
#define ORACLE_JUDGE_FIGURE_RANGE_H

#include "oracle/judge/canvas.h"
#include "raster/figure.h"

/* The figure's values are finite, and the judge knows all of the state. */
void canvas_draw_figure(Canvas *canvas, const DrawState *state, const Figure *figure);

#endif
