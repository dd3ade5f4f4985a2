#include "oracle/judge/figure/silhouette.h"

#include <math.h>

/* The error of a window coordinate in binary32, as a share of the viewport's extent. A vertex that
 * comes from clipping inherits the errors of vertices that may lie far outside. */
#define TRANSFORM_ERROR 0x1p-22
#define CLIPPING_ERROR 0x1p-18

/* In pixels: far more than rounding can move where an edge meets a row. */
#define RUN_MARGIN 0x1p-10

double transform_error(const Figure *figure, double coordinate) {
    const Box v = figure->viewport;
    const double extent = max_double(max_double(fabs((double)v.x0), fabs((double)v.x1)),
                                     max_double(fabs((double)v.y0), fabs((double)v.y1)));
    return max_double(extent, fabs(coordinate)) *
           (figure->clipped ? CLIPPING_ERROR : TRANSFORM_ERROR);
}

/* A coordinate on a grid point stays there. Any other may go to either neighbour, and so may one
 * whose error hides where it is. */
static double coordinate_slack(const Figure *figure, Vec4 position, int axis, double grid) {
    const double coordinate = position[axis], inherited = figure->error[SLOT_POSITION][axis];
    if (inherited > grid / 8) {
        return grid + inherited + 4 * transform_error(figure, coordinate);
    }
    const double error = max_double(transform_error(figure, coordinate), inherited);
    const double below = coordinate - floor(coordinate / grid) * grid;
    const double nearer = min_double(below, grid - below);
    return nearer <= error ? nearer + error : grid - nearer + 4 * error;
}

Slack vertex_slack(const Figure *figure, Vec4 position, const Leeway *leeway) {
    const double imprecision = imprecision_of(leeway, PRECISION_POSITIONS);
    return (Slack){coordinate_slack(figure, position, 0, leeway->grid) + imprecision,
                   coordinate_slack(figure, position, 1, leeway->grid) + imprecision};
}

static Slack greater_slack(Slack a, Slack b) {
    return (Slack){max_double(a.x, b.x), max_double(a.y, b.y)};
}

static bool lies_outside(Vec4 position, Box viewport) {
    return position[0] < (float)viewport.x0 || position[0] > (float)viewport.x1 ||
           position[1] < (float)viewport.y0 || position[1] > (float)viewport.y1;
}

bool leaves_viewport(const Figure *line) {
    return lies_outside(line->vertices[0][SLOT_POSITION], line->viewport) ||
           lies_outside(line->vertices[1][SLOT_POSITION], line->viewport);
}

double squared_distance_from_segment(Vec4 from, Vec4 to, double x, double y) {
    const double way_x = (double)to[0] - from[0], way_y = (double)to[1] - from[1];
    const double square = way_x * way_x + way_y * way_y;
    x -= from[0];
    y -= from[1];
    const double t =
        square > 0 ? min_double(max_double((x * way_x + y * way_y) / square, 0), 1) : 0;
    x -= t * way_x;
    y -= t * way_y;
    return x * x + y * y;
}

/* A driver that clips to the viewport makes vertices of its own, anywhere on the grid. */
static Slack clipping_slack(const Figure *figure, Vec4 position, const Leeway *leeway) {
    if (!figure->clipped && !lies_outside(position, figure->viewport)) {
        return (Slack){0, 0};
    }
    return (Slack){leeway->grid + 4 * transform_error(figure, position[0]),
                   leeway->grid + 4 * transform_error(figure, position[1])};
}

/* The edge that runs the other way gets the opposite decision. */
static Decision left_of(Vec4 from, Vec4 to) {
    const bool ascending = from[1] < to[1] || (from[1] == to[1] && from[0] < to[0]);
    const Vec4 first = ascending ? from : to, second = ascending ? to : from;
    Fingerprint print = FINGERPRINT_START;
    for (int i = 0; i < 2; i++) {
        print = fingerprint_add(fingerprint_add(print, first[i]), second[i]);
    }
    return ascending ? opposite(print) : print;
}

static SilhouetteEdge make_edge(const Figure *polygon, Vec4 from, Vec4 to, const Leeway *leeway) {
    Slack slack =
        greater_slack(vertex_slack(polygon, from, leeway), vertex_slack(polygon, to, leeway));
    if (from[0] != to[0] && from[1] != to[1]) {
        slack = greater_slack(slack, clipping_slack(polygon, from, leeway));
        slack = greater_slack(slack, clipping_slack(polygon, to, leeway));
    }
    const double run = from[1] == to[1] ? 0 : ((double)to[0] - from[0]) / ((double)to[1] - from[1]);
    return (SilhouetteEdge){
        .x0 = from[0],
        .y0 = from[1],
        .x1 = to[0],
        .y1 = to[1],
        .slack = slack,
        .run = run,
        .reach = from[1] == to[1] ? INFINITY : slack.x + slack.y * fabs(run),
        .left = left_of(from, to),
    };
}

/* Positive to the left of the edge. */
static double edge_function(const SilhouetteEdge *edge, double x, double y) {
    return (edge->x1 - edge->x0) * (y - edge->y0) - (x - edge->x0) * (edge->y1 - edge->y0);
}

/* The area that an edge can sweep. */
static double sweep(const SilhouetteEdge *edge) {
    return edge->slack.x * fabs(edge->y1 - edge->y0) + edge->slack.y * fabs(edge->x1 - edge->x0);
}

Box box_of_centres(Range x, Range y) {
    x = range_clamp(x, -GUARD_BAND, GUARD_BAND);
    y = range_clamp(y, -GUARD_BAND, GUARD_BAND);
    return (Box){(int32_t)ceil(x.low - 0.5), (int32_t)ceil(y.low - 0.5),
                 (int32_t)floor(x.high + 0.5), (int32_t)floor(y.high + 0.5)};
}

Box box_around_figure(const Figure *figure, double margin) {
    Range x = {INFINITY, -INFINITY}, y = x;
    for (int32_t i = 0; i < figure->vertex_count; i++) {
        const Vec4 position = figure->vertices[i][SLOT_POSITION];
        x = range_hull(x, range_around(position[0], margin));
        y = range_hull(y, range_around(position[1], margin));
    }
    return box_of_centres(x, y);
}

Silhouette silhouette_of_polygon(const Figure *polygon, const Leeway *leeway,
                                 SilhouetteEdge *edges) {
    Silhouette silhouette = {.edges = edges};
    const Vec4 first = polygon->vertices[0][SLOT_POSITION];
    Range x = range_exactly(first[0]), y = range_exactly(first[1]);
    double area_slack = 0;
    for (int32_t i = 0; i < polygon->vertex_count; i++) {
        const Vec4 from = polygon->vertices[i][SLOT_POSITION];
        const Vec4 to = polygon->vertices[(i + 1) % polygon->vertex_count][SLOT_POSITION];
        if (from[0] == to[0] && from[1] == to[1]) {
            continue;
        }
        const SilhouetteEdge edge = make_edge(polygon, from, to, leeway);
        edges[silhouette.edge_count++] = edge;
        x = range_hull(x, range_around(edge.x0, edge.slack.x));
        y = range_hull(y, range_around(edge.y0, edge.slack.y));
        silhouette.slack = greater_slack(silhouette.slack, edge.slack);
        silhouette.slack = greater_slack(silhouette.slack, clipping_slack(polygon, from, leeway));
        silhouette.area += edge_function(&edge, first[0], first[1]);
        area_slack += 2 * (sweep(&edge) + edge.slack.x * edge.slack.y);
    }
    silhouette.box = box_of_centres(x, y);
    silhouette.may_flip = fabs(silhouette.area) <= area_slack;
    return silhouette;
}

/* The most by which moving an edge's ends changes its function at a point that also moves. */
static double edge_function_slack(const SilhouetteEdge *edge, double x, double y) {
    const Slack slack = edge->slack;
    return slack.x * (fabs(y - edge->y0) + fabs(y - edge->y1)) +
           slack.y * (fabs(x - edge->x0) + fabs(x - edge->x1)) + sweep(edge);
}

bool silhouette_is_concave(const Silhouette *silhouette) {
    const SilhouetteEdge *end = silhouette->edges + silhouette->edge_count;
    bool left = false, right = false;
    for (const SilhouetteEdge *edge = silhouette->edges; edge < end; edge++) {
        for (const SilhouetteEdge *other = silhouette->edges; other < end; other++) {
            const double side = edge_function(edge, other->x0, other->y0);
            const double slack = edge_function_slack(edge, other->x0, other->y0);
            left |= side > slack;
            right |= side < -slack;
        }
    }
    return left && right;
}

static bool is_between(double value, double a, double b, double slack) {
    return value >= min_double(a, b) - slack && value <= max_double(a, b) + slack;
}

static bool may_touch(const SilhouetteEdge *edge, double side, double x, double y) {
    return fabs(side) <= sweep(edge) && is_between(x, edge->x0, edge->x1, edge->slack.x) &&
           is_between(y, edge->y0, edge->y1, edge->slack.y);
}

bool silhouette_may_seam(const Silhouette *silhouette, int32_t x, int32_t y) {
    const double cx = x + 0.5, cy = y + 0.5;
    for (int32_t i = 0; i < silhouette->edge_count; i++) {
        for (int32_t j = i + 2; j < silhouette->edge_count - (i == 0); j++) {
            const SilhouetteEdge *from = &silhouette->edges[i], *to = &silhouette->edges[j];
            const SilhouetteEdge seam = {.x0 = from->x0,
                                         .y0 = from->y0,
                                         .x1 = to->x0,
                                         .y1 = to->y0,
                                         .slack = silhouette->slack};
            if (may_touch(&seam, edge_function(&seam, cx, cy), cx, cy)) {
                return true;
            }
        }
    }
    return false;
}

static bool may_reverse(const SilhouetteEdge *edge) {
    return fabs(edge->x1 - edge->x0) <= 4 * edge->slack.x &&
           fabs(edge->y1 - edge->y0) <= 4 * edge->slack.y;
}

/* Between the stretches of a row that edges may touch, nothing changes. */
int32_t silhouette_run_end(const Silhouette *silhouette, int32_t x, int32_t y) {
    const double cx = x + 0.5, cy = y + 0.5;
    double next = 2 * GUARD_BAND;
    for (int32_t i = 0; i < silhouette->edge_count; i++) {
        const SilhouetteEdge *edge = &silhouette->edges[i];
        const double middle = edge->x0 + edge->run * (cy - edge->y0);
        const double low =
            max_double(middle - edge->reach, min_double(edge->x0, edge->x1) - edge->slack.x);
        const double high =
            min_double(middle + edge->reach, max_double(edge->x0, edge->x1) + edge->slack.x);
        if (is_between(cy, edge->y0, edge->y1, edge->slack.y) && high + RUN_MARGIN >= cx) {
            next = min_double(next, low - RUN_MARGIN);
        }
    }
    return next <= cx + 1 ? x + 1 : (int32_t)ceil(next - 0.5);
}

/* Only an edge that may touch a centre can move it into or out of the polygon. With none, the
 * edges that a ray from the centre crosses settle it. */
PossibleCoverage silhouette_coverage(const Silhouette *silhouette, int32_t x, int32_t y) {
    const double cx = x + 0.5, cy = y + 0.5;
    PossibleCoverage coverage = {.optional = silhouette->may_flip};
    bool inside = false, touched = false, beyond_an_edge = false;
    for (int32_t i = 0; i < silhouette->edge_count; i++) {
        const SilhouetteEdge *edge = &silhouette->edges[i];
        const double side = edge_function(edge, cx, cy);
        if (may_touch(edge, side, cx, cy)) {
            touched = true;
            coverage.optional |= coverage.decision_count == 2 || may_reverse(edge);
            if (!coverage.optional) {
                coverage.decisions[coverage.decision_count++] =
                    silhouette->area > 0 ? edge->left : opposite(edge->left);
            }
        } else {
            beyond_an_edge |= side * silhouette->area < 0;
        }
        inside ^= (edge->y0 > cy) != (edge->y1 > cy) && (side > 0) == (edge->y1 > cy);
    }
    coverage.possible = inside || touched;
    /* In a thin wedge, one edge reaches such a centre only by folding over another. */
    coverage.optional |= touched && beyond_an_edge;
    coverage.decision_count = coverage.optional ? 0 : coverage.decision_count;
    return coverage;
}

/* Moving an edge's ends turns it, which counts for more the further the pixel is from them. */
Range silhouette_distance(const Silhouette *silhouette, int32_t x, int32_t y) {
    Range inside = {silhouette->may_flip ? 0 : INFINITY, INFINITY};
    for (int32_t i = 0; i < silhouette->edge_count; i++) {
        const SilhouetteEdge *edge = &silhouette->edges[i];
        const double dx = edge->x1 - edge->x0, dy = edge->y1 - edge->y0;
        const double length = sqrt(dx * dx + dy * dy);
        const double side = edge_function(edge, x + 0.5, y + 0.5) / length;
        const double slack = edge_function_slack(edge, x + 0.5, y + 0.5) / length;
        const double distance = silhouette->area > 0 ? side : -side;
        inside.low = min_double(inside.low, distance - slack);
        inside.high =
            min_double(inside.high, (silhouette->may_flip ? -fabs(side) : distance) + slack);
    }
    return inside;
}
