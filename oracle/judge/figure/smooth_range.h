/* The fragments of antialiased points, lines and polygons, and the coverage that each may have
 * (section 3.2). The painters have their interpolants. */
#ifndef ORACLE_JUDGE_FIGURE_SMOOTH_RANGE_H
#define ORACLE_JUDGE_FIGURE_SMOOTH_RANGE_H

#include "oracle/judge/figure/figure_range.h"

/* In pixels: coverage is 0 this far outside an edge, and 1 this far inside all of them. */
#define SMOOTH_REACH 1.0
/* Edges that are moved outwards meet further than that from a sharp corner. */
#define SMOOTH_CORNER_REACH 2.0

/* The pixels whose coverage is 1, and the others. */
typedef enum { SMOOTH_INTERIOR, SMOOTH_RIM } SmoothPart;

void paint_smooth_point(const Painter *painter, bool may_vanish);
void paint_smooth_line(const Painter *painter);
void paint_smooth_polygon(const Painter *painter, const Silhouette *silhouette, SmoothPart part);

#endif
