#include "oracle/judge/vertex/strokes.h"

#include <float.h>

#include "oracle/judge/vertex/projection.h"

static bool is_attenuated(const RawPoints *points) {
    const float *k = points->attenuation;
    return k[0] != 1 || k[1] != 0 || k[2] != 0;
}

static Range limited_size(const RawPoints *points, Range size) {
    return range_clamp(range_clamp(size, points->min_size, points->max_size), 1, points->widest);
}

double greatest_point_size(const RawBatch *batch) {
    const RawPoints *points = &batch->state->points;
    const bool varies = is_attenuated(points) || batch->varying >> ATTRIB_POINT_SIZE & 1;
    const double size = varies ? INFINITY : batch->values[ATTRIB_POINT_SIZE][0][0];
    return max_double(limited_size(points, range_exactly(size)).high, points->min_size);
}

/* Section 3.3. */
static Range derived_size(VertexStage *stage, const RangedVertex *vertex) {
    const RawPoints *points = &stage->rules.batch->state->points;
    const double size = raw_value(stage->rules.batch, ATTRIB_POINT_SIZE, vertex->index)[0];
    if (!is_attenuated(points)) {
        return limited_size(points, range_exactly(size));
    }
    shape_complete(stage, 1U << DATUM_EYE);
    InexactVector point = inexact_point(&vertex->data[DATUM_EYE]);
    if (excuses(stage->leeway, DEVIATION_POINT_ATTENUATION_BY_DEPTH)) {
        point = (InexactVector){{vertex->data[DATUM_EYE].at[2]}};
    }
    const Inexact divisor = quadratic_at(points->attenuation, inexact_length(&point));
    const Range squares = range_clamp(inexact_range(divisor), 0, INFINITY);
    const double slack =
        divisor.error > 0 || !is_binary32(sqrt(divisor.value)) ? 4 * STEP_ERROR : 0;
    return limited_size(points, (Range){size / sqrt(squares.high) * (1 - slack),
                                        size / sqrt(squares.low) * (1 + slack)});
}

static uint32_t replaced_units(const VertexStage *stage) {
    uint32_t units = 0;
    for (int32_t i = 0; i < stage->states[stage->face].unit_count; i++) {
        units |= (uint32_t)stage->rules.batch->state->units[i].replaces << i;
    }
    return units;
}

/* Under DEVIATION_SPRITE_PAST_SCISSOR. Which row it is depends on the way that the target lies. */
static void take_stray_rows(VertexStage *stage, Figure sprite) {
    DrawState state = stage->states[stage->face];
    const Box box = state.bounds;
    const int32_t rows[] = {box.y0 - 1, box.y1};
    sprite.optional = true;
    for (int i = 0; i < 2 && !box_is_empty(box); i++) {
        state.bounds = (Box){box.x0, rows[i], box.x1, rows[i] + 1};
        stage->take(stage, &state, &sprite);
    }
}

/* A size on a tie, or in doubt across one, may be rounded either way. */
static void take_point(VertexStage *stage, Figure point, const RangedVertex *vertex) {
    const Range size = derived_size(stage, vertex);
    const Range near = range_widen(size, size.high * 2 * FLT_EPSILON);
    const bool is_tied = floor(near.low + 0.5) != floor(near.high + 0.5);
    point.kind = FIGURE_POINT;
    point.vertex_count = 1;
    point.is_sprite = stage->rules.batch->state->points.sprites;
    point.replaced_units = point.is_sprite ? replaced_units(stage) : 0;
    for (uint32_t way = 0; way <= is_tied; way++) {
        Figure sized = point;
        sized.size = (float)(!is_tied ? inexact_within(size).value : way ? near.high : near.low);
        if (is_tied) {
            figure_suppose(stage, &sized, CHOICE_SIZE, way);
        }
        stage->take(stage, &stage->states[stage->face], &sized);
        if (sized.is_sprite && excuses(stage->leeway, DEVIATION_SPRITE_PAST_SCISSOR)) {
            take_stray_rows(stage, sized);
        }
    }
}

/* Section 2.12 discards a point beyond the sides. Section 13.7 of OpenGL 4.6 leaves it open. */
static bool keeps_outer_points(const Leeway *leeway) {
    return habit_of(leeway, HABIT_OUTER_POINTS) == KEEPS_OUTER_POINTS ||
           excuses(leeway, DEVIATION_UNCLIPPED_POINTS);
}

void stage_point(VertexStage *stage) {
    const RangedVertex *vertex = &stage->vertices[stage->primitive.vertices[0]];
    if (vertex->beyond & ~(BoundarySet)SIDE_BOUNDARIES ||
        !(vertex->data[DATUM_CLIP].at[3].value > 0) ||
        (vertex->beyond && !keeps_outer_points(stage->leeway))) {
        return;
    }
    shape_of_primitive(stage);
    Figure point = figure_of_shape(stage, FIGURE_POINT, &(Figure){0});
    point.clipped = vertex->near & ~(BoundarySet)WANTED_BOUNDARIES;
    figure_furnish(stage, &point);
    take_point(stage, point, vertex);
}

/* The polygon, as the edge that starts at one of its corners sees it. */
static Figure from_corner(const VertexStage *stage, Figure polygon, int32_t corner) {
    polygon.optional |= stage->shape.corners[corner].starts_cut &&
                        excuses(stage->leeway, DEVIATION_UNMARKED_CLIP_EDGES);
    return polygon;
}

static bool corners_may_overlap(const VertexStage *stage, const Figure *polygon) {
    const double reach = raw_value(stage->rules.batch, ATTRIB_POINT_SIZE, 0)[0];
    bool overlap = false;
    for (int32_t i = 1; i < polygon->vertex_count && !overlap; i++) {
        for (int32_t j = 0; j < i; j++) {
            const Vec4 way =
                polygon->vertices[i][SLOT_POSITION] - polygon->vertices[j][SLOT_POSITION];
            overlap |= fabsf(way[0]) < reach && fabsf(way[1]) < reach;
        }
    }
    return overlap;
}

/* Section 3.5.4 gives no order, which shows where points overlap. Two rounds of optional points
 * let any of them come last. */
void stage_corners(VertexStage *stage, const Figure *polygon) {
    const int32_t count = polygon->vertex_count;
    const int32_t rounds = corners_may_overlap(stage, polygon) ? 2 : 1;
    for (int32_t n = 0; n < rounds * count; n++) {
        const RangedCorner corner = stage->shape.corners[n % count];
        Figure point = from_corner(stage, *polygon, n % count);
        point.vertices += n % count;
        point.optional |= rounds > 1;
        point.clipped = corner.vertex->from && corner.vertex->from == corner.vertex->to;
        if (corner.starts_edge) {
            take_point(stage, point, corner.vertex);
        }
    }
}

/* Section 3.4.2: the counter is indeterminate at the start of a segment that has been clipped. */
static void take_line(VertexStage *stage, Figure line) {
    const RawLines *lines = &stage->rules.batch->state->lines;
    line.kind = FIGURE_LINE;
    line.vertex_count = 2;
    line.size = (float)min_double(max_double(lines->width, 1), lines->widest);
    line.stipple_pattern = lines->stipple_pattern;
    line.stipple_repeat = lines->stipple_repeat;
    const bool is_lost = line.clipped || line.optional;
    line.stipple_start = is_lost ? COUNTER_LOST : stage->stipple_start;
    stage->stipple_start = is_lost ? COUNTER_LOST : COUNTER_CONTINUES;
    stage->take(stage, &stage->states[stage->face], &line);
}

void stage_line(VertexStage *stage) {
    shape_of_primitive(stage);
    const RangedCorner *ends = stage->shape.corners;
    const bool leaves = (ends[0].vertex->near | ends[1].vertex->near) & SIDE_BOUNDARIES;
    const bool spares_sides = leaves && excuses(stage->leeway, DEVIATION_UNCLIPPED_LINES);
    const BoundarySet boundaries = DEPTH_BOUNDARIES | GUARD_BOUNDARIES | USER_BOUNDARIES |
                                   (spares_sides ? 0 : SIDE_BOUNDARIES);
    if (!shape_clip(&stage->volume, &stage->rules, &stage->shape, boundaries)) {
        stage->stipple_start = COUNTER_LOST;
        return;
    }
    Figure line = figure_of_shape(stage, FIGURE_LINE, &(Figure){0});
    figure_furnish(stage, &line);
    take_line(stage, line);
}

/* Section 3.5.4 does not give the order of an outline's edges, which shows where they overlap.
 * Antialiased ones differ most there, and after clipping are allowed two rounds of optional
 * fragments, which hold every order. */
static bool has_smooth_edges(const VertexStage *stage) {
    return stage->states[stage->face].auxiliary.kind == AUXILIARY_EDGES;
}

static void take_chord(VertexStage *stage, Figure line, int32_t from, int32_t to) {
    line.is_edge = true;
    line.optional |= line.clipped && has_smooth_edges(stage);
    line.vertices = (const Vec4 *const[]){line.vertices[from], line.vertices[to]};
    take_line(stage, line);
}

/* The triangles on both sides may each draw one. */
static void take_diagonals(VertexStage *stage, Figure polygon) {
    const int32_t count = polygon.vertex_count;
    polygon.optional = true;
    for (int32_t from = 0; from < count; from++) {
        for (int32_t to = from + 2; to < count - (from == 0); to++) {
            take_chord(stage, polygon, from, to);
            take_chord(stage, polygon, to, from);
        }
    }
}

static void take_closing_edge(VertexStage *stage, const Figure *polygon, bool is_early) {
    const int32_t last = polygon->vertex_count - 1;
    const StippleStart start = stage->stipple_start;
    Figure edge = from_corner(stage, *polygon, last), order = {0};
    figure_suppose(stage, &order, CHOICE_EDGE_ORDER, is_early);
    edge.outline = polygon;
    edge.turn = order.conditions[0];
    if (stage->shape.corners[last].starts_edge) {
        take_chord(stage, edge, last, 0);
    }
    stage->stipple_start = is_early ? start : stage->stipple_start;
}

static void take_outline(VertexStage *stage, const Figure *polygon) {
    take_closing_edge(stage, polygon, true);
    for (int32_t i = 0; i + 1 < polygon->vertex_count; i++) {
        if (stage->shape.corners[i].starts_edge) {
            take_chord(stage, from_corner(stage, *polygon, i), i, i + 1);
        }
    }
    take_closing_edge(stage, polygon, false);
}

/* A driver that may have split the polygon, or lost its face, may start the stipple anywhere. */
void stage_edges(VertexStage *stage, const Figure *polygon) {
    const int32_t count = polygon->vertex_count;
    if (stage->rules.batch->begins || stage->rules.batch->mode != RAW_POLYGON) {
        stage->stipple_start = polygon->condition_count > 0 ? COUNTER_LOST : COUNTER_RESTARTS;
    }
    take_outline(stage, polygon);
    if (polygon->clipped && has_smooth_edges(stage)) {
        take_outline(stage, polygon);
    }
    if (count > 3 && excuses(stage->leeway, DEVIATION_OUTLINED_DIAGONALS)) {
        take_diagonals(stage, *polygon);
    }
}
