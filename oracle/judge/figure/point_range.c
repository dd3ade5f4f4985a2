#include "oracle/judge/figure/figure_range.h"

#include <math.h>
#include <string.h>

#include "oracle/judge/figure/smooth_range.h"

/* In pixels, under DEVIATION_SHIFTED_WIDE_POINTS. */
#define POINT_SHIFT 1.25

/* Section 3.3.1 comes to the pixels whose centres lie in a square around the point. So does a
 * sprite, whose size is not rounded. */
typedef struct PointSquare {
    WindowPoint centre;
    double size;
    Slack slack; /* of its sides */
    bool uneven; /* its sides move apart */
    bool outer;  /* it lies beyond the view volume, so it may be discarded */
    Decision drawn;
} PointSquare;

/* How much further each side may move, when it is snapped on its own. */
static double size_slack(const Figure *point, const Leeway *leeway) {
    const double fraction = fabsf(point->size - rintf(point->size));
    if (point->is_sprite) {
        return fraction > 0 ? size_granularity_slack(point) + leeway->grid : 0;
    }
    return fraction > 0 && excuses(leeway, DEVIATION_UNROUNDED_POINT_SIZE)
               ? fraction / 2 + leeway->grid
               : 0;
}

static PointSquare square_of(const Figure *point, const Leeway *leeway) {
    const Vec4 centre = point->vertices[0][SLOT_POSITION];
    const double size =
        point->is_sprite ? unrounded_size(point, leeway) : whole_size(point, leeway);
    const bool shifted =
        (point->size > 1 || point->is_sprite) && excuses(leeway, DEVIATION_SHIFTED_WIDE_POINTS);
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
        .width = (int32_t)square->size,
        .height = (int32_t)square->size,
        .optional = square->outer || may_be_clipped(square, painter->figure->viewport),
        .drawn = square->drawn,
    };
    const Box box = stamp.candidates;
    if (square->outer || box.x1 - box.x0 > stamp.width || box.y1 - box.y0 > stamp.height) {
        ledger_add_stamp(painter->ledger, stamp);
    }
}

/* ARB_point_sprite: s rises from 0 to 1 across the square, and t falls. */
static void fit_sprite(Interpolant *interpolant, const Painter *painter, const PointSquare *square,
                       Vec4 corners[3][MAX_SLOTS]) {
    static const Vec4 COORDINATES[3] = {{0, 1, 0, 1}, {1, 1, 0, 1}, {0, 0, 0, 1}};
    const DrawState *state = painter->state;
    Figure triangle = *painter->figure;
    for (int i = 0; i < 3; i++) {
        memcpy(corners[i], triangle.vertices[0], (size_t)state->slot_count * sizeof(Vec4));
        const Vec4 st = COORDINATES[i];
        corners[i][SLOT_POSITION] += (Vec4){st[0] - 0.5f, 0.5f - st[1]} * (float)square->size;
        for (int32_t unit = 0; unit < state->unit_count; unit++) {
            if (triangle.replaced_units >> unit & 1) {
                corners[i][state->units[unit].slot] = st;
            }
        }
    }
    triangle.vertices = (const Vec4 *const[]){corners[0], corners[1], corners[2]};
    triangle.vertex_count = 3;
    interpolant_of_triangle(interpolant, state, &triangle, (const int32_t[]){0, 1, 2},
                            square->slack);
}

/* The extensions mipmap a sprite as a quad, and section 3.7.7 of OpenGL ES 1.1 gives it a scale
 * factor of 1. */
static const DrawState *state_of_sprite(const Painter *painter, DrawState *changed) {
    if (habit_of(&painter->ledger->leeway, HABIT_SPRITE_DETAIL) == SCALES_SPRITES_AS_QUADS) {
        return painter->state;
    }
    *changed = *painter->state;
    for (int32_t unit = 0; unit < changed->unit_count; unit++) {
        changed->units[unit].sampler.has_unit_scale = true;
    }
    return changed;
}

void draw_point_range(Painter painter) {
    const PointSquare square = square_of(painter.figure, &painter.ledger->leeway);
    Interpolant interpolant;
    Vec4 corners[3][MAX_SLOTS];
    DrawState state;
    if (painter.figure->is_sprite && painter.figure->replaced_units) {
        painter.state = state_of_sprite(&painter, &state);
        fit_sprite(&interpolant, &painter, &square, corners);
    } else {
        interpolant_of_segment(&interpolant, painter.state, painter.figure, 0, (Slack){0});
    }
    painter.interpolants = &interpolant;
    painter.interpolant_count = 1;
    if (is_antialiased(painter.state)) {
        paint_smooth_point(&painter,
                           square.outer || may_be_clipped(&square, painter.figure->viewport));
        return;
    }
    paint_square(&painter, &square);
    if (!square.uneven) {
        demand_whole_square(&painter, &square);
    }
}
