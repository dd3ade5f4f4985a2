#include "oracle/judge/vertex/vertex_range.h"

#include "oracle/judge/shading/fog_range.h"

enum { COLORS_OF_A_FACE = 3 << DATUM_COLORS };

static void choose_fog(VertexRules *rules) {
    const bool fogs = rules->batch->fragments[FACE_FRONT]->fog.mode != FOG_OFF;
    rules->fogs_vertices = fogs && habit_of(rules->leeway, HABIT_FOG) == FOGS_VERTICES;
    rules->fogs_radially = fogs && !rules->fogs_vertices &&
                           !rules->batch->state->fogs_by_coordinate &&
                           habit_of(rules->leeway, HABIT_FOG_DISTANCE) == DISTANCE_RADIAL;
}

void vertex_rules_init(VertexRules *rules, const RawBatch *batch, const Leeway *leeway) {
    const DrawState *fragments = batch->fragments[FACE_FRONT];
    const InexactMatrix projection = inexact_matrix(&batch->state->projection);
    rules->batch = batch;
    rules->leeway = leeway;
    rules->modelview = inexact_matrix(&batch->state->modelview);
    rules->to_clip = inexact_product(&projection, &rules->modelview);
    rules->is_ready = false;
    choose_fog(rules);
    const DatumSet common =
        ((1U << fragments->unit_count) - 1) << DATUM_COORDINATES |
        (fragments->fog.mode != FOG_OFF ? 1U << DATUM_FOG | 1U << DATUM_EYE : 0);
    for (Face face = 0; face < FACE_COUNT; face++) {
        rules->of_face[face] = common | (DatumSet)COLORS_OF_A_FACE << 2 * colored_face(rules, face);
    }
}

static void make_ready(VertexRules *rules) {
    const RawState *state = rules->batch->state;
    rules->coordinates_use_normal = rules->coordinates_use_eye = false;
    for (int32_t unit = 0; unit < rules->batch->fragments[FACE_FRONT]->unit_count; unit++) {
        coordinate_source_init(&rules->sources[unit], &state->units[unit]);
        for (int i = 0; i < 4; i++) {
            rules->coordinates_use_normal |= generation_uses_normal(state->units[unit].modes[i]);
            rules->coordinates_use_eye |= state->units[unit].modes[i] != GENERATES_NOTHING;
        }
    }
    for (int32_t i = 0; state->lighting.enabled && i < state->lighting.light_count; i++) {
        rules->lamps[i] = lamp_of(&state->lighting.lights[i]);
    }
    if (state->lighting.enabled || rules->coordinates_use_normal) {
        rules->normals = normal_rule(state, &rules->modelview, rules->leeway);
    }
    rules->is_ready = true;
}

static Vec4 given(const VertexRules *rules, const RangedVertex *vertex, Attribute attribute) {
    return raw_value(rules->batch, attribute, vertex->index);
}

static inline InexactVector input(const VertexRules *rules, const RangedVertex *vertex,
                                  Attribute attribute) {
    InexactVector value = exact_vector(given(rules, vertex, attribute));
    for (int i = 0; attribute <= ATTRIB_TEXCOORD0 && i < 4; i++) {
        value.at[i].error = STEP_ERROR * rules->batch->state->evaluated[attribute][i];
    }
    return value;
}

void vertex_place(const VertexRules *rules, uint32_t index, RangedVertex *vertex) {
    vertex->index = index;
    const InexactVector object = input(rules, vertex, ATTRIB_POSITION);
    vertex->from = vertex->to = NULL;
    vertex->known = 1U << DATUM_CLIP;
    vertex->data[DATUM_CLIP] = transformed(&rules->to_clip, &object);
}

static void find_eye(const VertexRules *rules, RangedVertex *vertex) {
    if (!(vertex->known >> DATUM_EYE & 1)) {
        const InexactVector object = input(rules, vertex, ATTRIB_POSITION);
        vertex->data[DATUM_EYE] = transformed(&rules->modelview, &object);
        vertex->known |= 1U << DATUM_EYE;
    }
}

/* An evaluator's normal is undefined where the surface has no tangent plane. */
static InexactVector normal_of(const VertexRules *rules, const RangedVertex *vertex) {
    const InexactVector position = input(rules, vertex, ATTRIB_POSITION);
    InexactVector normal = input(rules, vertex, ATTRIB_NORMAL);
    if (rules->batch->state->evaluated[ATTRIB_NORMAL][0] > 0 &&
        inexact_length(&normal).value == 0) {
        normal = inexact_unit(&normal);
    }
    return eye_normal(&rules->normals, normal, &position);
}

static Attribute source_of(const RawLighting *lighting, Face face, MaterialTerm term) {
    const Attribute own = material_attribute(face, term);
    return lighting->tracked >> own & 1 ? ATTRIB_COLOR : own;
}

LitSurface vertex_surface(VertexRules *rules, const RangedVertex *vertex, Face face) {
    const RawLighting *lighting = &rules->batch->state->lighting;
    if (!rules->is_ready) {
        make_ready(rules);
    }
    const InexactVector *eye = &vertex->data[DATUM_EYE];
    const bool is_undivided =
        eye->at[3].value != 1 && excuses(rules->leeway, DEVIATION_UNDIVIDED_EYE_POSITION);
    LitSurface surface = {
        .point = is_undivided ? *eye : inexact_point(eye),
        .normal = normal_of(rules, vertex),
        .local_viewer = lighting->local_viewer,
        .leeway = rules->leeway,
    };
    for (int i = 0; face == FACE_BACK && i < 3; i++) {
        surface.normal.at[i] = inexact_negate(surface.normal.at[i]);
    }
    for (MaterialTerm term = 0; term < MATERIAL_TERMS; term++) {
        surface.material[term] = given(rules, vertex, source_of(lighting, face, term));
    }
    return surface;
}

/* Section 2.14.6. */
static void clamp_color(const Leeway *leeway, InexactVector *color) {
    for (int c = 0; c < 4; c++) {
        const Range range = inexact_range(color->at[c]);
        if (!(range.low >= 0 && range.high <= 1)) {
            const double limit = excuses(leeway, DEVIATION_UNCLAMPED_ES_COLORS) ? BOUNDLESS : 0;
            color->at[c] = inexact_clamp(color->at[c], -limit, 1 + limit);
        }
    }
}

/* Mesa works out only the red of a back product, and finds the rest where the front's was left. */
static bool garbles_back(const VertexRules *rules, const RangedVertex *vertex) {
    const RawLighting *lighting = &rules->batch->state->lighting;
    const AttributeSet varying = rules->batch->varying | 1U << ATTRIB_COLOR;
    bool differs = false;
    for (MaterialTerm term = MATERIAL_AMBIENT; term <= MATERIAL_SPECULAR; term++) {
        const Attribute front = source_of(lighting, FACE_FRONT, term);
        const Attribute back = source_of(lighting, FACE_BACK, term);
        const Vec4 change = given(rules, vertex, back) - given(rules, vertex, front);
        differs |= change[1] != 0 || change[2] != 0 || (varying >> back & ~varying >> front & 1);
    }
    return differs && excuses(rules->leeway, DEVIATION_GARBLED_BACK_MATERIAL);
}

static void find_colors(VertexRules *rules, RangedVertex *vertex, Face face) {
    const RawLighting *lighting = &rules->batch->state->lighting;
    InexactVector *colors = &vertex->data[DATUM_COLORS + 2 * face];
    if (lighting->enabled) {
        find_eye(rules, vertex);
        const LitSurface surface = vertex_surface(rules, vertex, face);
        lit_colors(lighting, rules->lamps, &surface, colors);
        if (face == FACE_BACK && garbles_back(rules, vertex)) {
            for (int i = 0; i <= lighting->separate_specular; i++) {
                colors[i].at[1] = colors[i].at[2] = (Inexact){0, BOUNDLESS};
            }
        }
    } else {
        const bool sums = rules->batch->fragments[FACE_FRONT]->color_sum;
        colors[0] = input(rules, vertex, ATTRIB_COLOR);
        colors[1] = exact_vector(sums ? given(rules, vertex, ATTRIB_SECONDARY_COLOR) : (Vec4){0});
    }
    clamp_color(rules->leeway, &colors[0]);
    clamp_color(rules->leeway, &colors[1]);
}

/* c in section 3.10. An eye z keeps its sign, which each fragment drops. */
static Inexact fog_coordinate(const VertexRules *rules, const RangedVertex *vertex) {
    const InexactVector *eye = &vertex->data[DATUM_EYE];
    if (rules->batch->state->fogs_by_coordinate) {
        return vertex->data[DATUM_FOG].at[1];
    }
    if (habit_of(rules->leeway, HABIT_FOG_DISTANCE) != DISTANCE_BY_DEPTH && !rules->fogs_radially) {
        const InexactVector point = inexact_point(eye);
        return inexact_length(&point);
    }
    const bool folds = eye->at[2].value > 0 && excuses(rules->leeway, DEVIATION_FOG_BEHIND_THE_EYE);
    return folds ? inexact_negate(eye->at[2]) : eye->at[2];
}

Inexact vertex_fog(const VertexRules *rules, const RangedVertex *vertex) {
    const Inexact c = fog_coordinate(rules, vertex);
    const Fog *fog = &rules->batch->fragments[FACE_FRONT]->fog;
    return rules->fogs_vertices ? inexact_within(fog_factors(fog, inexact_range(c), rules->leeway))
                                : c;
}

static void find_fog(const VertexRules *rules, RangedVertex *vertex) {
    InexactVector *fog = &vertex->data[DATUM_FOG];
    const bool is_given = rules->batch->state->fogs_by_coordinate;
    *fog = exact_vector((Vec4){0, is_given ? given(rules, vertex, ATTRIB_FOG_COORD)[0] : 0});
    fog->at[0] = vertex_fog(rules, vertex);
}

static void find_coordinates(VertexRules *rules, RangedVertex *vertex) {
    if (!rules->is_ready) {
        make_ready(rules);
    }
    if (rules->coordinates_use_eye) {
        find_eye(rules, vertex);
    }
    const InexactVector object = input(rules, vertex, ATTRIB_POSITION);
    const InexactVector normal =
        rules->coordinates_use_normal ? normal_of(rules, vertex) : (InexactVector){0};
    for (int32_t unit = 0; unit < rules->batch->fragments[FACE_FRONT]->unit_count; unit++) {
        const CoordinateSource *source = &rules->sources[unit];
        vertex->data[DATUM_COORDINATES + unit] =
            or_anything(texture_coordinates(source, input(rules, vertex, source->unit->attribute),
                                            &object, &vertex->data[DATUM_EYE], &normal));
    }
}

/* A driver may go from either end, so the far one's size counts in the rounding. */
static Inexact part_way(Inexact a, Inexact b, Inexact t) {
    const double own = a.value == b.value ? 0 : (STEP_ERROR + t.error) * fabs(b.value - a.value);
    return (Inexact){a.value + (b.value - a.value) * t.value,
                     a.error * (1 - t.value) + b.error * t.value + own};
}

static void interpolate(RangedVertex *vertex, DatumSet missing) {
    for (DatumSet rest = missing; rest; rest &= rest - 1) {
        const int datum = __builtin_ctz(rest);
        /* A slide along an edge moves no later cut, so positions do not take that error. */
        const Inexact t = datum > DATUM_EYE ? vertex->t : exactly(vertex->t.value);
        for (int i = 0; i < 4; i++) {
            vertex->data[datum].at[i] =
                part_way(vertex->from->data[datum].at[i], vertex->to->data[datum].at[i], t);
        }
    }
}

static void work_out(VertexRules *rules, RangedVertex *vertex, DatumSet missing) {
    if (missing >> DATUM_EYE & 1) {
        find_eye(rules, vertex);
    }
    if (missing >> DATUM_FOG & 1) {
        find_fog(rules, vertex);
    }
    for (Face face = 0; face < FACE_COUNT; face++) {
        if (missing >> 2 * face & COLORS_OF_A_FACE) {
            find_colors(rules, vertex, face);
        }
    }
    if (missing >> DATUM_COORDINATES) {
        find_coordinates(rules, vertex);
    }
}

void vertex_complete(VertexRules *rules, RangedVertex *vertex, DatumSet wanted) {
    const DatumSet missing = wanted & ~vertex->known;
    if (vertex->from) {
        interpolate(vertex, missing);
    } else if (missing) {
        work_out(rules, vertex, missing);
    }
    vertex->known |= missing;
}
