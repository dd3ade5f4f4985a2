#include "oracle/judge/figure/smooth_range.h"

#include <math.h>

#include "oracle/judge/figure/stipple_range.h"

/* Section 3.2 lets a driver use any filter. This is the least coverage that is taken for a centre
 * that lies so far inside: what a disc of that radius covers, and never more than the distance.
 * Supersampling, ramps, round filters and taking the centre alone all give as much. */
static double least_coverage(double inside) {
    const double d = min_double(max_double(inside / SMOOTH_REACH, 0), 1);
    return min_double(d, M_PI * d * d);
}

static Range coverage_at(Range inside) {
    return (Range){least_coverage(inside.low), 1 - least_coverage(-inside.high)};
}

/* A fragment whose coverage may be 0 need not be made. */
static void paint_share(const Painter *painter, int32_t x, int32_t y, Range share) {
    if (share.high > 0) {
        Painter partial = *painter;
        partial.share = share;
        paint_pixel(&partial, x, y, share.low > 0 ? COVERAGE_CERTAIN : COVERAGE_OPTIONAL);
    }
}

/* How far a side of a point or a line may lie from its place. */
static double side_slack(const Figure *figure, const Leeway *leeway) {
    const double snapping = leeway->grid + imprecision_of(leeway, PRECISION_POSITIONS);
    const Vec4 error = figure->error[SLOT_POSITION];
    return M_SQRT2 * snapping + error[0] + error[1] + size_granularity_slack(figure);
}

/* Under DEVIATION_INVERTED_POINT_COVERAGE, the ramp that belongs on the rim goes on inwards. */
static double inverted_coverage(double radius, double distance) {
    const double r = max_double(radius, 1), d = max_double(distance, 0);
    return d > r ? 0 : max_double((r * r - d * d) / (2 * r - 1), 1);
}

void paint_smooth_point(const Painter *painter, bool may_vanish) {
    const Figure *point = painter->figure;
    const Vec4 centre = point->vertices[0][SLOT_POSITION];
    const double radius = unrounded_size(point, &painter->ledger->leeway) / 2;
    const double slack = side_slack(point, &painter->ledger->leeway);
    const double reach = max_double(radius, 1) + slack + SMOOTH_REACH;
    const bool is_inverted = excuses(&painter->ledger->leeway, DEVIATION_INVERTED_POINT_COVERAGE);
    const Box box = painter_clip(
        painter, box_of_centres(range_around(centre[0], reach), range_around(centre[1], reach)));
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            const double dx = x + 0.5 - centre[0], dy = y + 0.5 - centre[1];
            const Range distance = range_around(sqrt(dx * dx + dy * dy), slack);
            Range share = coverage_at((Range){radius - distance.high, radius - distance.low});
            share.high =
                max_double(share.high, is_inverted ? inverted_coverage(radius, distance.low) : 0);
            paint_share(painter, x, y, (Range){may_vanish ? 0 : share.low, share.high});
        }
    }
}

/* The rectangle of section 3.4.2. */
typedef struct SmoothSegment {
    WindowPoint from, way; /* `way` is a unit vector */
    double length, half_width, slack;
    double stretch; /* 1, or under a deviation the ratio of its ends' w */
} SmoothSegment;

/* A stippled line is a row of rectangles, one pixel long, and each makes fragments of its own. */
static void paint_rectangles(const Painter *painter, int32_t x, int32_t y, Range along,
                             Range share) {
    const Range steps = {floor(along.low - SMOOTH_REACH), floor(along.high + SMOOTH_REACH)};
    const TestAnswer drawn =
        stipple_answer(stipple_phases(painter->ledger, painter->figure, steps));
    const int32_t count = (int32_t)(steps.high - steps.low) + 1;
    for (int32_t i = 0; drawn.may_pass && i < count; i++) {
        const bool is_certain = i == 0 && !drawn.may_fail;
        paint_share(painter, x, y, (Range){is_certain ? share.low / count : 0, share.high});
    }
}

/* A stretch acts on the distance from where a ramp begins, half a pixel outside. */
static Range stretched(const SmoothSegment *segment, double inside) {
    const Range d = range_around(inside + 0.5, segment->slack);
    return (Range){min_double(d.low, d.low / segment->stretch) - 0.5,
                   max_double(d.high, d.high * segment->stretch) - 0.5};
}

static double stretch_of(Vec4 from, Vec4 to, const Leeway *leeway) {
    const double ratio = max_double(from[3] / to[3], to[3] / from[3]);
    return ratio > 1 && excuses(leeway, DEVIATION_FORESHORTENED_COVERAGE) ? ratio : 1;
}

static void paint_segment_pixel(const Painter *painter, const SmoothSegment *segment, int32_t x,
                                int32_t y) {
    const double dx = x + 0.5 - segment->from.x, dy = y + 0.5 - segment->from.y;
    const double along = dx * segment->way.x + dy * segment->way.y;
    const double across = dy * segment->way.x - dx * segment->way.y;
    const double inside =
        min_double(segment->half_width - fabs(across), min_double(along, segment->length - along));
    const Range share = coverage_at(stretched(segment, inside));
    if (painter->figure->stipple_repeat == 0) {
        paint_share(painter, x, y, share);
    } else {
        paint_rectangles(painter, x, y, range_around(along, segment->slack), share);
    }
}

static SmoothSegment smooth_segment(const Figure *line, const Leeway *leeway) {
    const Vec4 from = line->vertices[0][SLOT_POSITION], to = line->vertices[1][SLOT_POSITION];
    const double dx = (double)to[0] - from[0], dy = (double)to[1] - from[1];
    const double length = sqrt(dx * dx + dy * dy), half_width = unrounded_size(line, leeway) / 2;
    const double slack = side_slack(line, leeway);
    /* Moving the ends of a short segment turns it, and swings its corners. */
    const double swing = half_width * (length > 2 * slack ? 2 * slack / length : 1);
    return (SmoothSegment){
        .from = {from[0], from[1]},
        .way = length > 0 ? (WindowPoint){dx / length, dy / length} : (WindowPoint){1, 0},
        .length = length,
        .half_width = half_width,
        .slack = slack + swing,
        .stretch = stretch_of(from, to, leeway),
    };
}

/* The part of a row that lies near enough to the segment's line. */
static Range row_near(const SmoothSegment *segment, double reach, int32_t y) {
    if (segment->way.y == 0) {
        return range_around(0, GUARD_BAND);
    }
    const double x =
        segment->from.x + (y + 0.5 - segment->from.y) * segment->way.x / segment->way.y;
    return range_around(x, reach / fabs(segment->way.y));
}

void paint_smooth_line(const Painter *painter) {
    const SmoothSegment segment = smooth_segment(painter->figure, &painter->ledger->leeway);
    const double reach = segment.half_width + segment.slack + SMOOTH_REACH;
    const Box box = painter_clip(painter, box_around_figure(painter->figure, M_SQRT2 * reach));
    for (int32_t y = box.y0; y < box.y1; y++) {
        const Box row = box_intersect(
            box, box_of_centres(row_near(&segment, reach, y), range_exactly(y + 0.5)));
        for (int32_t x = row.x0; x < row.x1; x++) {
            paint_segment_pixel(painter, &segment, x, y);
        }
    }
}

/* A driver that clips to the viewport has edges along its sides. One that splits the polygon may
 * see only some of its edges from each triangle, and so overrate what lies just outside. */
static Range polygon_coverage(const Painter *painter, const Silhouette *silhouette, int32_t x,
                              int32_t y) {
    const Box view = painter->figure->viewport;
    const double in_view = min_double(min_double(x + 0.5 - view.x0, view.x1 - x - 0.5),
                                      min_double(y + 0.5 - view.y0, view.y1 - y - 0.5));
    const Range inside = silhouette_distance(silhouette, x, y);
    return (Range){least_coverage(min_double(inside.low, in_view)),
                   inside.high > -SMOOTH_REACH ? 1 : 0};
}

void paint_smooth_polygon(const Painter *painter, const Silhouette *silhouette, SmoothPart part) {
    const Box box = painter_clip(painter, box_around_figure(painter->figure, SMOOTH_CORNER_REACH));
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (!ledger_wants(painter->ledger, x, y) || !passes_polygon_stipple(painter, x, y)) {
                continue;
            }
            const Range share = polygon_coverage(painter, silhouette, x, y);
            if ((share.low == 1) == (part == SMOOTH_INTERIOR)) {
                paint_share(painter, x, y, share);
            }
        }
    }
}
