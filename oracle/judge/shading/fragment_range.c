#include "oracle/judge/shading/fragment_range.h"

#include "oracle/judge/range/transcendental.h"
#include "oracle/judge/shading/environment_range.h"
#include "oracle/judge/shading/sampling_range.h"

/* The error of a fog factor, whose exponential a driver may approximate. */
#define FOG_ERROR 0x1p-12

/* Equations 3.26 to 3.28. */
static double fog_factor(const Fog *fog, double c) {
    const double dc = fog->density * c;
    switch (fog->mode) {
    case FOG_EXP:
        return portable_exp(-dc);
    case FOG_EXP2:
        return portable_exp(-(dc * dc));
    default:
        return (fog->end - c) / ((double)fog->end - fog->start);
    }
}

/* c in those equations. EXP2 squares it, so there its magnitude serves. */
static Range fog_distance(const Fog *fog, Range coordinate, const Leeway *leeway) {
    const Range magnitude = range_abs(coordinate);
    if (!fog->is_signed || fog->mode == FOG_EXP2) {
        return magnitude;
    }
    return excuses(leeway, DEVIATION_ABSOLUTE_FOG_COORDINATE) ? magnitude : coordinate;
}

/* Runs to 255, and a driver may round it as it would a colour. */
static ColorRange fog_factor_range(const Fog *fog, const Interpolant *interpolant, WindowPoint at,
                                   const Leeway *leeway) {
    const Estimate coordinate =
        interpolant_estimate(interpolant, &interpolant->fog, &interpolant->one, at);
    if (coordinate.radius == INFINITY || (fog->mode == FOG_LINEAR && fog->end == fog->start)) {
        return color_anything();
    }
    const Range z = fog_distance(fog, range_around(coordinate.value, coordinate.radius), leeway);
    const Range factor = range_clamp(range_hull(range_around(fog_factor(fog, z.low), FOG_ERROR),
                                                range_around(fog_factor(fog, z.high), FOG_ERROR)),
                                     0, 1);
    return color_may_round(
        (ColorRange){splat((float)factor.low * 255), splat((float)factor.high * 255)});
}

/* Samples every unit, and returns the number of ways to take one texel from each. */
static int32_t sample_units(const DrawState *state, const Interpolant *interpolant, WindowPoint at,
                            const Leeway *leeway, ColorChoices texels[]) {
    int32_t combinations = 1;
    for (int32_t i = 0; i < state->unit_count; i++) {
        sample_choices(&state->units[i].sampler, interpolant, interpolant->coordinates[i], at,
                       leeway, &texels[i]);
        if (combinations * texels[i].count > 2 * MAX_CHOICES) {
            texels[i].color[0] = choices_hull(&texels[i]);
            texels[i].count = 1;
        }
        combinations *= texels[i].count;
    }
    return combinations;
}

static float overshoot_of(ColorRange color) {
    const Vec4 past = vec_max(vec_max(-color.low, color.high - 255.0f), splat(0));
    return (float)max_double(max_double(past[RED], past[GREEN]),
                             max_double(past[BLUE], past[ALPHA]));
}

static ColorRange apply_textures(const DrawState *state, ColorRange primary,
                                 const ColorChoices texels[], int32_t combination) {
    SourceRanges sources;
    sources.overshoot = overshoot_of(primary);
    for (int32_t i = 0; i < state->unit_count; i++) {
        sources.color[SOURCE_TEXTURE0 + i] = texels[i].color[combination % texels[i].count];
        combination /= texels[i].count;
    }
    sources.color[SOURCE_PRIMARY] = sources.color[SOURCE_PREVIOUS] = primary;
    for (int32_t i = 0; i < state->unit_count; i++) {
        sources.color[SOURCE_PREVIOUS] = environment_range(&state->units[i], i, &sources);
    }
    return sources.color[SOURCE_PREVIOUS];
}

static ColorRange color_at(const Interpolant *interpolant, const ColorInterpolant *color,
                           WindowPoint at, const Leeway *leeway) {
    const ColorRange unclamped = interpolant_color(interpolant, color, at);
    const ColorRange clamped = color_may_round(color_clamp(unclamped));
    const bool overshoots = interpolant->of_line && excuses(leeway, DEVIATION_UNCLAMPED_LINE_COLOR);
    return overshoots ? color_hull(clamped, unclamped) : clamped;
}

static ColorRange sum_and_fog(const DrawState *state, const Interpolant *interpolant,
                              WindowPoint at, const Leeway *leeway, ColorRange color) {
    if (state->color_sum) {
        const ColorRange sum =
            color_add(color, color_at(interpolant, &interpolant->secondary, at, leeway));
        color = color_clamp(sum);
        color = excuses(leeway, DEVIATION_UNCLAMPED_COLOR_SUM) ? color_hull(color, sum) : color;
    }
    if (state->fog.mode != FOG_OFF) {
        const float *c = state->fog.color;
        const ColorRange fog = color_of_state((const float[]){c[RED], c[GREEN], c[BLUE], 0});
        const ColorRange factor = fog_factor_range(&state->fog, interpolant, at, leeway);
        color = color_join(color_lerp(fog, color, factor), color);
    }
    return color;
}

void shade_choices(const DrawState *state, const Interpolant *interpolant, WindowPoint at,
                   const Leeway *leeway, ColorChoices *colors) {
    const ColorRange primary = color_at(interpolant, &interpolant->primary, at, leeway);
    ColorChoices texels[MAX_TEXTURE_UNITS];
    const int32_t combinations = sample_units(state, interpolant, at, leeway, texels);
    for (int32_t i = 0; i < combinations; i++) {
        const ColorRange textured = apply_textures(state, primary, texels, i);
        choices_add(colors, color_clamp(sum_and_fog(state, interpolant, at, leeway, textured)));
    }
}
