#include "oracle/judge/figure/figure_range.h"

#include <math.h>

/* In pixels, under DEVIATION_SHIFTED_WIDE_POINTS. */
#define POINT_SHIFT 1.25

/* Section 3.3.1 comes to the pixels whose centres lie in a square around the point. */
typedef struct PointSquare {
    WindowPoint centre;
    int32_t size;
    Slack slack; /* of its sides */
    bool uneven; /* under a deviation: its sides move apart */
    bool outer;  /* it lies beyond the view volume, so it may be discarded */
    Decision drawn;
} PointSquare;

/* How much further a deviation may move each side, which is then snapped on its own. */
static double size_slack(const Figure *point, const Leeway *leeway) {
    const double fraction = fabsf(point->size - rintf(point->size));
    return fraction > 0 && excuses(leeway, DEVIATION_UNROUNDED_POINT_SIZE)
               ? fraction / 2 + leeway->grid
               : 0;
}

static PointSquare square_of(const Figure *point, const Leeway *leeway) {
    const Vec4 centre = point->vertices[0][SLOT_POSITION];
    const int32_t size = whole_size(point, leeway);
    const bool shifted = point->size > 1 && excuses(leeway, DEVIATION_SHIFTED_WIDE_POINTS);
    const Slack snapping = vertex_slack(point, centre + 0.5f * (float)size, leeway);
    const double unrounded = size_slack(point, leeway);
    const Fingerprint print = fingerprint_add(FINGERPRINT_START, (float)size);
    return (PointSquare){
        .centre = {.x = centre[0], .y = centre[1]},
        .size = size,
        .slack = shifted ? (Slack){.x = POINT_SHIFT, .y = POINT_SHIFT}
                         : (Slack){snapping.x + unrounded, snapping.y + unrounded},
        .uneven = shifted || unrounded > 0,
        .outer = point->clipped,
        .drawn = fingerprint_add(fingerprint_add(print, centre[0]), centre[1]),
    };
}

static Box candidates(const PointSquare *square) {
    const double half = 0.5 * square->size;
    return box_of_centres(range_around(square->centre.x, half + square->slack.x),
                          range_around(square->centre.y, half + square->slack.y));
}

static bool surely_covers(const PointSquare *square, int32_t x, int32_t y) {
    const double half = 0.5 * square->size;
    return !square->outer && fabs(x + 0.5 - square->centre.x) < half - square->slack.x &&
           fabs(y + 0.5 - square->centre.y) < half - square->slack.y;
}

static void paint_square(const Painter *painter, const PointSquare *square) {
    const Box box = painter_clip(painter, candidates(square));
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            paint_pixel(painter, x, y,
                        surely_covers(square, x, y) ? COVERAGE_CERTAIN
                                                    : covered_when(square->drawn));
        }
    }
}

/* A point on a side of the viewport may fall outside it by a rounding error. */
static bool may_be_clipped(const PointSquare *square, Box viewport) {
    const WindowPoint at = square->centre;
    return min_double(at.x - viewport.x0, viewport.x1 - at.x) <= square->slack.x ||
           min_double(at.y - viewport.y0, viewport.y1 - at.y) <= square->slack.y;
}

/* Whichever way a tie goes, the square keeps its size. */
static void demand_whole_square(const Painter *painter, const PointSquare *square) {
    const Stamp stamp = {
        .candidates = candidates(square),
        .width = square->size,
        .height = square->size,
        .optional = square->outer || may_be_clipped(square, painter->figure->viewport),
        .drawn = square->drawn,
    };
    const Box box = stamp.candidates;
    if (square->outer || box.x1 - box.x0 > stamp.width || box.y1 - box.y0 > stamp.height) {
        ledger_add_stamp(painter->ledger, stamp);
    }
}

void draw_point_range(Painter painter) {
    Interpolant interpolant;
    interpolant_of_segment(&interpolant, painter.state, painter.figure, 0, (Slack){0});
    painter.interpolants = &interpolant;
    painter.interpolant_count = 1;
    const PointSquare square = square_of(painter.figure, &painter.ledger->leeway);
    paint_square(&painter, &square);
    if (!square.uneven) {
        demand_whole_square(&painter, &square);
    }
}
