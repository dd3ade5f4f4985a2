#include "oracle/judge/vertex/projection.h"

#include <string.h>

void shape_of_primitive(VertexStage *stage) {
    const RawBatch *batch = stage->rules.batch;
    const SourcePrimitive *primitive = &stage->primitive;
    const bool has_flags =
        batch->mode == RAW_TRIANGLES || batch->mode == RAW_QUADS || batch->mode == RAW_POLYGON;
    RangedShape *shape = &stage->shape;
    shape->count = primitive->count;
    shape->made_count = 0;
    shape->optional = false;
    for (int32_t i = 0; i < primitive->count; i++) {
        const uint32_t index = primitive->vertices[i];
        shape->corners[i] =
            (RangedCorner){&stage->vertices[index],
                           !has_flags || raw_value(batch, ATTRIB_EDGE_FLAG, index)[0] != 0};
    }
    if (batch->mode == RAW_POLYGON) {
        shape->corners[0].starts_edge &= batch->begins;
        shape->corners[primitive->count - 1].starts_edge &= batch->ends;
    }
}

static void store(Figure *figure, Vec4 *vertex, int32_t slot, int index, Inexact value) {
    vertex[slot][index] = (float)value.value;
    figure->error[slot][index] =
        (float)max_double(figure->error[slot][index], min_double(value.error, BOUNDLESS));
}

static void store_vector(Figure *figure, Vec4 *vertex, int32_t slot, const InexactVector *value) {
    for (int i = 0; i < 4; i++) {
        store(figure, vertex, slot, i, value->at[i]);
    }
}

/* The rasterizers allow for the rounding of these two steps themselves. */
static Inexact window_coordinate(Inexact c, Inexact w, double low, double high) {
    const double half = (high - low) / 2, device = c.value / w.value;
    const double error = w.value > 2 * w.error
                             ? (c.error + fabs(device) * w.error) / (w.value - w.error)
                             : BOUNDLESS;
    return (Inexact){low + half + half * device, min_double(fabs(half) * error, GUARD_BAND)};
}

Figure figure_of_shape(VertexStage *stage, FigureKind kind, const Figure *pattern) {
    const RawState *state = stage->rules.batch->state;
    const Box box = state->viewport;
    const double ends[3][2] = {
        {box.x0, box.x1}, {box.y0, box.y1}, {state->depth_range[0], state->depth_range[1]}};
    Figure figure = *pattern;
    figure.kind = kind;
    figure.vertices = stage->figure_vertices;
    figure.vertex_count = stage->shape.count;
    figure.lit = state->lighting.enabled;
    figure.viewport = box;
    figure.optional |= stage->shape.optional;
    for (int32_t i = 0; i < figure.vertex_count; i++) {
        const RangedVertex *vertex = stage->shape.corners[i].vertex;
        const Inexact *clip = vertex->data[DATUM_CLIP].at;
        for (int axis = 0; axis < 3; axis++) {
            store(&figure, stage->slots[i], SLOT_POSITION, axis,
                  window_coordinate(clip[axis], clip[3], ends[axis][0], ends[axis][1]));
        }
        store(&figure, stage->slots[i], SLOT_POSITION, 3, clip[3]);
        stage->figure_vertices[i] = stage->slots[i];
        figure.clipped |= vertex->from != vertex->to;
    }
    return figure;
}

void shape_complete(VertexStage *stage, DatumSet wanted) {
    for (int32_t i = 0; i < stage->primitive.count; i++) {
        vertex_complete(&stage->rules, &stage->vertices[stage->primitive.vertices[i]], wanted);
    }
    for (int32_t i = 0; i < stage->shape.made_count; i++) {
        vertex_complete(&stage->rules, &stage->shape.made[i], wanted);
    }
}

/* Section 3.10: what is worked out at each vertex may be so before clipping, or after it. */
static Inexact fog_of(const VertexRules *rules, const RangedVertex *vertex) {
    const Inexact before = vertex->data[DATUM_FOG].at[0];
    if (!vertex->from) {
        return before;
    }
    const bool is_depth = !rules->fogs_vertices && before.value < 0;
    return is_depth ? before
                    : inexact_within(range_hull(inexact_range(before),
                                                inexact_range(vertex_fog(rules, vertex))));
}

static void furnish_vertex(const VertexStage *stage, Figure *figure, const RangedVertex *vertex,
                           Vec4 *slots) {
    const DrawState *state = &stage->states[stage->face];
    const SourcePrimitive *primitive = &stage->primitive;
    const RangedVertex *colored = stage->rules.batch->state->shades_flat
                                      ? &stage->vertices[primitive->vertices[primitive->provoking]]
                                      : vertex;
    const InexactVector *colors =
        &colored->data[DATUM_COLORS + 2 * colored_face(&stage->rules, stage->face)];
    store_vector(figure, slots, SLOT_COLOR, &colors[0]);
    if (state->color_sum || state->fog.mode != FOG_OFF) {
        InexactVector secondary = colors[1];
        secondary.at[3] = state->fog.mode != FOG_OFF ? fog_of(&stage->rules, vertex) : exactly(0);
        store_vector(figure, slots, state->secondary_slot, &secondary);
    }
    for (int32_t i = 0; i < state->unit_count; i++) {
        store_vector(figure, slots, state->units[i].slot, &vertex->data[DATUM_COORDINATES + i]);
    }
    if (figure->eye_slot) {
        store_vector(figure, slots, figure->eye_slot, &vertex->data[DATUM_EYE]);
    }
}

/* An error in w shifts the weights of equation 3.6 among the vertices. */
static void add_errors_of_weights(const VertexStage *stage, Figure *figure) {
    double share = 0;
    for (int32_t i = 0; i < figure->vertex_count; i++) {
        const Inexact w = stage->shape.corners[i].vertex->data[DATUM_CLIP].at[3];
        share = max_double(share, min_double(w.error / w.value, 1));
    }
    const int32_t slot_count = stage->states[stage->face].slot_count;
    for (int32_t slot = SLOT_COLOR; share > 0 && slot < slot_count; slot++) {
        Vec4 low = figure->vertices[0][slot], high = low;
        for (int32_t i = 1; i < figure->vertex_count; i++) {
            low = vec_min(low, figure->vertices[i][slot]);
            high = vec_max(high, figure->vertices[i][slot]);
        }
        figure->error[slot] += (high - low) * (float)(share / 2);
    }
}

/* Equation 3.5. */
static void remove_perspective(const DrawState *state, Vec4 *vertex) {
    vertex[SLOT_POSITION][3] = 1;
    for (int32_t i = 0; i < state->unit_count; i++) {
        Vec4 *strq = &vertex[state->units[i].slot];
        *strq = (*strq)[3] > 0 ? *strq / (*strq)[3] : *strq;
    }
}

void figure_furnish(VertexStage *stage, Figure *figure) {
    const DrawState *state = &stage->states[stage->face];
    shape_complete(stage, stage->rules.of_face[stage->face]);
    figure->eye_slot = stage->rules.fogs_radially ? state->auxiliary.slot : 0;
    for (int32_t i = 0; i < figure->vertex_count; i++) {
        memset(&stage->slots[i][SLOT_COLOR], 0, (size_t)(state->slot_count - 1) * sizeof(Vec4));
        furnish_vertex(stage, figure, stage->shape.corners[i].vertex, stage->slots[i]);
        if (state->unit_count > 0 && excuses(stage->leeway, DEVIATION_AFFINE_TEXTURING)) {
            remove_perspective(state, stage->slots[i]);
        }
    }
    add_errors_of_weights(stage, figure);
}

void figure_suppose(const VertexStage *stage, Figure *figure, PrimitiveChoice choice,
                    uint32_t way) {
    const uint32_t serial = stage->primitive.serial;
    Fingerprint print = fingerprint_add(FINGERPRINT_START, (float)(serial >> 16));
    print = fingerprint_add(fingerprint_add(print, (float)(serial & 0xffff)), (float)choice);
    /* Each of a quad's triangles has a face of its own, and each corner a size. */
    for (int32_t i = 0; choice >= CHOICE_FACE && i < figure->vertex_count; i++) {
        const Vec4 position = figure->vertices[i][SLOT_POSITION];
        print = fingerprint_add(fingerprint_add(print, position[0]), position[1]);
    }
    if (figure->condition_count < (int32_t)(sizeof figure->conditions / sizeof(Decision))) {
        figure->conditions[figure->condition_count++] =
            choice == CHOICE_DIAGONAL ? decision_among_four(print, way) : print | way;
    } else {
        figure->optional = true;
    }
}
