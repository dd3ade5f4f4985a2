/* Which pixels a polygon may cover, given where a driver may put its vertices (section 3.5.1). */
#ifndef ORACLE_JUDGE_FIGURE_SILHOUETTE_H
#define ORACLE_JUDGE_FIGURE_SILHOUETTE_H

#include "backend/draw_state.h"
#include "backend/figure.h"
#include "oracle/judge/ledger/per_fragment_range.h"
#include "oracle/judge/leeway/leeway.h"

typedef struct SilhouetteEdge {
    double x0, y0, x1, y1;
    Slack slack;
    /* Within a row, it may touch the centres this near to x0 + run * (y - y0). */
    double run, reach;
    Decision left; /* that a centre on the edge counts as lying to its left */
} SilhouetteEdge;

typedef struct Silhouette {
    SilhouetteEdge *edges;
    int32_t edge_count;
    Box box;
    Slack slack; /* of any vertex, counting those that the driver's clipping may add */
    double area; /* twice the polygon's; positive when counterclockwise */
    bool may_flip;
} Silhouette;

/* The binary32 error of a window coordinate. */
double transform_error(const Figure *figure, double coordinate);

/* How far a driver's transformation and snapping may move a vertex of a figure. */
Slack vertex_slack(const Figure *figure, Vec4 position, const Leeway *leeway);

bool leaves_viewport(const Figure *line);

double squared_distance_from_segment(Vec4 from, Vec4 to, double x, double y);

/* The pixels whose centres lie in a rectangle. */
Box box_of_centres(Range x, Range y);

/* Those within a margin of the vertices' extent. */
Box box_around_figure(const Figure *figure, double margin);

/* `edges` has room for one to each vertex. */
Silhouette silhouette_of_polygon(const Figure *polygon, const Leeway *leeway,
                                 SilhouetteEdge *edges);

/* However the vertices move. */
bool silhouette_is_concave(const Silhouette *silhouette);

/* Whether a pixel's centre may lie on a diagonal, where two of a driver's triangles meet. */
bool silhouette_may_seam(const Silhouette *silhouette, int32_t x, int32_t y);

/* The end of a run of pixels from (x, y) that have its coverage. It may lie far past the box. */
int32_t silhouette_run_end(const Silhouette *silhouette, int32_t x, int32_t y);

PossibleCoverage silhouette_coverage(const Silhouette *silhouette, int32_t x, int32_t y);

/* How far a pixel's centre lies inside the nearest edge's line; negative when outside it. */
Range silhouette_distance(const Silhouette *silhouette, int32_t x, int32_t y);

#endif
