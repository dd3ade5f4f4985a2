#include "oracle/judge/vertex/facing.h"

#include <string.h>

#include "oracle/judge/vertex/bend.h"
#include "oracle/judge/vertex/projection.h"
#include "oracle/judge/vertex/strokes.h"

/* A polygon with more corners that is not convex is left unjudged. */
enum { MAX_SPLIT_CORNERS = 12 };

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
        stage->take(stage, &stage->states[face], &polygon);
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

/* Returns false, having drawn nothing, if it is not convex and `may_refuse`. */
static bool draw_shape(VertexStage *stage, const Figure *pattern, BoundarySet boundaries,
                       bool may_refuse) {
    if (!shape_clip(&stage->volume, &stage->rules, &stage->shape, boundaries)) {
        return true;
    }
    const Figure polygon = figure_of_shape(stage, FIGURE_POLYGON, pattern);
    const Silhouette silhouette = silhouette_of_polygon(&polygon, stage->leeway, stage->edges);
    if (may_refuse && silhouette_is_concave(&silhouette)) {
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
 */
static void draw_fans(VertexStage *stage, const Figure *pattern, BoundarySet boundaries) {
    const int32_t count = stage->primitive.count;
    for (int32_t hub = 0; hub < 2; hub++) {
        Figure part = *pattern;
        figure_suppose(stage, &part, CHOICE_DIAGONAL, hub);
        for (int32_t n = 1; n < count - 1; n++) {
            const int32_t i = hub ? count - n : n;
            draw_triangle(stage, &part, boundaries, (const int32_t[]){hub, i, (i + 1) % count});
        }
    }
}

/* Its halves may overlap, and either may come first. */
static void draw_folded_quad(VertexStage *stage, const Figure *pattern, BoundarySet boundaries) {
    for (int32_t hub = 0; hub < 2; hub++) {
        for (int32_t turn = 0; turn < 3; turn++) {
            Figure half = *pattern;
            figure_suppose(stage, &half, CHOICE_DIAGONAL, hub);
            if (turn != 1) {
                figure_suppose(stage, &half, CHOICE_ORDER, turn == 2);
            }
            const int32_t i = hub + 1 + turn % 2;
            draw_triangle(stage, &half, boundaries, (const int32_t[]){hub, i, (i + 1) % 4});
        }
    }
}

static void draw_every_triangle(VertexStage *stage, const Figure *pattern, BoundarySet boundaries) {
    Figure part = *pattern;
    part.optional = true;
    const int32_t count = stage->primitive.count;
    for (int32_t i = 0; i < count; i++) {
        for (int32_t j = i + 1; j < count; j++) {
            for (int32_t k = j + 1; k < count; k++) {
                draw_triangle(stage, &part, boundaries, (const int32_t[]){i, j, k});
            }
        }
    }
}

/* A driver may split a polygon and clip the triangles, or clip it whole and split what is left.
 * Returns as draw_shape() does. */
static bool draw_split_or_whole(VertexStage *stage, BoundarySet boundaries, bool may_refuse) {
    Figure whole = {0}, split = {0};
    figure_suppose(stage, &whole, CHOICE_SPLITS, false);
    figure_suppose(stage, &split, CHOICE_SPLITS, true);
    shape_of_primitive(stage);
    const bool is_folded = stage->shape.count == 4 && shape_is_folded(&stage->shape);
    if (!draw_shape(stage, &whole, boundaries | SIDE_BOUNDARIES, may_refuse)) {
        return false;
    }
    (is_folded ? draw_folded_quad : draw_fans)(stage, &split, boundaries);
    return true;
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
    BoundarySet all = boundaries, any = 0;
    shape_of_primitive(stage);
    for (int32_t i = 0; i < count; i++) {
        all &= stage->shape.corners[i].vertex->beyond;
        any |= stage->shape.corners[i].vertex->beyond & boundaries;
    }
    if (all) {
        return;
    }
    /* An outline shows where a driver's diagonals were cut, however flat the polygon is. */
    const bool is_outlined = boundaries & SIDE_BOUNDARIES;
    const bool shows_split =
        any && count > 3 && (is_outlined || (shape_absorb_bend(stage) && count == 4));
    const bool may_refuse = count > 3 && count <= MAX_SPLIT_CORNERS;
    if (!(shows_split ? draw_split_or_whole(stage, boundaries, may_refuse)
                      : draw_shape(stage, &(Figure){0}, boundaries, may_refuse))) {
        (count == 4 ? draw_folded_quad : draw_every_triangle)(stage, &(Figure){0}, boundaries);
    }
}
