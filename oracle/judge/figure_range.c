#include "oracle/judge/figure_range.h"

#include <stdlib.h>

#include "oracle/judge/fragment_range.h"
#include "oracle/model/fragment.h"

enum {
    /* A polygon whose values do not lie on one sheet has one for any three of its vertices. */
    MAX_BENT_VERTICES = 8,
    MAX_SHEETS = 56,
    /* In units of 1 / DEPTH_MAX: what transformation may add to a vertex's depth. */
    DEPTH_ERROR = 8,
    /* The greatest r of section 3.5.5 that is allowed, in steps of the depth buffer. */
    MAX_OFFSET_STEPS = 4,
};

/* In pixels, under DEVIATION_SHIFTED_WIDE_POINTS. */
#define POINT_SHIFT 1.25

typedef struct Painter {
    Ledger *ledger;
    const DrawState *state;
    const Figure *figure;
    const Sheet *sheets;
    int32_t sheet_count;
    Fingerprint surface;
} Painter;

/* The same for figures that must give the same depths. */
static Fingerprint surface_of(const Figure *figure) {
    const float first_z = figure->vertices[0][SLOT_POSITION][2];
    bool level = figure->offset_units == 0;
    Fingerprint print = fingerprint_add(FINGERPRINT_START, figure->size);
    for (int32_t i = 0; i < figure->vertex_count; i++) {
        const Vec4 position = figure->vertices[i][SLOT_POSITION];
        level &= position[2] == first_z;
        for (int axis = 0; axis < 3; axis++) {
            print = fingerprint_add(print, position[axis]);
        }
    }
    return level ? level_surface(depth_to_fixed(first_z)) : print;
}

/* Section 3.5.5 leaves r to the driver, and lets m be the length of the gradient or its greater
 * component. Each triangle of a bent polygon may have its own m. */
static double offset_slack(const Painter *painter) {
    double m = 0;
    for (int32_t i = 0; i < painter->sheet_count && painter->figure->offset_factor != 0; i++) {
        const double dx = fabs(painter->sheets[i].depth.dx), dy = fabs(painter->sheets[i].depth.dy);
        m = max_double(m, painter->sheet_count == 1 ? min_double(dx, dy) / 2 : dx + dy);
    }
    const double r = MAX_OFFSET_STEPS * painter->ledger->leeway.depth_step;
    return fabsf(painter->figure->offset_factor) * m + fabsf(painter->figure->offset_units) * r;
}

static void paint(const Painter *painter, int32_t x, int32_t y, Coverage coverage) {
    const Point at = {x + 0.5, y + 0.5};
    FragmentRange fragment;
    fragment.coverage = coverage;
    fragment.colors.count = 0;
    Range z = {INFINITY, -INFINITY};
    for (int32_t i = 0; i < painter->sheet_count; i++) {
        const Sheet *sheet = &painter->sheets[i];
        const bool last_chance = i == painter->sheet_count - 1 && fragment.colors.count == 0;
        if (last_chance || sheet_may_contain(sheet, at)) {
            shade_choices(painter->state, sheet, at, &painter->ledger->leeway, &fragment.colors);
            z = range_hull(z, sheet_linear_range(sheet, &sheet->depth, at));
        }
    }
    const double slack = DEPTH_ERROR + offset_slack(painter);
    z = (Range){z.low - slack, z.high + slack};
    fragment.depth = ledger_depth(painter->ledger, z, painter->surface);
    if (painter->figure->kind == FIGURE_LINE && (z.low < 0 || z.high > DEPTH_MAX) &&
        excuses(&painter->ledger->leeway, DEVIATION_UNCLAMPED_LINE_DEPTH)) {
        fragment.depth.low = 0;
        fragment.depth.high = UINT32_MAX;
    }
    ledger_apply(painter->ledger, painter->state, x, y, &fragment);
}

static Box drawable(const Painter *painter, Box box) {
    return ledger_clip(painter->ledger, box_intersect(box, painter->state->bounds));
}

/* Where a driver's own triangles meet is not known, but a crack between them is a lone pixel. */
static void paint_covered(const Painter *painter, int32_t x, int32_t y, Coverage coverage) {
    if (excuses(&painter->ledger->leeway, DEVIATION_CRACKED_SEAMS) &&
        painter->figure->kind == FIGURE_POLYGON && ledger_wants_alone(painter->ledger, x, y)) {
        coverage = (Coverage){.possible = true, .optional = true};
        paint(painter, x, y, coverage);
    }
    paint(painter, x, y, coverage);
}

static void paint_footprint(const Painter *painter, const Footprint *footprint) {
    const Box box = drawable(painter, footprint->box);
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (!ledger_wants(painter->ledger, x, y) || !stipple_draws(painter->state, x, y)) {
                continue;
            }
            const Coverage coverage = footprint_coverage(footprint, x, y);
            if (coverage.possible) {
                paint_covered(painter, x, y, coverage);
            }
        }
    }
}

static double area_of(const Figure *polygon, int32_t i, int32_t j, int32_t k) {
    const Vec4 a = polygon->vertices[j][SLOT_POSITION] - polygon->vertices[i][SLOT_POSITION];
    const Vec4 b = polygon->vertices[k][SLOT_POSITION] - polygon->vertices[i][SLOT_POSITION];
    return fabs((double)a[0] * b[1] - (double)a[1] * b[0]);
}

/* Of those that have vertex 0. */
static void find_largest_triangle(const Figure *polygon, int32_t corners[3]) {
    for (int32_t j = 1; j < polygon->vertex_count; j++) {
        for (int32_t k = j + 1; k < polygon->vertex_count; k++) {
            if (area_of(polygon, 0, j, k) > area_of(polygon, 0, corners[1], corners[2])) {
                corners[1] = j;
                corners[2] = k;
            }
        }
    }
}

/* Section 3.5.1 lets a driver split a polygon into triangles in any way. */
static void paint_every_triangulation(Painter painter, const Footprint *footprint) {
    Sheet *sheets = malloc(MAX_SHEETS * sizeof *sheets);
    if (!sheets) {
        painter.ledger->out_of_memory = true;
        return;
    }
    painter.sheets = sheets;
    const Figure *polygon = painter.figure;
    for (int32_t i = 0; i < polygon->vertex_count; i++) {
        for (int32_t j = i + 1; j < polygon->vertex_count; j++) {
            for (int32_t k = j + 1; k < polygon->vertex_count; k++) {
                Figure triangle = *polygon;
                const Vec4 *const *v = polygon->vertices;
                const Vec4 *const corners[] = {v[i], v[j], v[k]};
                triangle.vertices = corners;
                triangle.vertex_count = 3;
                sheet_of_triangle(&sheets[painter.sheet_count++], painter.state, &triangle,
                                  (const int32_t[]){0, 1, 2}, footprint->slack);
            }
        }
    }
    paint_footprint(&painter, footprint);
    free(sheets);
}

static void paint_polygon(Painter painter, const Footprint *footprint) {
    const Figure *polygon = painter.figure;
    const Box box = drawable(&painter, footprint->box);
    if (footprint_is_concave(footprint)) {
        ledger_give_up(painter.ledger, box, "a polygon that is not convex");
        return;
    }
    if (box_is_empty(box) || footprint_is_culled(footprint, painter.state->cull)) {
        return;
    }
    int32_t corners[3] = {0, 1, 2};
    find_largest_triangle(polygon, corners);
    Sheet sheet;
    sheet_of_triangle(&sheet, painter.state, polygon, corners, footprint->slack);
    if (sheet.fits) {
        painter.sheets = &sheet;
        painter.sheet_count = 1;
        paint_footprint(&painter, footprint);
    } else if (polygon->clipped || polygon->vertex_count > MAX_BENT_VERTICES) {
        ledger_give_up(painter.ledger, box,
                       "a clipped or many-sided polygon whose values are not planar");
    } else {
        paint_every_triangulation(painter, footprint);
    }
}

static void draw_polygon(Painter painter) {
    Edge *edges = malloc((size_t)painter.figure->vertex_count * sizeof *edges);
    if (!edges) {
        painter.ledger->out_of_memory = true;
        return;
    }
    const Footprint footprint =
        footprint_of_polygon(painter.figure, &painter.ledger->leeway, edges);
    paint_polygon(painter, &footprint);
    free(edges);
}

/* Sections 3.3 and 3.4.2: to the nearest integer, and at least 1. */
static int32_t whole_size(const Figure *figure) {
    return (int32_t)clamp_float(figure->size + 0.5f, 1, IMAGE_MAX_SIZE);
}

/* Section 3.3.1 comes to the pixels whose centres lie in a square around the point. */
static void draw_point(Painter painter) {
    const Vec4 centre = painter.figure->vertices[0][SLOT_POSITION];
    const float half = 0.5f * (float)whole_size(painter.figure);
    const Vec4 corners[4] = {centre + (Vec4){-half, -half}, centre + (Vec4){half, -half},
                             centre + (Vec4){half, half}, centre + (Vec4){-half, half}};
    Figure square = *painter.figure;
    square.vertices = (const Vec4 *const[]){&corners[0], &corners[1], &corners[2], &corners[3]};
    square.vertex_count = 4;
    Edge edges[4];
    const Leeway *leeway = &painter.ledger->leeway;
    Footprint footprint = footprint_of_polygon(&square, leeway, edges);
    const bool shifted = painter.figure->size > 1 && excuses(leeway, DEVIATION_SHIFTED_WIDE_POINTS);
    for (int i = 0; i < footprint.edge_count; i++) {
        /* Points that touch owe each other nothing, so these edges are not shared. */
        edges[i].left = fingerprint_add(edges[i].left, half);
        edges[i].slack = shifted ? (Slack){POINT_SHIFT, POINT_SHIFT} : edges[i].slack;
    }
    if (shifted) {
        footprint.box = box_of_centres(range_around(centre[0], half + POINT_SHIFT),
                                       range_around(centre[1], half + POINT_SHIFT));
    }
    paint_footprint(&painter, &footprint);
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
    const Box box = drawable(painter, pixels);
    const double to_end = min_double(centre - segment->along.low, segment->along.high - centre);
    const bool near_end = to_end <= 1.5 + segment->slack + segment->ragged;
    const bool whole = (!near_end || segment->ragged == 0) && !segment->irregular;
    const Coverage coverage = {true, !whole, whole, {segment->drawn}};
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (ledger_wants(painter->ledger, x, y)) {
                paint(painter, x, y, coverage);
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
        .irregular =
            (lead < 2 && excuses(leeway, DEVIATION_WRONG_MAJOR_AXIS)) ||
            (line->size != floorf(line->size) && excuses(leeway, DEVIATION_UNROUNDED_LINE_WIDTH)),
        .drawn = print | 1,
    };
}

static void draw_line(Painter painter) {
    const Segment segment = segment_of(painter.figure, &painter.ledger->leeway);
    /* A driver may take a fragment's values from its own centre's foot on the segment. */
    const double slack = 1.5 + fabs(segment.slope) * 0.5 * segment.width;
    Sheet sheet;
    sheet_of_segment(&sheet, painter.state, painter.figure, segment.major, (Slack){slack, slack});
    painter.sheets = &sheet;
    painter.sheet_count = 1;
    const double reach = 1.5 + segment.slack + segment.ragged;
    const Range along = {segment.along.low - reach, segment.along.high + reach};
    const Box columns = box_of_centres(along, along);
    for (int32_t column = columns.x0; column < columns.x1; column++) {
        draw_column(&painter, &segment, column);
    }
}

void ledger_draw_figure(Ledger *ledger, const DrawState *state, const Figure *figure) {
    Painter painter = {ledger, state, figure, .surface = surface_of(figure)};
    if (figure->kind == FIGURE_POLYGON) {
        draw_polygon(painter);
    } else if (figure->kind == FIGURE_LINE) {
        draw_line(painter);
    } else {
        Sheet sheet;
        sheet_of_segment(&sheet, state, figure, 0, (Slack){0, 0});
        painter.sheets = &sheet;
        painter.sheet_count = 1;
        draw_point(painter);
    }
}
