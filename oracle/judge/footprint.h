/* Which pixels a polygon may cover, given where a driver may put its vertices (section 3.5.1). */
#ifndef ORACLE_JUDGE_FOOTPRINT_H
#define ORACLE_JUDGE_FOOTPRINT_H

#include "backend/draw_state.h"
#include "backend/figure.h"
#include "oracle/judge/leeway.h"
#include "oracle/judge/outcome.h"

/* How far a point may move along each axis, in pixels. */
typedef struct Slack {
    double x, y;
} Slack;

/* A pixel is covered when the driver has made all of the decisions. */
typedef struct Coverage {
    bool possible;
    bool optional; /* even then it may not be */
    int32_t decision_count;
    Decision decisions[2];
} Coverage;

typedef struct Edge {
    double x0, y0, x1, y1;
    Slack slack;
    Decision left; /* that a centre on the edge counts as lying to its left */
} Edge;

typedef struct Footprint {
    Edge *edges;
    int32_t edge_count;
    Box box;
    Slack slack; /* of any vertex, counting those that the driver's clipping may add */
    double area; /* twice the polygon's; positive when counterclockwise */
    bool may_flip;
} Footprint;

/* How far a driver's transformation and snapping may move a vertex of a figure. */
Slack vertex_slack(const Figure *figure, Vec4 position, const Leeway *leeway);

/* The pixels whose centres lie in a rectangle. */
Box box_of_centres(Range x, Range y);

/* `edges` has room for one to each vertex. */
Footprint footprint_of_polygon(const Figure *polygon, const Leeway *leeway, Edge *edges);

/* Both hold however the vertices move. */
bool footprint_is_culled(const Footprint *footprint, Cull cull);
bool footprint_is_concave(const Footprint *footprint);

Coverage footprint_coverage(const Footprint *footprint, int32_t x, int32_t y);

#endif
