#include "oracle/judge/figure/figure_range.h"

#include <math.h>

#include "oracle/judge/figure/edge_order.h"
#include "oracle/judge/figure/smooth_range.h"
#include "oracle/judge/figure/stipple_range.h"

/* In pixels. Section 3.4.1 lets a fragment lie this far from where the diamond-exit rule puts it.
 */
#define FRAGMENT_SHIFT 1.0
/* That rule puts it within half a pixel of the segment. */
#define FRAGMENT_REACH (FRAGMENT_SHIFT + 0.5)
/* Under DEVIATION_WRONG_MAJOR_AXIS, the major axis leads the other by fewer pixels than this. */
#define NEARLY_DIAGONAL 2

/* A segment as a run of columns along its major axis. Those of a y-major segment lie flat. */
typedef struct ColumnRun {
    int major;               /* 0 for x, 1 for y */
    Range along;             /* the major coordinates of its ends */
    double intercept, slope; /* of the minor coordinate */
    int32_t width;
    double snapping;  /* how far that may move the segment */
    double end_reach; /* how far from an end, on either side, a column is in doubt */
    bool ragged_ends; /* it is diagonal, so its ends may be cut along either axis */
    bool irregular;   /* under a deviation: any column may have any number of fragments */
    Decision drawn;
    bool descends;         /* it starts at along.high */
    StipplePhases stipple; /* in the column that the start lies in */
} ColumnRun;

static Decision line_is_drawn(const Figure *line) {
    const Vec4 from = line->vertices[0][SLOT_POSITION], to = line->vertices[1][SLOT_POSITION];
    Fingerprint print = fingerprint_add(FINGERPRINT_START, line->size);
    for (int axis = 0; axis < 2; axis++) {
        print = fingerprint_add(fingerprint_add(print, from[axis]), to[axis]);
    }
    return print;
}

/* `lead` is how much longer the segment is along its major axis than along the other. */
static bool is_irregular(const Figure *line, float lead, const Leeway *leeway) {
    return line->optional ||
           (lead < NEARLY_DIAGONAL && excuses(leeway, DEVIATION_WRONG_MAJOR_AXIS)) ||
           (line->size != 1 && excuses(leeway, DEVIATION_UNEVEN_LINE_WIDTH));
}

/* Section 3.4.2 takes the nearest integer, and does not say which of two. */
static int32_t whole_width(const Figure *line, const Leeway *leeway) {
    const int32_t greater = whole_size(line, leeway);
    if (greater < 2 || greater - unrounded_size(line, leeway) != 0.5) {
        return greater;
    }
    const int32_t habit = habit_of(leeway, HABIT_HALF_WIDTHS);
    return greater - (habit == WIDTHS_ROUND_TO_EVEN ? greater % 2 : habit == WIDTHS_ROUND_DOWN);
}

static ColumnRun run_of(const Figure *line, const Leeway *leeway) {
    const Vec4 from = line->vertices[0][SLOT_POSITION], to = line->vertices[1][SLOT_POSITION];
    const Vec4 step = to - from;
    const int major = fabsf(step[1]) > fabsf(step[0]) ? 1 : 0, minor = 1 - major;
    const double slope = step[major] == 0 ? 0 : (double)step[minor] / step[major];
    const float lead = fabsf(step[major]) - fabsf(step[minor]);
    const int32_t width = whole_width(line, leeway);
    const double snapping = 2 * (leeway->grid + imprecision_of(leeway, PRECISION_POSITIONS)) +
                            line->error[SLOT_POSITION][0] + line->error[SLOT_POSITION][1];
    const bool diagonal = lead <= 2 * snapping;
    return (ColumnRun){
        .major = major,
        .along = range_hull(range_exactly(from[major]), range_exactly(to[major])),
        .intercept = from[minor] - slope * from[major],
        .slope = slope,
        .width = width,
        .snapping = snapping,
        .end_reach = FRAGMENT_REACH + snapping + (diagonal ? 0.5 * width : 0),
        .ragged_ends = diagonal,
        .irregular = is_irregular(line, lead, leeway),
        .drawn = line_is_drawn(line),
        .descends = step[major] < 0,
    };
}

static bool has_nearly_diagonal_dashes(const ColumnRun *run) {
    const double steepness = fabs(run->slope);
    return steepness > 0.5 && (1 - steepness) * run->stipple.repeat < NEARLY_DIAGONAL;
}

/* The first fragment may lie in any column that is in doubt. A diagonal line may be counted along
 * its other axis, so that the counter changes across its width. */
static void add_stipple(ColumnRun *run, const Painter *painter) {
    const double start = run->descends ? run->along.high : run->along.low;
    const double lead = (floor(start) + 0.5 - start) * (run->descends ? -1 : 1);
    const double reach = FRAGMENT_REACH + run->snapping;
    run->stipple = stipple_phases(painter->ledger, painter->figure,
                                  (Range){ceil(lead - reach), floor(lead + reach)});
    run->stipple.jitter = run->ragged_ends || run->irregular ? run->width / 2 : 0;
    if (excuses(&painter->ledger->leeway, DEVIATION_DASHES_AS_LINES)) {
        run->stipple.jitter++;
        run->irregular |= has_nearly_diagonal_dashes(run) &&
                          excuses(&painter->ledger->leeway, DEVIATION_WRONG_MAJOR_AXIS);
    }
    const float counts[] = {run->stipple.pattern, (float)run->stipple.repeat,
                            (float)run->stipple.first, (float)run->stipple.last};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        run->drawn = fingerprint_add(run->drawn, counts[i]);
    }
}

static StipplePhases stipple_in_column(const ColumnRun *run, double centre) {
    const int32_t steps = (int32_t)(run->descends ? floor(run->along.high) - floor(centre)
                                                  : floor(centre) - floor(run->along.low));
    StipplePhases phases = run->stipple;
    phases.first += steps;
    phases.last += steps;
    return phases;
}

/* The pixels that a column may use. */
static Box candidates(const ColumnRun *run, double centre) {
    const Range along = range_exactly(centre);
    const Range across = range_around(run->intercept + run->slope * centre,
                                      0.5 * run->width + FRAGMENT_SHIFT + run->snapping);
    return run->major == 0 ? box_of_centres(along, across) : box_of_centres(across, along);
}

/* Whether the line's sides may pass through pixel centres in this column. */
static bool is_on_a_tie(const ColumnRun *run, double centre) {
    const double side = run->intercept + run->slope * centre + 0.5 * run->width;
    return fabs(side - floor(side) - 0.5) <= run->snapping;
}

/* Section 3.4.2: a column has as many fragments as the line is wide. Near an end it may have none.
 */
static void draw_column(const Painter *painter, const ColumnRun *run, double centre) {
    const Box pixels = candidates(run, centre);
    const StipplePhases stipple = stipple_in_column(run, centre);
    if (box_is_empty(painter_clip(painter, pixels)) || !stipple_answer(stipple).may_pass) {
        return;
    }
    const bool near_end =
        min_double(centre - run->along.low, run->along.high - centre) <= run->end_reach;
    const bool unsettled = is_on_a_tie(run, centre) &&
                           excuses(&painter->ledger->leeway, DEVIATION_UNSETTLED_LINE_TIES);
    if (run->irregular || unsettled || (near_end && run->ragged_ends)) {
        paint_box(painter, pixels, COVERAGE_OPTIONAL);
        return;
    }
    paint_box(painter, pixels, covered_when(run->drawn));
    const Stamp column = {
        .candidates = pixels,
        .width = run->major == 0 ? 1 : run->width,
        .height = run->major == 0 ? run->width : 1,
        .optional = near_end,
        .drawn = run->drawn,
        .stipple = stipple,
    };
    if (!is_early_edge(painter->figure)) { /* its later turn speaks for both */
        ledger_add_stamp(painter->ledger, column);
    }
}

/* Under DEVIATION_AFFINE_DASHES: the furthest that a value moves along the segment when perspective
 * is left out. */
static double affine_shift(const Figure *line, const ColumnRun *run, const Leeway *leeway) {
    const double root =
        sqrt((double)line->vertices[0][SLOT_POSITION][3] / line->vertices[1][SLOT_POSITION][3]);
    return line->stipple_repeat > 0 && root != 1 && excuses(leeway, DEVIATION_AFFINE_DASHES)
               ? (run->along.high - run->along.low) * fabs(root - 1) / (root + 1)
               : 0;
}

static void draw_run(Painter painter, const ColumnRun *run) {
    /* Equation 3.3 takes a fragment's values from its centre's foot on the segment. */
    const double to_foot = FRAGMENT_REACH + fabs(run->slope) * 0.5 * run->width +
                           affine_shift(painter.figure, run, &painter.ledger->leeway);
    Interpolant interpolant;
    interpolant_of_segment(&interpolant, painter.state, painter.figure, run->major,
                           (Slack){.x = to_foot, .y = to_foot});
    painter.interpolants = &interpolant;
    painter.interpolant_count = 1;
    if (is_antialiased(painter.state)) {
        paint_smooth_line(&painter);
        return;
    }
    const Box columns = box_of_centres(range_widen(run->along, run->end_reach), range_exactly(0));
    for (int32_t column = columns.x0; column < columns.x1; column++) {
        draw_column(&painter, run, column + 0.5);
    }
}

void draw_line_range(Painter painter) {
    if (leaves_viewport(painter.figure) &&
        excuses(&painter.ledger->leeway, DEVIATION_UNCLIPPED_LINES)) {
        painter.bounds = box_intersect(painter.bounds, painter.figure->viewport);
    }
    ColumnRun run = run_of(painter.figure, &painter.ledger->leeway);
    if (painter.figure->stipple_repeat > 0) {
        add_stipple(&run, &painter);
    }
    draw_run(painter, &run);
}
