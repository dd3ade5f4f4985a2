#include "oracle/judge/vertex/facing.h"

#include <string.h>

#include "oracle/judge/figure/triples.h"
#include "oracle/judge/vertex/bend.h"
#include "oracle/judge/vertex/projection.h"
#include "oracle/judge/vertex/strokes.h"

/* A polygon with more corners that is not convex is left unjudged. */
enum { MAX_SPLIT_CORNERS = 16 };

/* The least r of section 3.5.5. The painter allows for the others. */
#define DEPTH_RESOLUTION 0x1p-23

static bool is_culled(const VertexStage *stage, Face face) {
    return stage->rules.batch->state->polygons.faces[face].culled && !stage->spares_culled;
}

/* Equation 3.8, from the sum of the normals of a fan. A driver's vertices lie within the slack. */
static Inexact depth_slope(const Figure *polygon, const Silhouette *silhouette) {
    double normal[2] = {0}, perimeter = 0;
    for (int32_t i = 0; i < polygon->vertex_count; i++) {
        const Vec4 a = polygon->vertices[i][SLOT_POSITION];
        const Vec4 b = polygon->vertices[(i + 1) % polygon->vertex_count][SLOT_POSITION];
        const double depth = (double)a[2] + b[2] - 2.0 * polygon->vertices[0][SLOT_POSITION][2];
        normal[0] += ((double)a[1] - b[1]) * depth;
        normal[1] += ((double)a[0] - b[0]) * depth;
        perimeter += fabsf(a[0] - b[0]) + fabsf(a[1] - b[1]);
    }
    const double area = max_double(fabs(silhouette->area), 0x1p-24);
    const double m = max_double(fabs(normal[0]), fabs(normal[1])) / area;
    const double moved =
        polygon->error[SLOT_POSITION][2] + m * max_double(silhouette->slack.x, silhouette->slack.y);
    return (Inexact){m, moved * perimeter / area};
}

/* Equation 3.9. The painter allows for equation 3.7 only where it has the polygon's planes. */
static void add_offset(VertexStage *stage, Figure *polygon, const Silhouette *silhouette) {
    const RawPolygons *state = &stage->rules.batch->state->polygons;
    const bool is_filled = state->faces[stage->face].mode == POLYGON_FILLED;
    Inexact m = depth_slope(polygon, silhouette);
    m.error += is_filled ? 0 : (M_SQRT2 - 1) * m.value;
    const double offset = m.value * state->offset_factor + DEPTH_RESOLUTION * state->offset_units;
    for (int32_t i = 0; i < polygon->vertex_count; i++) {
        stage->slots[i][SLOT_POSITION][2] += (float)offset;
    }
    polygon->error[SLOT_POSITION][2] += (float)min_double(m.error * fabsf(state->offset_factor), 1);
    polygon->offset_factor = is_filled ? state->offset_factor : 0;
    polygon->offset_units = state->offset_units;
}

/* Of a polygon that is not convex, a driver may draw any triangle. */
static void take_filled(VertexStage *stage, Figure polygon, const Silhouette *silhouette) {
    const Vec4 *const *corners = polygon.vertices;
    const int32_t count = polygon.vertex_count;
    if (count == 3 || count > MAX_SPLIT_CORNERS || !silhouette_is_concave(silhouette)) {
        stage->take(stage, &stage->states[stage->face], &polygon);
        return;
    }
    polygon.vertex_count = 3;
    polygon.optional = true;
    for (CornerTriple t = FIRST_TRIPLE; t.at[2] < count; t = next_triple(t)) {
        polygon.vertices =
            (const Vec4 *const[]){corners[t.at[0]], corners[t.at[1]], corners[t.at[2]]};
        stage->take(stage, &stage->states[stage->face], &polygon);
    }
}

static void draw_face(VertexStage *stage, Figure polygon, const Silhouette *silhouette, Face face) {
    const RawFace *state = &stage->rules.batch->state->polygons.faces[face];
    const bool is_sampled =
        state->mode == POLYGON_FILLED && stage->states[face].auxiliary.kind == AUXILIARY_NONE;
    if (is_culled(stage, face) || (is_sampled && box_is_empty(silhouette->box))) {
        return;
    }
    stage->face = face;
    figure_furnish(stage, &polygon);
    if (state->has_offset) {
        add_offset(stage, &polygon, silhouette);
    }
    if (state->mode == POLYGON_FILLED) {
        take_filled(stage, polygon, silhouette);
    } else {
        (state->mode == POLYGON_AS_LINES ? stage_edges : stage_corners)(stage, &polygon);
    }
}

static bool faces_differ(const VertexStage *stage) {
    const RawFace *faces = stage->rules.batch->state->polygons.faces;
    return is_culled(stage, FACE_FRONT) != is_culled(stage, FACE_BACK) ||
           faces[FACE_FRONT].mode != faces[FACE_BACK].mode ||
           colored_face(&stage->rules, FACE_BACK) == FACE_BACK;
}

/* Equation 2.6. */
static void draw_faces(VertexStage *stage, const Figure *pattern, const Figure *polygon,
                       const Silhouette *silhouette) {
    const bool clockwise = stage->rules.batch->state->polygons.front_is_clockwise;
    if (!silhouette->may_flip || !faces_differ(stage)) {
        const bool front = clockwise ? silhouette->area < 0 : silhouette->area > 0;
        draw_face(stage, *polygon, silhouette, front ? FACE_FRONT : FACE_BACK);
        return;
    }
    for (Face face = 0; face < FACE_COUNT; face++) {
        Figure either = figure_of_shape(stage, FIGURE_POLYGON, pattern);
        figure_suppose(stage, &either, CHOICE_FACE, face == FACE_BACK);
        draw_face(stage, either, silhouette, face);
    }
}

/* With `if_convex`, it returns false for a shape that is not, and draws nothing. */
static bool draw_shape(VertexStage *stage, const Figure *pattern, BoundarySet boundaries,
                       bool if_convex) {
    if (!shape_clip(&stage->volume, &stage->rules, &stage->shape, boundaries)) {
        return true;
    }
    const Figure polygon = figure_of_shape(stage, FIGURE_POLYGON, pattern);
    const Silhouette silhouette = silhouette_of_polygon(&polygon, stage->leeway, stage->edges);
    if (if_convex && silhouette_is_concave(&silhouette)) {
        return false;
    }
    draw_faces(stage, pattern, &polygon, &silhouette);
    return true;
}

/* Of the primitive's corners. An edge between two that are not neighbours is no boundary. */
static void draw_triangle(VertexStage *stage, const Figure *pattern, BoundarySet boundaries,
                          const int32_t corners[3]) {
    shape_of_primitive(stage);
    RangedShape *shape = &stage->shape;
    RangedCorner triangle[3];
    for (int i = 0; i < 3; i++) {
        triangle[i] = shape->corners[corners[i]];
        triangle[i].starts_edge &= (corners[i] + 1) % shape->count == corners[(i + 1) % 3];
    }
    memcpy(shape->corners, triangle, sizeof triangle);
    shape->count = 3;
    draw_shape(stage, pattern, boundaries, false);
}

/* Around the first corner and around the second, which for a quad are all the ways that there are.
 * They take the first two of four ways. */
static void draw_fans(VertexStage *stage, BoundarySet boundaries) {
    const int32_t count = stage->primitive.count;
    for (int32_t hub = 0; hub < 2; hub++) {
        Figure part = {0};
        figure_suppose(stage, &part, CHOICE_DIAGONAL, 1U << hub);
        for (int32_t i = hub + 1; i < hub + count - 1; i++) {
            draw_triangle(stage, &part, boundaries, (const int32_t[]){hub, i, (i + 1) % count});
        }
    }
}

/* Its halves may overlap, and either may come first. That makes four ways. */
static void draw_folded_quad(VertexStage *stage, const Figure *pattern, BoundarySet boundaries) {
    static const struct {
        int32_t corners[3];
        uint32_t ways;
    } HALVES[] = {
        {{0, 1, 2}, 0x1}, {{0, 2, 3}, 0x3}, {{0, 1, 2}, 0x2},
        {{1, 2, 3}, 0x4}, {{1, 3, 0}, 0xc}, {{1, 2, 3}, 0x8},
    };
    for (size_t i = 0; i < sizeof HALVES / sizeof *HALVES; i++) {
        Figure half = *pattern;
        figure_suppose(stage, &half, CHOICE_DIAGONAL, HALVES[i].ways);
        draw_triangle(stage, &half, boundaries, HALVES[i].corners);
    }
}

/* A driver may split a polygon, and then clip and turn each triangle on its own. Or it may do
 * those for the whole, and split what is left. */
static void draw_split_or_whole(VertexStage *stage, BoundarySet boundaries) {
    shape_of_primitive(stage);
    const bool is_folded = stage->shape.count == 4 && shape_is_folded(&stage->shape);
    Figure whole = {0}, split = {0};
    figure_suppose(stage, &whole, is_folded ? CHOICE_SPLITS : CHOICE_DIAGONAL, is_folded ? 0 : 0xc);
    draw_shape(stage, &whole, boundaries | SIDE_BOUNDARIES, false);
    if (is_folded) {
        figure_suppose(stage, &split, CHOICE_SPLITS, 1);
        draw_folded_quad(stage, &split, boundaries);
    } else {
        draw_fans(stage, boundaries);
    }
}

/* Only where a polygon is filled can the viewport's bounds stand in for the sides. */
static BoundarySet boundaries_of_polygons(const VertexStage *stage) {
    const RawFace *faces = stage->rules.batch->state->polygons.faces;
    bool is_outlined = false;
    for (Face face = 0; face < FACE_COUNT; face++) {
        is_outlined |= !is_culled(stage, face) && faces[face].mode != POLYGON_FILLED;
    }
    return DEPTH_BOUNDARIES | GUARD_BOUNDARIES | USER_BOUNDARIES |
           (is_outlined ? SIDE_BOUNDARIES : 0);
}

void stage_polygon(VertexStage *stage) {
    const int32_t count = stage->primitive.count;
    const BoundarySet boundaries = boundaries_of_polygons(stage);
    const bool is_outlined = boundaries & SIDE_BOUNDARIES;
    BoundarySet all = boundaries, any = 0;
    stage->shape.shows_corners = is_outlined;
    shape_of_primitive(stage);
    for (int32_t i = 0; i < count; i++) {
        all &= stage->shape.corners[i].vertex->beyond;
        any |= stage->shape.corners[i].vertex->beyond & (boundaries | SIDE_BOUNDARIES);
    }
    if (all) {
        return;
    }
    /* An outline shows where a driver's diagonals were cut, however flat the polygon is. */
    const bool shows_split =
        any && count > 3 && (is_outlined || (shape_absorb_bend(stage) && count == 4));
    if (!shows_split && draw_shape(stage, &(Figure){0}, boundaries, count > 3)) {
        return;
    }
    if (count == 4 && !any && !faces_differ(stage) && !is_outlined) {
        draw_folded_quad(stage, &(Figure){0}, boundaries);
    } else {
        draw_split_or_whole(stage, boundaries);
    }
}
