#include "oracle/model/filter.h"

static int32_t border_of(const Image *image, int axis) {
    return axis < image->shape.dimensions ? image->shape.border : 0;
}

int32_t model_texture_size(const Image *image, int axis) {
    const int32_t stored[AXES] = {image->shape.width, image->shape.height, image->shape.depth};
    return stored[axis] - 2 * border_of(image, axis);
}

static float mirror(float u, float n) {
    const float m = u - floorf(u / (2 * n)) * (2 * n);
    return min_float(m, 2 * n - m);
}

/* Section 3.8.7. REPEAT acts on the index instead. */
static float limit_coordinate(Wrap wrap, float u, float n) {
    switch (wrap) {
    case WRAP_CLAMP:
        return clamp_float(u, 0, n);
    case WRAP_CLAMP_TO_EDGE:
        return clamp_float(u, 0.5f, n - 0.5f);
    case WRAP_CLAMP_TO_BORDER:
        return clamp_float(u, -0.5f, n + 0.5f);
    case WRAP_MIRRORED_REPEAT:
        return clamp_float(mirror(u, n), 0.5f, n - 0.5f);
    default:
        return u;
    }
}

bool model_is_border(const Sampler *sampler, const Image *image, const int32_t index[AXES]) {
    bool outside = false;
    for (int axis = 0; axis < sampler_axes(sampler); axis++) {
        outside |= sampler_wrap(sampler, axis) != WRAP_REPEAT &&
                   (index[axis] < 0 || index[axis] >= model_texture_size(image, axis));
    }
    return outside;
}

const uint32_t *model_find_texel(const Sampler *sampler, const Image *image,
                                 const int32_t index[AXES]) {
    int32_t stored[AXES] = {0};
    for (int axis = 0; axis < sampler_axes(sampler); axis++) {
        const int32_t n = model_texture_size(image, axis);
        const int32_t border = border_of(image, axis);
        int32_t i = index[axis];
        if (i < 0 || i >= n) {
            if (sampler_wrap(sampler, axis) == WRAP_REPEAT) {
                i = (i % n + n) % n;
            } else if (border) {
                i = clamp_int(i, -1, n);
            } else {
                return NULL;
            }
        }
        stored[axis] = i + border;
    }
    return &image_row(image, stored[1], stored[2])[stored[0]];
}

/* Section 3.8.14. */
static ModelColor depth_texel(const Lookup *lookup, uint32_t depth) {
    const Sampler *sampler = lookup->sampler;
    float value = (float)depth * (255.0f / (float)DEPTH_MAX);
    if (sampler->compares) {
        value = passes(sampler->compare_func, lookup->reference, depth) ? 255.0f : 0.0f;
    }
    const float color = sampler->format == BASE_ALPHA ? 0.0f : value;
    return (ModelColor){{color, color, color, sampler->format == BASE_LUMINANCE ? 255.0f : value}};
}

ModelColor model_texel(const Lookup *lookup, int32_t i, int32_t j, int32_t k) {
    const uint32_t *found = model_find_texel(lookup->sampler, lookup->image, (int32_t[]){i, j, k});
    const uint32_t stored = found ? *found : lookup->sampler->border;
    return lookup->sampler->holds_depth ? depth_texel(lookup, stored >> DEPTH_SHIFT)
                                        : color_from_pixel(stored);
}

/* Equations 3.19 to 3.21 for NEAREST, and what leads to equation 3.22 for LINEAR. */
ModelTap model_select_texel(const Lookup *lookup, int axis, Filter filter) {
    const Wrap wrap = sampler_wrap(lookup->sampler, axis);
    const int32_t n = model_texture_size(lookup->image, axis);
    const float u = limit_coordinate(wrap, lookup->coordinate[axis], (float)n);
    if (filter == FILTER_NEAREST) {
        const int32_t i = (int32_t)floorf(u);
        return (ModelTap){wrap == WRAP_CLAMP ? min_int(i, n - 1) : i, 0};
    }
    const float i = floorf(u - 0.5f);
    return (ModelTap){(int32_t)i, (u - 0.5f) - i};
}

static ModelColor filter_row(const Lookup *lookup, ModelTap s, int32_t j, int32_t k) {
    return lerp_color(model_texel(lookup, s.index, j, k), model_texel(lookup, s.index + 1, j, k),
                      s.weight);
}

static ModelColor filter_slice(const Lookup *lookup, ModelTap s, ModelTap t, int32_t k) {
    return lerp_color(filter_row(lookup, s, t.index, k), filter_row(lookup, s, t.index + 1, k),
                      t.weight);
}

ModelColor model_filter(const Lookup *lookup, Filter filter) {
    const bool is_3d = sampler_axes(lookup->sampler) == 3;
    const ModelTap s = model_select_texel(lookup, 0, filter);
    const ModelTap t = model_select_texel(lookup, 1, filter);
    const ModelTap r = is_3d ? model_select_texel(lookup, 2, filter) : (ModelTap){0};
    if (filter == FILTER_NEAREST) {
        return model_texel(lookup, s.index, t.index, r.index);
    }
    const ModelColor front = filter_slice(lookup, s, t, r.index);
    return is_3d ? lerp_color(front, filter_slice(lookup, s, t, r.index + 1), r.weight) : front;
}
