#include "oracle/model/fragment.h"

#include "oracle/model/environment.h"
#include "oracle/model/sampling.h"

static ModelColor interpolate_color(const ModelPlanes *planes, Location at, int32_t slot) {
    ModelColor color;
    for (int i = 0; i < CHANNELS; i++) {
        color.c[i] = clamp_component(model_interpolate(planes, at, slot, i).value);
    }
    return color;
}

void model_texture_coordinates(const ModelPlanes *planes, Location at, int32_t slot,
                               ModelVarying strq[4]) {
    for (int component = 0; component < 4; component++) {
        strq[component] = model_interpolate(planes, at, slot, component);
    }
}

/* Section 3.8.15. A combiner may use any unit's texel, so all are sampled first. */
static ModelColor apply_textures(const DrawState *state, const ModelPlanes *planes, Location at,
                                 Fragment *fragment) {
    EnvSources sources;
    sources.arithmetic = own_env_arithmetic;
    for (int32_t i = 0; i < state->unit_count; i++) {
        ModelVarying strq[4];
        model_texture_coordinates(planes, at, state->units[i].slot, strq);
        sources.color[SOURCE_TEXTURE0 + i] = model_sample(&state->units[i].sampler, strq);
    }
    sources.color[SOURCE_PRIMARY] = sources.color[SOURCE_PREVIOUS] = fragment->primary;
    for (int32_t i = 0; i < state->unit_count; i++) {
        sources.color[SOURCE_CONSTANT] = color_from_state(state->units[i].env.color);
        fragment->after_unit[i] = model_environment(&state->units[i], i, &sources);
        sources.color[SOURCE_PREVIOUS] = fragment->after_unit[i];
    }
    return sources.color[SOURCE_PREVIOUS];
}

/* Section 3.9. */
static ModelColor color_sum(ModelColor color, ModelColor secondary) {
    for (int i = RED; i <= BLUE; i++) {
        color.c[i] = min_float(color.c[i] + secondary.c[i], 255.0f);
    }
    return color;
}

/* Equations 3.26 to 3.28. */
static float fog_factor(const Fog *fog, float z) {
    if (fog->mode == FOG_LINEAR) {
        return (fog->end - z) * (fog->end == fog->start ? 1 : 1 / (fog->end - fog->start));
    }
    const float e = fog->density * z;
    const float exponent = fog->mode == FOG_EXP2 ? e * e : e;
    return exp2_polynomial(clamp_float(exponent * -1.44269504f, -64, 0));
}

/* Section 3.10. */
ModelColor model_fog(const Fog *fog, ModelColor color, float coordinate) {
    const float z = fog->is_signed ? coordinate : fabsf(coordinate);
    const float factor = clamp_float(fog_factor(fog, z), 0, 1);
    for (int i = RED; i <= BLUE; i++) {
        color.c[i] = lerp(fog->color[i] * 255.0f, color.c[i], factor);
    }
    return color;
}

/* Sections 3.3.1, 3.4.2 and 3.5.3: whether a pixel's square meets an antialiased primitive. */
static bool meets_outline(AuxiliaryKind kind, const float v[4]) {
    if (kind == AUXILIARY_DISC) {
        const float x = max_float(fabsf(v[0]) - 0.5f, 0), y = max_float(fabsf(v[1]) - 0.5f, 0);
        return x * x + y * y < (v[2] - 0.5f) * (v[2] - 0.5f);
    }
    return kind != AUXILIARY_EDGES || (v[0] > GRAZING_COVERAGE && v[1] > GRAZING_COVERAGE &&
                                       v[2] > GRAZING_COVERAGE && v[3] > GRAZING_COVERAGE);
}

/* Section 3.11. */
static float antialiasing_coverage(AuxiliaryKind kind, const float v[4]) {
    if (kind == AUXILIARY_DISC) {
        return clamp_float(v[2] - sqrtf(v[0] * v[0] + v[1] * v[1]), 0, 1);
    }
    return clamp_float(v[0], 0, 1) * clamp_float(v[1], 0, 1) * clamp_float(v[2], 0, 1) *
           clamp_float(v[3], 0, 1);
}

static uint32_t rectangle_pixel(const Image *image, const float v[4]) {
    const int32_t x = (int32_t)clamp_float(v[0], 0, (float)(image->shape.width - 1));
    const int32_t y = (int32_t)clamp_float(v[1], 0, (float)(image->shape.height - 1));
    return image_row(image, y, 0)[x];
}

/* Sections 3.6.4 and 3.7. False for a bitmap's clear bit. */
static bool apply_pixel_rectangle(const Auxiliary *auxiliary, const float v[4],
                                  Fragment *fragment) {
    switch (auxiliary->kind) {
    case AUXILIARY_BITMAP:
        return rectangle_pixel(auxiliary->image, v) != 0;
    case AUXILIARY_COLOR:
        fragment->primary = color_from_pixel(rectangle_pixel(auxiliary->image, v));
        return true;
    case AUXILIARY_DEPTH:
    case AUXILIARY_COPY:
        fragment->depth = rectangle_pixel(auxiliary->image, v) >> DEPTH_SHIFT;
        fragment->stencil = (uint8_t)rectangle_pixel(auxiliary->image, v);
        return true;
    default:
        return true;
    }
}

bool model_shade(const DrawState *state, const ModelPlanes *planes, int32_t x, int32_t y,
                 Fragment *fragment) {
    const Location at = model_locate(planes, x, y);
    const float z = model_interpolate_linear(planes, at, SLOT_POSITION, 2);
    fragment->x = x;
    fragment->y = y;
    fragment->depth = (uint32_t)round_float(clamp_float(z, 0, DEPTH_MAX));
    fragment->primary = interpolate_color(planes, at, SLOT_COLOR);
    const AuxiliaryKind kind = state->auxiliary.kind;
    float auxiliary[4] = {0};
    for (int i = 0; i < 4 && kind != AUXILIARY_NONE; i++) {
        auxiliary[i] = model_interpolate_linear(planes, at, state->auxiliary.slot, i);
    }
    if (!stipple_draws(state, x, y) || !meets_outline(kind, auxiliary) ||
        !apply_pixel_rectangle(&state->auxiliary, auxiliary, fragment)) {
        return false;
    }
    ModelColor color = apply_textures(state, planes, at, fragment);
    if (state->color_sum) {
        color = color_sum(color, interpolate_color(planes, at, state->secondary_slot));
    }
    if (state->fog.mode != FOG_OFF) {
        const float coordinate = model_interpolate(planes, at, state->secondary_slot, 3).value;
        color = model_fog(&state->fog, color, coordinate);
    }
    if (kind == AUXILIARY_DISC || kind == AUXILIARY_EDGES) {
        color.c[ALPHA] *= antialiasing_coverage(kind, auxiliary);
    }
    fragment->color = color;
    return true;
}
