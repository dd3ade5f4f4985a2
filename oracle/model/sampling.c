#include "oracle/model/sampling.h"

typedef struct TexelCoordinates {
    ModelVarying axis[AXES]; /* u, v and w, in texels of the base level */
    int32_t face;
    uint32_t reference;
} TexelCoordinates;

/* a / b within a limit, and its derivatives. */
static ModelVarying quotient(ModelVarying a, ModelVarying b, float limit) {
    const float g = 1 / b.value;
    const float u = clamp_float(a.value * g, -limit, limit);
    return (ModelVarying){u, (a.dx - u * b.dx) * g, (a.dy - u * b.dy) * g};
}

static TexelCoordinates project(const ModelVarying strq[4]) {
    TexelCoordinates result = {.reference = depth_to_fixed(strq[2].value * (1 / strq[3].value))};
    for (int axis = 0; axis < AXES; axis++) {
        result.axis[axis] = quotient(strq[axis], strq[3], 0x1p23f);
    }
    return result;
}

static ModelVarying with_sign(ModelVarying a, float sign) {
    return (ModelVarying){a.value * sign, a.dx * sign, a.dy * sign};
}

/* Table 3.20: which coordinate becomes sc and tc on each face, and with what sign. */
static const struct {
    int source;
    float sign;
} FACE_AXES[CUBE_FACES][2] = {
    {{2, -1}, {1, -1}}, {{2, 1}, {1, -1}}, {{0, 1}, {2, 1}},
    {{0, 1}, {2, -1}},  {{0, 1}, {1, -1}}, {{0, -1}, {1, -1}},
};

/* Section 3.8.6. */
static TexelCoordinates select_cube_face(const Sampler *sampler, const ModelVarying str[3]) {
    const float s = fabsf(str[0].value), t = fabsf(str[1].value), r = fabsf(str[2].value);
    const int major = s >= t && s >= r ? 0 : t >= r ? 1 : 2;
    const bool negative = str[major].value < 0;
    ModelVarying ma = with_sign(str[major], negative ? -1.0f : 1.0f);
    ma.value = fabsf(ma.value);
    const float half = 0.5f * (float)model_texture_size(sampler->images[0], 0);
    TexelCoordinates result = {.face = 2 * major + negative};
    for (int axis = 0; axis < 2; axis++) {
        const ModelVarying source = str[FACE_AXES[result.face][axis].source];
        const ModelVarying n =
            quotient(with_sign(source, FACE_AXES[result.face][axis].sign), ma, 1);
        result.axis[axis] = (ModelVarying){(n.value + 1) * half, n.dx * half, n.dy * half};
    }
    return result;
}

/* Equations 3.16 and 3.17. */
static float level_of_detail(const Sampler *sampler, const TexelCoordinates *coordinates) {
    float along_x = 0, along_y = 0;
    for (int axis = 0; axis < sampler_axes(sampler); axis++) {
        along_x += coordinates->axis[axis].dx * coordinates->axis[axis].dx;
        along_y += coordinates->axis[axis].dy * coordinates->axis[axis].dy;
    }
    const float rho_squared = max_float(min_float(along_x, 0x1p60f), min_float(along_y, 0x1p60f));
    const float lambda =
        sampler->has_unit_scale ? 0 : 0.5f * log2_polynomial(max_float(rho_squared, 0x1p-60f));
    return clamp_float(lambda + sampler->lod_bias, sampler->min_lod, sampler->max_lod);
}

float model_magnification_limit(const Sampler *sampler) {
    const bool nearest_mipmap =
        sampler->min_filter == FILTER_NEAREST && sampler->mipmap != MIPMAP_NONE;
    return sampler->mag_filter == FILTER_LINEAR && nearest_mipmap ? 0.5f : 0.0f;
}

static void add_level(Sampling *sampling, const Sampler *sampler,
                      const TexelCoordinates *coordinates, int32_t level) {
    Image *const *levels = sampler->images + (ptrdiff_t)coordinates->face * IMAGE_MAX_LEVELS;
    Lookup lookup = {
        .sampler = sampler, .image = levels[level], .reference = coordinates->reference};
    for (int axis = 0; axis < sampler_axes(sampler); axis++) {
        const float size = (float)model_texture_size(levels[level], axis);
        const float base_size = (float)model_texture_size(levels[0], axis);
        lookup.coordinate[axis] = coordinates->axis[axis].value * (size / base_size);
    }
    sampling->levels[sampling->level_count] = level;
    sampling->lookups[sampling->level_count++] = lookup;
}

/* Section 3.8.9, and equations 3.23 to 3.25. */
Sampling model_choose_levels(const Sampler *sampler, const ModelVarying strq[4]) {
    const TexelCoordinates coordinates =
        sampler->kind == TEXTURE_CUBE ? select_cube_face(sampler, strq) : project(strq);
    Sampling sampling = {.lambda = level_of_detail(sampler, &coordinates),
                         .filter = sampler->min_filter};
    const int32_t last = sampler->level_count - 1;
    const float m = min_float(sampling.lambda, (float)last);
    if (sampling.lambda <= model_magnification_limit(sampler)) {
        sampling.filter = sampler->mag_filter;
        add_level(&sampling, sampler, &coordinates, 0);
    } else if (sampler->mipmap != MIPMAP_LINEAR) {
        add_level(&sampling, sampler, &coordinates, (int32_t)-floorf(0.5f - m));
    } else {
        const int32_t k = (int32_t)floorf(m);
        add_level(&sampling, sampler, &coordinates, k);
        add_level(&sampling, sampler, &coordinates, min_int(k + 1, last));
        sampling.weight = m - (float)k;
    }
    return sampling;
}

/* Section 3.8.8 mixes two levels by the fraction of λ. */
ModelColor model_sample(const Sampler *sampler, const ModelVarying strq[4]) {
    const Sampling sampling = model_choose_levels(sampler, strq);
    const ModelColor first = model_filter(&sampling.lookups[0], sampling.filter);
    if (sampling.level_count == 1) {
        return first;
    }
    return lerp_color(first, model_filter(&sampling.lookups[1], sampling.filter), sampling.weight);
}
