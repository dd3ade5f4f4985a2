#include "oracle/judge/figure/figure_range.h"

#include <math.h>

/* In pixels, under DEVIATION_SHIFTED_WIDE_POINTS. */
#define POINT_SHIFT 1.25

/* Sections 3.3.1 and 3.4.2: to the nearest integer, and at least 1. */
static int32_t whole_size(const Figure *figure) {
    return (int32_t)min_double(max_double(figure->size + 0.5f, 1), IMAGE_MAX_SIZE);
}

/* Section 3.3.1 comes to the pixels whose centres lie in a square around the point. */
void draw_point_range(Painter painter) {
    Interpolant interpolant;
    interpolant_of_segment(&interpolant, painter.state, painter.figure, 0, (Slack){0, 0});
    painter.interpolants = &interpolant;
    painter.interpolant_count = 1;
    const Vec4 centre = painter.figure->vertices[0][SLOT_POSITION];
    const float half = 0.5f * (float)whole_size(painter.figure);
    const Vec4 corners[4] = {centre + (Vec4){-half, -half}, centre + (Vec4){half, -half},
                             centre + (Vec4){half, half}, centre + (Vec4){-half, half}};
    Figure square = *painter.figure;
    square.vertices = (const Vec4 *const[]){&corners[0], &corners[1], &corners[2], &corners[3]};
    square.vertex_count = 4;
    SilhouetteEdge edges[4];
    const Leeway *leeway = &painter.ledger->leeway;
    Silhouette silhouette = silhouette_of_polygon(&square, leeway, edges);
    const bool shifted = painter.figure->size > 1 && excuses(leeway, DEVIATION_SHIFTED_WIDE_POINTS);
    for (int i = 0; i < silhouette.edge_count; i++) {
        /* Points that touch owe each other nothing, so these edges are not shared. */
        edges[i].left = fingerprint_add(edges[i].left, half);
        edges[i].slack = shifted ? (Slack){POINT_SHIFT, POINT_SHIFT} : edges[i].slack;
    }
    if (shifted) {
        silhouette.box = box_of_centres(range_around(centre[0], half + POINT_SHIFT),
                                        range_around(centre[1], half + POINT_SHIFT));
    }
    paint_silhouette(&painter, &silhouette);
}

/* A segment along its major axis. */
typedef struct Segment {
    int major;
    Range along;
    double across, slope; /* the minor coordinate where the major one is 0, and its change */
    int32_t width;
    double slack;
    double ragged;  /* how far from an end a wide diagonal may be cut along either axis */
    bool irregular; /* under a deviation: a column may have any number of fragments */
    Decision drawn;
} Segment;

static Box oriented_box(int major, int32_t column, int32_t first, int32_t end) {
    return major == 0 ? (Box){column, first, column + 1, end}
                      : (Box){first, column, end, column + 1};
}

/* Section 3.4.1 lets a fragment lie one pixel from where the diamond-exit rule puts it, and lets a
 * segment have one fragment more or less. */
static void draw_column(const Painter *painter, const Segment *segment, int32_t column) {
    const double centre = column + 0.5;
    const double across = segment->across + segment->slope * centre;
    const double reach = 0.5 * segment->width + 1 + segment->slack;
    const Box rows = box_of_centres(range_around(across, reach), (Range){0, 0});
    const Box pixels = oriented_box(segment->major, column, rows.x0, rows.x1);
    const Box box = painter_clip(painter, pixels);
    const double to_end = min_double(centre - segment->along.low, segment->along.high - centre);
    const bool near_end = to_end <= 1.5 + segment->slack + segment->ragged;
    const bool whole = (!near_end || segment->ragged == 0) && !segment->irregular;
    const PossibleCoverage coverage = {true, !whole, whole, {segment->drawn}};
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (ledger_wants(painter->ledger, x, y)) {
                paint_pixel(painter, x, y, coverage);
            }
        }
    }
    if (whole && !box_is_empty(box)) {
        ledger_add_column(painter->ledger,
                          (LineColumn){pixels, segment->width, near_end, segment->drawn});
    }
}

static Segment segment_of(const Figure *line, const Leeway *leeway) {
    const Vec4 from = line->vertices[0][SLOT_POSITION], to = line->vertices[1][SLOT_POSITION];
    const Vec4 step = to - from;
    const int major = fabsf(step[1]) > fabsf(step[0]);
    const double slope = step[major] == 0 ? 0 : (double)step[!major] / step[major];
    Fingerprint print = fingerprint_add(FINGERPRINT_START, line->size);
    for (int i = 0; i < 2; i++) {
        print = fingerprint_add(fingerprint_add(print, from[i]), to[i]);
    }
    const float lead = fabsf(step[major]) - fabsf(step[!major]);
    const bool diagonal = lead <= 4 * leeway->grid;
    return (Segment){
        .major = major,
        .along = range_hull(range_around(from[major], 0), range_around(to[major], 0)),
        .across = from[!major] - slope * from[major],
        .slope = slope,
        .width = whole_size(line),
        .slack = 2 * leeway->grid,
        .ragged = diagonal ? 0.5 * whole_size(line) : 0,
        .irregular = (lead < 2 && excuses(leeway, DEVIATION_WRONG_MAJOR_AXIS)) ||
                     (line->size != 1 && excuses(leeway, DEVIATION_UNEVEN_LINE_WIDTH)),
        .drawn = print | 1,
    };
}

void draw_line_range(Painter painter) {
    const Segment segment = segment_of(painter.figure, &painter.ledger->leeway);
    /* A driver may take a fragment's values from its own centre's foot on the segment. */
    const double slack = 1.5 + fabs(segment.slope) * 0.5 * segment.width;
    Interpolant interpolant;
    interpolant_of_segment(&interpolant, painter.state, painter.figure, segment.major,
                           (Slack){slack, slack});
    painter.interpolants = &interpolant;
    painter.interpolant_count = 1;
    const double reach = 1.5 + segment.slack + segment.ragged;
    const Range along = {segment.along.low - reach, segment.along.high + reach};
    const Box columns = box_of_centres(along, along);
    for (int32_t column = columns.x0; column < columns.x1; column++) {
        draw_column(&painter, &segment, column);
    }
}
