#include "oracle/judge/vertex/assembly.h"

#include "base/growable.h"
#include "oracle/judge/vertex/facing.h"
#include "oracle/judge/vertex/strokes.h"

/* In pixels: how far past its size snapping and the rasterization rules may take a figure. */
#define RASTER_MARGIN 3.0

/* How a mode takes its vertices (section 2.6.1 and table 2.12). Offsets count from a primitive's
 * first place in the order. */
typedef struct AssemblyRule {
    int32_t count, step;
    uint32_t offsets[2][4]; /* for even and for odd primitives */
    int32_t provoking;
    bool has_hub; /* the first vertex is always the batch's first */
} AssemblyRule;

static const AssemblyRule RULES[] = {
    [RAW_POINTS] = {1, 1, {{0}, {0}}, 0},
    [RAW_LINES] = {2, 2, {{0, 1}, {0, 1}}, 1},
    [RAW_LINE_LOOP] = {2, 1, {{0, 1}, {0, 1}}, 1},
    [RAW_LINE_STRIP] = {2, 1, {{0, 1}, {0, 1}}, 1},
    [RAW_TRIANGLES] = {3, 3, {{0, 1, 2}, {0, 1, 2}}, 2},
    [RAW_TRIANGLE_STRIP] = {3, 1, {{0, 1, 2}, {1, 0, 2}}, 2},
    [RAW_TRIANGLE_FAN] = {3, 1, {{0, 1, 2}, {0, 1, 2}}, 2, .has_hub = true},
    [RAW_QUADS] = {4, 4, {{0, 1, 2, 3}, {0, 1, 2, 3}}, 3},
    [RAW_QUAD_STRIP] = {4, 2, {{0, 1, 3, 2}, {0, 1, 3, 2}}, 2},
};

static void free_corners(VertexStage *stage) {
    free(stage->shape.corners);
    free(stage->shape.spare);
    free(stage->shape.made);
    free(stage->edges);
    free(stage->slots);
    free(stage->figure_vertices);
}

void vertex_stage_free(VertexStage *stage) {
    free_corners(stage);
    free(stage->vertices);
}

/* A boundary adds at most one corner to a convex polygon. */
static bool make_room_for_corners(VertexStage *stage, int32_t count) {
    RangedShape *shape = &stage->shape;
    if (count <= stage->most_corners) {
        return true;
    }
    free_corners(stage);
    shape->capacity = 2 * count + BOUNDARY_COUNT;
    shape->made_capacity = 4 * (count + BOUNDARY_COUNT);
    shape->corners = calloc((size_t)shape->capacity, sizeof *shape->corners);
    shape->spare = calloc((size_t)shape->capacity, sizeof *shape->spare);
    shape->made = malloc((size_t)shape->made_capacity * sizeof *shape->made);
    stage->slots = calloc((size_t)shape->capacity, sizeof *stage->slots);
    stage->figure_vertices = calloc((size_t)shape->capacity, sizeof *stage->figure_vertices);
    stage->edges = calloc((size_t)shape->capacity, sizeof *stage->edges);
    const bool fine = stage->edges && shape->corners && shape->spare && shape->made &&
                      stage->slots && stage->figure_vertices;
    stage->most_corners = fine ? count : 0;
    return fine;
}

static bool make_room(VertexStage *stage, const RawBatch *batch) {
    RangedVertex *vertices = grow(stage->vertices, &stage->vertex_capacity,
                                  (size_t)batch->vertex_count, sizeof *vertices);
    stage->vertices = vertices ? vertices : stage->vertices;
    const bool is_long = batch->mode == RAW_POLYGON && batch->count > 4;
    return vertices && make_room_for_corners(stage, is_long ? batch->count : 4);
}

/* Linear fog from 1 to 0 has its coordinate as its factor. */
static void adopt_state(VertexStage *stage, Face face) {
    DrawState *state = &stage->states[face];
    *state = *stage->rules.batch->fragments[face];
    if (stage->rules.fogs_vertices) {
        state->fog.mode = FOG_LINEAR;
        state->fog.is_signed = true;
        state->fog.start = 1;
        state->fog.end = 0;
    }
    if (stage->rules.fogs_radially) {
        state->slot_count = state->auxiliary.slot + 1;
    }
}

/* How far from its vertices a primitive may draw. A stipple counts every line. */
static double reach_of(const VertexStage *stage, RawPolygonMode mode) {
    const RawBatch *batch = stage->rules.batch;
    if (mode == POLYGON_AS_LINES) {
        return batch->state->lines.stipple_repeat ? BOUNDLESS : batch->state->lines.width;
    }
    return mode == POLYGON_AS_POINTS ? greatest_point_size(batch) : 0;
}

static void place_vertices(VertexStage *stage, Box wanted) {
    const RawBatch *batch = stage->rules.batch;
    const RawFace *faces = batch->state->polygons.faces;
    const double reach =
        RASTER_MARGIN + stage->leeway->habits.imprecision[PRECISION_POSITIONS] +
        (batch->mode >= RAW_TRIANGLES
             ? max_double(reach_of(stage, faces[0].mode), reach_of(stage, faces[1].mode))
             : reach_of(stage, batch->mode == RAW_POINTS ? POLYGON_AS_POINTS : POLYGON_AS_LINES));
    const Range window[2] = {range_widen((Range){wanted.x0, wanted.x1}, reach),
                             range_widen((Range){wanted.y0, wanted.y1}, reach)};
    clip_volume_init(&stage->volume, &stage->rules, window, stage->lifted);
    for (int32_t i = 0; i < batch->vertex_count; i++) {
        vertex_place(&stage->rules, (uint32_t)i, &stage->vertices[i]);
        vertex_locate(&stage->volume, &stage->rules, &stage->vertices[i]);
    }
}

static void draw_primitive(VertexStage *stage, const uint32_t *vertices, int32_t count,
                           int32_t provoking) {
    BoundarySet beyond = WANTED_BOUNDARIES;
    for (int32_t i = 0; i < count; i++) {
        beyond &= stage->vertices[vertices[i]].beyond;
    }
    stage->primitive = (SourcePrimitive){stage->primitive.serial + 1, vertices, count, provoking};
    stage->face = FACE_FRONT;
    stage->shape.overflowed = stage->shape.shows_corners = false;
    if (!beyond) {
        (count == 1 ? stage_point : count == 2 ? stage_line : stage_polygon)(stage);
    }
    if (stage->shape.overflowed) {
        stage->unjudged = "a polygon that is not convex";
    }
}

static void assemble(VertexStage *stage, const RawBatch *batch) {
    const bool splits = batch->fills_grid && excuses(stage->leeway, DEVIATION_MESH_AS_TRIANGLES);
    const AssemblyRule *rule = &RULES[splits ? RAW_TRIANGLE_STRIP : batch->mode];
    for (int32_t first = 0, odd = 0; first + rule->count <= batch->count;
         first += rule->step, odd ^= 1) {
        uint32_t vertices[4];
        for (int32_t i = 0; i < rule->count; i++) {
            vertices[i] =
                batch->order[i == 0 && rule->has_hub ? 0 : (uint32_t)first + rule->offsets[odd][i]];
        }
        if (batch->mode == RAW_LINES) {
            stage->stipple_start = COUNTER_RESTARTS;
        }
        draw_primitive(stage, vertices, rule->count, rule->provoking);
    }
    if (batch->mode == RAW_LINE_LOOP && batch->count > 1) {
        draw_primitive(stage, (const uint32_t[]){batch->order[batch->count - 1], batch->order[0]},
                       2, 1);
    }
}

bool vertex_stage_run(VertexStage *stage, const RawBatch *batch, Box wanted) {
    stage->unjudged = NULL;
    if (!make_room(stage, batch)) {
        return false;
    }
    vertex_rules_init(&stage->rules, batch, stage->leeway);
    adopt_state(stage, FACE_FRONT);
    adopt_state(stage, FACE_BACK);
    place_vertices(stage, wanted);
    if (batch->begins) {
        stage->stipple_start = COUNTER_RESTARTS;
    }
    if (batch->mode != RAW_POLYGON) {
        assemble(stage, batch);
    } else if (batch->count >= 3) {
        draw_primitive(stage, batch->order, batch->count, 0);
    }
    stage->primitive.vertices = NULL;
    return true;
}
