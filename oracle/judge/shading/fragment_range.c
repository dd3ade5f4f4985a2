#include "oracle/judge/shading/fragment_range.h"

#include "oracle/judge/shading/environment_range.h"
#include "oracle/judge/shading/fog_range.h"
#include "oracle/judge/shading/sampling_range.h"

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

static ColorRange apply_textures(const DrawState *state, ColorRange primary,
                                 const ColorChoices texels[], int32_t combination,
                                 const Leeway *leeway) {
    SourceRanges sources;
    sources.leeway = leeway;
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

/* A store that truncates, or a finer alpha test, shows that vertex colours are not rounded first.
 */
static ColorRange carried_vertex_color(const DrawState *state, ColorRange color,
                                       const Leeway *leeway) {
    const ColorRange result =
        truncates_to_bytes(leeway, HABIT_STORE) ? color : carried(leeway, color);
    const bool is_tested = state->alpha.func != COMPARE_ALWAYS;
    return is_tested && habit_of(leeway, HABIT_ALPHA_TEST) == TESTS_FINER
               ? color_join(result, color)
               : result;
}

static ColorRange color_at(const DrawState *state, const Interpolant *interpolant,
                           const ColorInterpolant *color, WindowPoint at, const Leeway *leeway) {
    const ColorRange unclamped = interpolant_color(interpolant, color, at);
    const ColorRange ideal = color_clamp(unclamped);
    ColorRange result = or_imprecise(leeway, PRECISION_VERTEX_COLORS,
                                     carried_vertex_color(state, ideal, leeway), ideal);
    result = color_clamp(
        color->flat ? result : or_imprecise(leeway, PRECISION_INTERPOLATION, result, ideal));
    const bool overshoots =
        (interpolant->of_line && excuses(leeway, DEVIATION_UNCLAMPED_LINE_COLOR)) ||
        (color->is_unclamped && excuses(leeway, DEVIATION_UNCLAMPED_ES_COLORS));
    return overshoots ? color_hull(result, unclamped) : result;
}

static ColorRange sum_and_fog(const DrawState *state, const Interpolant *interpolant,
                              WindowPoint at, const Leeway *leeway, ColorRange color) {
    if (state->color_sum) {
        const ColorRange sum =
            color_add(color, color_at(state, interpolant, &interpolant->secondary, at, leeway));
        color = color_clamp(sum);
        color = excuses(leeway, DEVIATION_UNCLAMPED_COLOR_SUM) ? color_hull(color, sum) : color;
    }
    return state->fog.mode == FOG_OFF ? color : fogged(&state->fog, interpolant, at, leeway, color);
}

void shade_choices(const DrawState *state, const Interpolant *interpolant, WindowPoint at,
                   const Leeway *leeway, ColorChoices *colors) {
    const ColorRange primary = color_at(state, interpolant, &interpolant->primary, at, leeway);
    ColorChoices texels[MAX_TEXTURE_UNITS];
    const int32_t combinations = sample_units(state, interpolant, at, leeway, texels);
    for (int32_t i = 0; i < combinations; i++) {
        const ColorRange textured = apply_textures(state, primary, texels, i, leeway);
        choices_add(colors, color_clamp(sum_and_fog(state, interpolant, at, leeway, textured)));
    }
}
