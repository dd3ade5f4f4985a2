/* A fragment's colour, from the primary colour and its texels up to the alpha test. */
#ifndef RASTER_SPAN_COLOR_H
#define RASTER_SPAN_COLOR_H

#include "raster/span/environment.h"
#include "raster/span/interpolate.h"

INLINE F interpolate_component(Site site, int32_t value) {
    return clamp(interpolate(site, value), 0.0f, 255.0f);
}

INLINE Color primary_color(Site site, Traits traits) {
    Color color = flat_color(site.planes);
    if (varies(traits, VALUE_COLOR, 3)) {
        color.r = interpolate_component(site, VALUE_COLOR);
        color.g = interpolate_component(site, VALUE_COLOR + 1);
        color.b = interpolate_component(site, VALUE_COLOR + 2);
    }
    if (varies(traits, VALUE_COLOR + 3, 1)) {
        color.a = interpolate_component(site, VALUE_COLOR + 3);
    }
    return color;
}

/* Section 3.9. */
INLINE Color sum_colors(const Program *program, Site site, Color color) {
    const int32_t secondary = program->secondary_values;
    return (Color){
        add_components(color.r, interpolate_component(site, secondary)),
        add_components(color.g, interpolate_component(site, secondary + 1)),
        add_components(color.b, interpolate_component(site, secondary + 2)),
        color.a,
    };
}

/* Section 3.10. */
INLINE Color apply_fog(const Program *program, Site site, Color color) {
    const Fog *fog = &program->fog;
    const F coordinate = interpolate(site, program->secondary_values + 3);
    const F z = fog->is_signed ? coordinate : abs_f(coordinate);
    F factor;
    if (fog->mode == FOG_LINEAR) {
        factor = (fog->end - z) * program->fog_scale;
    } else {
        const F e = fog->density * z;
        factor = exp2_f(clamp((fog->mode == FOG_EXP ? e : e * e) * -1.44269504f, -64.0f, 0.0f));
    }
    factor = clamp(factor, 0.0f, 1.0f);
    return (Color){lerp(splat(fog->color[0]), color.r, factor),
                   lerp(splat(fog->color[1]), color.g, factor),
                   lerp(splat(fog->color[2]), color.b, factor), color.a};
}

/* Section 3.11. */
INLINE F antialiased_coverage(const Program *program, Site site) {
    const F a = interpolate_linear(site, program->auxiliary_values);
    const F b = interpolate_linear(site, program->auxiliary_values + 1);
    const F c = interpolate_linear(site, program->auxiliary_values + 2);
    if (program->auxiliary == AUXILIARY_DISC) {
        return clamp(c - sqrt_f(a * a + b * b), 0.0f, 1.0f);
    }
    const F d = interpolate_linear(site, program->auxiliary_values + 3);
    return clamp(a, 0.0f, 1.0f) * clamp(b, 0.0f, 1.0f) * clamp(c, 0.0f, 1.0f) *
           clamp(d, 0.0f, 1.0f);
}

/* Section 4.1.4. Alpha is within half a step of [0, 255], so it needs no clamp. */
INLINE Mask passes_alpha(const Program *program, F alpha) {
    return compare(program->alpha_test, round_f(alpha), splat_i(program->alpha_reference));
}

INLINE Color apply_combiner(const Batch *batch, int32_t index, const TextureEnv *env, Color primary,
                            Color previous) {
    const Color constant = splat_color(env->color);
    Sources sources;
    sources.color[SOURCE_PREVIOUS] = &previous;
    sources.color[SOURCE_PRIMARY] = &primary;
    sources.color[SOURCE_CONSTANT] = &constant;
    for (int32_t i = 0; i < MAX_TEXTURE_UNITS; i++) {
        sources.color[SOURCE_TEXTURE0 + i] = &batch->colors[i][index];
    }
    return combine(env, &sources);
}

INLINE Color apply_units(const Batch *batch, const Program *program, int32_t index, Color primary) {
    Color color = primary;
    for (int32_t i = 0; i < program->unit_count; i++) {
        const SampledUnit *unit = &program->units[i];
        color = unit->env.mode == ENV_COMBINE
                    ? apply_combiner(batch, index, &unit->env, primary, color)
                    : apply_environment(unit, color, batch->colors[i][index]);
    }
    return color;
}

/* `basic` is whether the program takes PATH_BASIC_COLOR, as a constant. */
INLINE void color_blocks(Batch *restrict batch, const Program *restrict program, bool basic) {
    const Traits traits = batch->traits;
    const AuxiliaryKind auxiliary = basic ? AUXILIARY_NONE : program->auxiliary;
    const int32_t count = batch->count;
    for (int32_t i = 0; i < count; i++) {
        const Site site = batch_site(batch, i, has_perspective(traits));
        Color color = auxiliary == AUXILIARY_COLOR
                          ? unpack(auxiliary_pixels(program, site, batch->blocks[i].mask))
                          : primary_color(site, traits);
        if (!basic) {
            color = apply_units(batch, program, i, color);
        } else if (program->unit_count > 0) {
            color = apply_environment(program->units, color, batch->colors[0][i]);
        }
        if (!basic && has_stage(program, STAGE_COLOR_SUM)) {
            color = sum_colors(program, site, color);
        }
        if (program->fog.mode != FOG_OFF) {
            color = apply_fog(program, site, color);
        }
        if (auxiliary == AUXILIARY_DISC || auxiliary == AUXILIARY_EDGES) {
            color.a *= antialiased_coverage(program, site);
        }
        batch->colors[0][i] = color;
    }
}

INLINE bool is_white(Traits traits) {
    return is_neutral(traits, VALUE_COLOR, 4);
}

OUT_OF_LINE void color_batch(Batch *batch) {
    const Program *program = batch->program;
    if (program->takes[PATH_TEXEL_COLOR] && passes_texel(program->units, is_white(batch->traits))) {
        return; /* unit 0's texels are already where the colours go */
    }
    if (program->takes[PATH_BASIC_COLOR]) {
        color_blocks(batch, program, true);
    } else {
        color_blocks(batch, program, false);
    }
}

INLINE void test_alpha(Batch *batch) {
    const Program *program = batch->program;
    for (int32_t i = 0; i < batch->count; i++) {
        batch->blocks[i].mask &= passes_alpha(program, batch->colors[0][i].a);
    }
}

#endif
