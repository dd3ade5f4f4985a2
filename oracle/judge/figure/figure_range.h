/* Every way in which a driver may rasterise a point, a line segment or a polygon (chapter 3). */
#ifndef ORACLE_JUDGE_FIGURE_FIGURE_RANGE_H
#define ORACLE_JUDGE_FIGURE_FIGURE_RANGE_H

#include <math.h>

#include "oracle/judge/figure/painter.h"

/* Of a sprite, or of what is antialiased: the driver has a greatest. */
static inline double unrounded_size(const Figure *figure, const Leeway *leeway) {
    const Habit widest = figure->kind == FIGURE_POINT ? HABIT_WIDEST_POINT : HABIT_WIDEST_LINE;
    return min_double(figure->size, habit_of(leeway, widest));
}

/* Sections 3.3.1 and 3.4.2: any other is rounded to the nearest integer, and 0 counts as 1. */
static inline int32_t whole_size(const Figure *figure, const Leeway *leeway) {
    return figure->size < 1.5f ? 1 : (int32_t)(unrounded_size(figure, leeway) + 0.5);
}

/* A driver takes the nearest such size that it has. They are held to lie at most 1/4 apart, and to
 * include the whole numbers. This is how far that moves a side. */
static inline double size_granularity_slack(const Figure *figure) {
    return figure->size == rintf(figure->size) ? 0 : 1.0 / 16;
}

static inline bool is_antialiased(const DrawState *state) {
    return state->auxiliary.kind == AUXILIARY_DISC || state->auxiliary.kind == AUXILIARY_EDGES;
}

/* The figure's values are finite, and the judge knows all of the state. */
void draw_point_range(Painter painter);
void draw_line_range(Painter painter);
void draw_polygon_range(Painter painter);
void draw_pixels_range(Painter painter);

#endif
