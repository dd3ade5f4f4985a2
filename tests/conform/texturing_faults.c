/* Faults in sampling and in the texture environment. */
#include "tests/conform/faulty_driver.h"

static ModelColor add_to_green(ModelColor color, float error) {
    color.c[GREEN] = clamp_component(color.c[GREEN] + error);
    return color;
}

static ModelColor nearest_off_by_two(const Lookup *lookup, Filter filter) {
    return add_to_green(model_filter(lookup, filter), filter == FILTER_NEAREST ? 2.0f : 0.0f);
}

static ModelColor linear_off_by_two(const Lookup *lookup, Filter filter) {
    return add_to_green(model_filter(lookup, filter), filter == FILTER_LINEAR ? -2.0f : 0.0f);
}

static ModelColor small_levels_off_by_two(const Lookup *lookup, Filter filter) {
    const bool is_base = lookup->image == lookup->sampler->images[0];
    return add_to_green(model_filter(lookup, filter), is_base ? 0.0f : 2.0f);
}

static ModelColor filter_shifted(const Lookup *lookup, Filter filter, int axis, float texels) {
    Lookup shifted = *lookup;
    shifted.coordinate[axis] += texels;
    return model_filter(&shifted, filter);
}

static ModelColor quarter_texel_in_s(const Lookup *lookup, Filter filter) {
    return filter_shifted(lookup, filter, 0, 0.25f);
}

static ModelColor quarter_texel_in_t(const Lookup *lookup, Filter filter) {
    return filter_shifted(lookup, filter, 1, -0.25f);
}

static ModelColor four_bit_weights(const Lookup *lookup, Filter filter) {
    const float u = lookup->coordinate[0];
    return filter_shifted(lookup, filter, 0, (float)round_float(u * 16) / 16 - u);
}

static ModelColor coordinate_cut_towards_zero(const Lookup *lookup, Filter filter) {
    return filter_shifted(lookup, filter, 0, lookup->coordinate[0] < 0 ? 1.0f : 0.0f);
}

static ModelColor five_bit_red(const Lookup *lookup, Filter filter) {
    ModelColor texel = model_filter(lookup, filter);
    texel.c[RED] = (float)round_float(texel.c[RED] * 31 / 255) * 255 / 31;
    return texel;
}

static void replace_wrap(Sampler *sampler, Wrap right, Wrap wrong) {
    for (int axis = 0; axis < AXES; axis++) {
        sampler->wrap[axis] = sampler->wrap[axis] == right ? wrong : sampler->wrap[axis];
    }
}

static void clamp_as_edge(TextureUnit *unit) {
    replace_wrap(&unit->sampler, WRAP_CLAMP, WRAP_CLAMP_TO_EDGE);
}

static void border_as_clamp(TextureUnit *unit) {
    replace_wrap(&unit->sampler, WRAP_CLAMP_TO_BORDER, WRAP_CLAMP);
}

static void mirror_as_repeat(TextureUnit *unit) {
    replace_wrap(&unit->sampler, WRAP_MIRRORED_REPEAT, WRAP_REPEAT);
}

static void t_wraps_as_s(TextureUnit *unit) {
    unit->sampler.wrap[1] = unit->sampler.wrap[0];
}

static void border_off_by_two(TextureUnit *unit) {
    unit->sampler.border ^= 2;
}

static void one_filter(TextureUnit *unit) {
    unit->sampler.min_filter = unit->sampler.mag_filter;
}

static void one_level(TextureUnit *unit) {
    unit->sampler.mipmap = unit->sampler.mipmap == MIPMAP_LINEAR ? MIPMAP_NEAREST : MIPMAP_NONE;
}

static void half_a_level_blurred(TextureUnit *unit) {
    unit->sampler.lod_bias += 0.5f;
}

static ModelColor environment_off_by_two(const TextureUnit *unit, int32_t index,
                                         const EnvSources *sources) {
    return add_to_green(model_environment(unit, index, sources), 2);
}

static ModelColor second_unit_off_by_two(const TextureUnit *unit, int32_t index,
                                         const EnvSources *sources) {
    return add_to_green(model_environment(unit, index, sources), index == 1 ? -2.0f : 0.0f);
}

static ModelColor modulate_by_256(const TextureUnit *unit, int32_t index,
                                  const EnvSources *sources) {
    ModelColor color = model_environment(unit, index, sources);
    for (int c = 0; c < CHANNELS; c++) {
        color.c[c] = color.c[c] * 255 / 256;
    }
    return color;
}

static ModelColor decal_takes_alpha(const TextureUnit *unit, int32_t index,
                                    const EnvSources *sources) {
    ModelColor color = model_environment(unit, index, sources);
    color.c[ALPHA] = sources->color[SOURCE_TEXTURE0 + index].c[ALPHA];
    return color;
}

static void replace_format(Sampler *sampler, BaseFormat right, BaseFormat wrong) {
    sampler->format = sampler->format == right ? wrong : sampler->format;
}

static void alpha_as_rgba(TextureUnit *unit) {
    replace_format(&unit->sampler, BASE_ALPHA, BASE_RGBA);
}

static void rgb_as_rgba(TextureUnit *unit) {
    replace_format(&unit->sampler, BASE_RGB, BASE_RGBA);
}

static void intensity_as_luminance_alpha(TextureUnit *unit) {
    replace_format(&unit->sampler, BASE_INTENSITY, BASE_LUMINANCE_ALPHA);
}

static void alpha_takes_rgb_scale(TextureUnit *unit) {
    unit->env.alpha.scale = unit->env.rgb.scale;
}

static void third_operand_plain(TextureUnit *unit) {
    unit->env.rgb.arguments[2].one_minus = false;
}

static void two_units_at_most(DrawState *state) {
    state->unit_count = min_int(state->unit_count, 2);
}

const Fault texturing_faults[] = {
    {"a nearest texel is off by 2", "nearest/repeat", .filter = nearest_off_by_two},
    {"a filtered texel is off by 2", "filter/repeat", .filter = linear_off_by_two},
    {"a mipmap's texel is off by 2", "mipmap/linear-linear", .filter = small_levels_off_by_two},
    {"NEAREST is a quarter texel out", "nearest/repeat", .filter = quarter_texel_in_s},
    {"LINEAR is a quarter texel out", "filter/repeat", .filter = quarter_texel_in_t},
    {"filter weights have 4 bits", "filter/weights", .filter = four_bit_weights},
    {"a negative coordinate rounds up", "nearest/repeat", .filter = coordinate_cut_towards_zero},
    {"RGBA8 keeps 5 bits of red", "env/replace", .filter = five_bit_red},
    {"CLAMP is CLAMP_TO_EDGE", "filter/clamp", .unit = clamp_as_edge},
    {"CLAMP_TO_BORDER is CLAMP", "nearest/clamp-to-border", .unit = border_as_clamp},
    {"MIRRORED_REPEAT is REPEAT", "nearest/mirrored-repeat", .unit = mirror_as_repeat},
    {"t wraps as s does", "nearest/mixed-wraps", .unit = t_wraps_as_s},
    {"the border colour is off by 2", "nearest/clamp-to-border", .unit = border_off_by_two},
    {"minification uses the other filter", "filter/min-and-mag", .unit = one_filter},
    {"mipmap levels are not mixed", "mipmap/nearest-linear", .unit = one_level},
    {"the level of detail is 0.5 high", "mipmap/nearest-nearest", .unit = half_a_level_blurred},
    {"MODULATE is off by 2", "env/modulate", .environment = environment_off_by_two},
    {"BLEND is off by 2", "env/blend", .environment = environment_off_by_two},
    {"COMBINE is off by 2", "combine/functions", .environment = second_unit_off_by_two},
    {"the second unit is off by 2", "multitexture/modes", .environment = second_unit_off_by_two},
    {"MODULATE divides by 256", "env/modulate", .environment = modulate_by_256},
    {"DECAL takes the texel's alpha", "env/decal", .environment = decal_takes_alpha},
    {"an ALPHA texture is black", "env/modulate", .unit = alpha_as_rgba},
    {"an RGB texture replaces alpha", "env/replace", .unit = rgb_as_rgba},
    {"INTENSITY is LUMINANCE_ALPHA", "env/add", .unit = intensity_as_luminance_alpha},
    {"alpha takes RGB_SCALE", "combine/functions", .unit = alpha_takes_rgb_scale},
    {"the third operand is never inverted", "combine/arguments", .unit = third_operand_plain},
    {"a third unit does nothing", "multitexture/disabled", .state = two_units_at_most},
    {"BASE_LEVEL is ignored", "mipmap/controls", .ignored_call = "glTexParameterf",
     .ignored_when = GL_TEXTURE_BASE_LEVEL},
    {"SKIP_PIXELS is ignored", "unpack/window", .ignored_call = "glPixelStorei",
     .ignored_when = GL_UNPACK_SKIP_PIXELS},
    {"an alignment of 8 is ignored", "unpack/alignment", .ignored_call = "glPixelStorei",
     .ignored_when = 8},
    {"a sub-image is lost", "texture/sub-images", .ignored_call = "glTexSubImage2D"},
    {0},
};
