#include "oracle/imitator/driver_filter.h"

#include "oracle/imitator/driver_planes.h"

DriverFilter driver_filter_for(const Profile *profile, const Sampler *sampler) {
    const int lerp_kind = profile->choice[TRAIT_LINEAR_FILTER];
    bool fixed = lerp_kind != LERP_FLOAT;
    for (int axis = 0; axis < sampler_axes(sampler); axis++) {
        const Wrap wrap = sampler_wrap(sampler, axis);
        fixed &= wrap == WRAP_REPEAT || wrap == WRAP_CLAMP_TO_EDGE ||
                 profile->choice[TRAIT_FIXED_POINT_WRAPS] == FIXED_ON_ALL_WRAPS;
    }
    return (DriverFilter){
        .profile = profile,
        .sampler = sampler,
        .fixed_weights = fixed,
        .in_bytes = fixed && lerp_kind != LERP_FLOAT_WITH_FIXED_WEIGHTS,
    };
}

static float lerp_component(const DriverFilter *filter, float a, float b, float weight) {
    if (!filter->in_bytes) {
        return multiply_add(filter->profile, weight, b - a, a);
    }
    const float step = (b - a) * weight;
    const bool half_up = filter->profile->choice[TRAIT_LINEAR_FILTER] == LERP_HALF_UP;
    return a + (half_up ? floorf(step + 0.5f) : rintf(step));
}

ModelColor driver_lerp(const DriverFilter *filter, ModelColor a, ModelColor b, float weight) {
    for (int i = 0; i < CHANNELS; i++) {
        a.c[i] = lerp_component(filter, a.c[i], b.c[i], weight);
    }
    return a;
}

/* Wraps that a mask cannot do are done before the coordinate is scaled to texels. */
static float to_texels(const DriverFilter *filter, Filter kind, Wrap wrap, float s, int32_t n) {
    if (filter->sampler->kind == TEXTURE_RECTANGLE) {
        return s;
    }
    if (wrap == WRAP_MIRRORED_REPEAT) {
        s = fabsf(s - 2 * rintf(s / 2));
    } else if (wrap == WRAP_REPEAT && (n & (n - 1)) != 0) {
        s -= floorf(s);
        if (kind == FILTER_LINEAR && !filter->fixed_weights) {
            return (s - 0.5f / (float)n) * (float)n + 0.5f;
        }
    }
    return s * (float)n;
}

static ModelTap select_texel(const DriverFilter *filter, const Image *image, int axis, Filter kind,
                             float s) {
    const Sampler *sampler = filter->sampler;
    Lookup lookup = {.sampler = sampler, .image = image};
    float u =
        to_texels(filter, kind, sampler_wrap(sampler, axis), s, model_texture_size(image, axis));
    u = clamp_float(u, -0x1p23f, 0x1p23f);
    lookup.coordinate[axis] =
        kind == FILTER_LINEAR && filter->fixed_weights ? rintf(u * 256) / 256 : u;
    return model_select_texel(&lookup, axis, kind);
}

static ModelColor texel(const DriverFilter *filter, const Image *image, int32_t i, int32_t j,
                        int32_t k) {
    const Sampler *sampler = filter->sampler;
    const int32_t index[AXES] = {i, j, k};
    const bool dropped = filter->profile->choice[TRAIT_TEXTURE_BORDERS] == BORDERS_DROPPED &&
                         model_is_border(sampler, image, index);
    const uint32_t *stored = dropped ? NULL : model_find_texel(sampler, image, index);
    ModelColor color = color_from_pixel(stored ? *stored : sampler->border);
    for (int c = 0; c < CHANNELS && !filter->in_bytes; c++) {
        color.c[c] = stored ? unit(color.c[c]) : sampler->unrounded_border[c];
    }
    return color;
}

static ModelColor filter_slice(const DriverFilter *filter, const Image *image, ModelTap s,
                               ModelTap t, int32_t k) {
    ModelColor rows[2];
    for (int32_t j = 0; j < 2; j++) {
        rows[j] = driver_lerp(filter, texel(filter, image, s.index, t.index + j, k),
                              texel(filter, image, s.index + 1, t.index + j, k), s.weight);
    }
    return driver_lerp(filter, rows[0], rows[1], t.weight);
}

ModelColor driver_filter_level(const DriverFilter *filter, int32_t level, Filter kind, Vec4 str) {
    const Image *image = filter->sampler->images[level];
    ModelTap taps[AXES] = {{0}};
    for (int axis = 0; axis < sampler_axes(filter->sampler); axis++) {
        taps[axis] = select_texel(filter, image, axis, kind, str[axis]);
    }
    if (kind == FILTER_NEAREST) {
        return texel(filter, image, taps[0].index, taps[1].index, taps[2].index);
    }
    const ModelColor front = filter_slice(filter, image, taps[0], taps[1], taps[2].index);
    if (sampler_axes(filter->sampler) < 3) {
        return front;
    }
    const ModelColor back = filter_slice(filter, image, taps[0], taps[1], taps[2].index + 1);
    return driver_lerp(filter, front, back, taps[2].weight);
}
