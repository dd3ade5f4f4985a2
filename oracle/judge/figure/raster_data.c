#include "oracle/judge/figure/raster_data.h"

#include <math.h>

/* With coordinates that may be anything, a lone image gives any mixture of its texels. Any other
 * texture is made to repeat, which gives any colour. */
static void lose_place_in(Sampler *sampler) {
    const bool is_lone = sampler->level_count == 1 && sampler->kind != TEXTURE_CUBE;
    sampler->min_filter = sampler->mag_filter = FILTER_LINEAR;
    for (int axis = 0; axis < 3; axis++) {
        const Wrap wrap = sampler->wrap[axis];
        const bool repeats = wrap == WRAP_REPEAT || wrap == WRAP_MIRRORED_REPEAT;
        sampler->wrap[axis] = !is_lone ? WRAP_REPEAT : repeats ? WRAP_CLAMP_TO_EDGE : wrap;
    }
}

/* Under DEVIATION_LOST_RASTER_DATA. */
static void lose_raster_data(RasterData *data) {
    Interpolant *interpolant = &data->interpolant;
    for (int32_t i = 0; i < data->state.unit_count; i++) {
        for (int c = 0; c < 4; c++) {
            interpolant->coordinates[i][c].error = INFINITY;
        }
        lose_place_in(&data->state.units[i].sampler);
    }
    interpolant->fog.error = INFINITY;
    interpolant->secondary.flat_color.low = splat(0);
}

static bool reads_environment_color(const DrawState *state) {
    bool reads = false;
    for (const TextureUnit *unit = state->units; unit < state->units + state->unit_count; unit++) {
        reads |= unit->env.mode == ENV_BLEND;
        for (int i = 0; unit->env.mode == ENV_COMBINE && i < 3; i++) {
            reads |= unit->env.rgb.arguments[i].source == SOURCE_CONSTANT ||
                     unit->env.alpha.arguments[i].source == SOURCE_CONSTANT;
        }
    }
    return reads;
}

static bool garbles_texturing(const DrawState *state, const PixelField *field,
                              const Leeway *leeway) {
    if (state->unit_count == 0 || state->auxiliary.kind == AUXILIARY_BITMAP) {
        return false;
    }
    const bool is_plain =
        state->auxiliary.kind == AUXILIARY_COLOR && !field->is_copy && !field->has_later_unit;
    return (!is_plain && excuses(leeway, DEVIATION_GARBLED_TEXTURED_PIXELS)) ||
           (reads_environment_color(state) && excuses(leeway, DEVIATION_LOST_ENVIRONMENT_COLOR));
}

/* Sections 2.13 and 3.10 let the distance from the eye be taken as |z|, or anything between. */
void raster_data_fit(RasterData *data, const Figure *figure, const Leeway *leeway) {
    DrawState *state = &data->state;
    const PixelField *field = figure->field;
    data->has_any_color = garbles_texturing(state, field, leeway);
    state->unit_count = data->has_any_color ? 0 : state->unit_count;
    interpolant_of_segment(&data->interpolant, state, figure, 0, (Slack){0});
    const bool fogs = state->fog.mode != FOG_OFF;
    if (fogs) {
        data->interpolant.fog.origin -= field->distance_excess / 2;
        data->interpolant.fog.error += field->distance_excess / 2;
    }
    const bool copies_depths = field->is_copy && state->auxiliary.kind == AUXILIARY_DEPTH;
    if ((fogs || state->color_sum || state->unit_count > 0 || copies_depths) &&
        excuses(leeway, DEVIATION_LOST_RASTER_DATA)) {
        lose_raster_data(data);
        data->has_any_color |= copies_depths;
    }
    ColorRange *color = &data->interpolant.primary.flat_color;
    if (data->has_any_color) {
        *color = color_anything();
    } else if (field->is_lit_by_place && excuses(leeway, DEVIATION_RASTER_LIT_UNMOVED)) {
        *color = color_join(color_anything(), *color);
    }
}
