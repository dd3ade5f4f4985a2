#include "oracle/imitator/driver_fragment.h"

#include <string.h>

#include "oracle/imitator/driver_sampling.h"
#include "oracle/model/blending.h"
#include "oracle/model/environment.h"
#include "oracle/model/per_fragment.h"

static float weighted_sum(float a, float b, float weight) {
    return a * (1 - weight) + b * weight;
}

static float add_signed(float a, float b) {
    return a + (b - 0.5f);
}

static ModelColor apply_textures(const DrawState *state, const DriverPlanes *planes, int32_t x,
                                 int32_t y) {
    const bool sums = planes->profile->choice[TRAIT_ENVIRONMENT_LERP] == MIX_WEIGHTED_SUM;
    EnvSources sources = {.arithmetic = {1, sums ? weighted_sum : lerp, add_signed}};
    const Vec4 primary = driver_interpolate(planes, SLOT_COLOR, x, y);
    for (int i = 0; i < CHANNELS; i++) {
        sources.color[SOURCE_PRIMARY].c[i] = clamp_float(primary[i], 0, 1);
    }
    for (int32_t i = 0; i < state->unit_count; i++) {
        sources.color[SOURCE_TEXTURE0 + i] = driver_sample(planes, &state->units[i], x, y);
    }
    sources.color[SOURCE_PREVIOUS] = sources.color[SOURCE_PRIMARY];
    for (int32_t i = 0; i < state->unit_count; i++) {
        memcpy(sources.color[SOURCE_CONSTANT].c, state->units[i].env.color, sizeof(ModelColor));
        sources.color[SOURCE_PREVIOUS] = model_environment(&state->units[i], i, &sources);
    }
    return sources.color[SOURCE_PREVIOUS];
}

/* From 0 to 255. */
static ModelColor sum_and_fog(const DrawState *state, const DriverPlanes *planes, int32_t x,
                              int32_t y, ModelColor color) {
    if (!state->color_sum && state->fog.mode == FOG_OFF) {
        return color_from_state(color.c);
    }
    const Vec4 secondary = driver_interpolate(planes, state->secondary_slot, x, y);
    for (int i = RED; i <= BLUE && state->color_sum; i++) {
        color.c[i] = clamp_float(color.c[i] + secondary[i], 0, 1);
    }
    color = color_from_state(color.c);
    return state->fog.mode == FOG_OFF ? color : model_fog(&state->fog, color, secondary[3]);
}

static ModelColor round_color(ModelColor color) {
    for (int i = 0; i < CHANNELS; i++) {
        color.c[i] = round_component(color.c[i]);
    }
    return color;
}

static float product(int rounding, float component, float factor) {
    if (rounding == PRODUCTS_UNROUNDED) {
        return component * factor;
    }
    const int32_t t = round_float(component * (factor * 255));
    const int32_t whole =
        rounding == PRODUCTS_SHIFTED ? (t + (t >> 8) + 128) >> 8 : (t + 127) / 255;
    return (float)whole;
}

static uint32_t blend_pixel(const Profile *profile, const Blend *blend, ModelColor source,
                            uint32_t stored) {
    BlendInputs in = {source, color_from_pixel(stored), color_from_state(blend->constant)};
    if (profile->choice[TRAIT_BLEND_SOURCE] == SOURCE_ROUNDED) {
        in.source = round_color(in.source);
        in.constant = round_color(in.constant);
    }
    const int rounding = profile->choice[TRAIT_BLEND_PRODUCTS];
    uint32_t pixel = 0;
    for (int i = 0; i < CHANNELS; i++) {
        const BlendRule rule = blend_rule(blend, i);
        const float s = in.source.c[i], d = in.destination.c[i];
        const float value = model_blend_equation(
            rule.equation, s, d, product(rounding, s, model_blend_factor(rule.source, &in, i)),
            product(rounding, d, model_blend_factor(rule.destination, &in, i)));
        pixel |= (uint32_t)round_component(value) << 8 * i;
    }
    return pixel;
}

static bool passes_alpha_test(const Profile *profile, AlphaTest test, float alpha) {
    if (profile->choice[TRAIT_ALPHA_TEST] == ALPHA_ROUNDED) {
        return passes(test.func, round_component(alpha * 255), test.reference);
    }
    /* Ranks stand in for the two values. */
    return passes(test.func, alpha > test.unrounded_reference, alpha < test.unrounded_reference);
}

void driver_draw_fragment(const DrawState *state, const DriverPlanes *planes, int32_t x,
                          int32_t y) {
    const ModelColor textured = apply_textures(state, planes, x, y);
    if (!passes_alpha_test(planes->profile, state->alpha, textured.c[ALPHA])) {
        return;
    }
    const Fragment fragment = {x, y, sum_and_fog(state, planes, x, y, textured),
                               .depth = depth_to_fixed(driver_depth(planes, x, y))};
    const Fate fate = model_test_stencil_and_depth(state, &fragment);
    model_record_fate(state, &fragment, fate);
    for (int i = 0; i < MAX_COLOR_BUFFERS && fate == PASSES_ALL_TESTS; i++) {
        const Attachment buffer = state->target.color[i];
        if (buffer.image) {
            model_write_color(state, buffer, &fragment,
                              blend_pixel(planes->profile, &state->blend, fragment.color,
                                          pixel_under(&fragment, buffer)));
        }
    }
}
