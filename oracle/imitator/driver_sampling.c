#include "oracle/imitator/driver_sampling.h"

#include "oracle/imitator/driver_filter.h"
#include "oracle/model/sampling.h"

static Vec4 coordinates_at(const DriverPlanes *planes, const TextureUnit *texture_unit, int32_t x,
                           int32_t y) {
    Vec4 strq = driver_interpolate(planes, texture_unit->slot, x, y);
    strq[1] = texture_unit->sampler.kind == TEXTURE_1D ? 0 : strq[1];
    return strq * (1 / strq[3]);
}

/* Of a step in texture coordinates, in texels. */
static float length_squared(const Sampler *sampler, Vec4 step) {
    float sum = 0;
    for (int axis = 0; axis < sampler_axes(sampler); axis++) {
        const int32_t size =
            sampler->kind == TEXTURE_RECTANGLE ? 1 : model_texture_size(sampler->images[0], axis);
        sum += step[axis] * step[axis] * (float)size * (float)size;
    }
    return sum;
}

/* Exact at powers of two, and a straight line between them. */
static float linear_log2(float x) {
    int exponent;
    const float mantissa = 2 * frexpf(x, &exponent);
    return (float)(exponent - 2) + mantissa;
}

static float level_of_detail(const DriverPlanes *planes, const TextureUnit *texture_unit, int32_t x,
                             int32_t y) {
    const Sampler *sampler = &texture_unit->sampler;
    const bool per_quad = planes->profile->choice[TRAIT_LEVEL_OF_DETAIL] == DETAIL_PER_QUAD;
    if (per_quad) { /* at the quad's top left pixel */
        x &= ~1;
        y += (planes->height - 1 - y) & 1;
    }
    const Vec4 here = coordinates_at(planes, texture_unit, x, y);
    const Vec4 right = coordinates_at(planes, texture_unit, x + 1, y);
    const Vec4 below = coordinates_at(planes, texture_unit, x, y - 1);
    const float rho_squared = clamp_float(
        max_float(length_squared(sampler, right - here), length_squared(sampler, below - here)),
        0x1p-60f, 0x1p60f);
    const float lambda =
        0.5f * (per_quad ? linear_log2(rho_squared) : log2_polynomial(rho_squared));
    return clamp_float(lambda + sampler->lod_bias, sampler->min_lod, sampler->max_lod);
}

static ModelColor minify(const DriverFilter *filter, Vec4 str, float lambda) {
    const Sampler *sampler = filter->sampler;
    const int32_t last = sampler->level_count - 1;
    const float m = clamp_float(lambda, 0, (float)last);
    if (sampler->mipmap != MIPMAP_LINEAR) {
        return driver_filter_level(filter, (int32_t)(m + 0.5f), sampler->min_filter, str);
    }
    const int32_t k = (int32_t)m;
    const float weight = m - (float)k;
    return driver_lerp(filter, driver_filter_level(filter, k, sampler->min_filter, str),
                       driver_filter_level(filter, min_int(k + 1, last), sampler->min_filter, str),
                       filter->fixed_weights ? floorf(weight * 256) / 256 : weight);
}

ModelColor driver_sample(const DriverPlanes *planes, const TextureUnit *texture_unit, int32_t x,
                         int32_t y) {
    const Sampler *sampler = &texture_unit->sampler;
    const DriverFilter filter = driver_filter_for(planes->profile, sampler);
    const Vec4 str = coordinates_at(planes, texture_unit, x, y);
    const bool needs_detail =
        sampler->level_count > 1 || sampler->min_filter != sampler->mag_filter;
    const float lambda = needs_detail ? level_of_detail(planes, texture_unit, x, y) : 0;
    const float limit = planes->profile->choice[TRAIT_MAGNIFICATION_LIMIT] == LIMIT_ZERO
                            ? 0
                            : model_magnification_limit(sampler);
    ModelColor color = lambda <= limit ? driver_filter_level(&filter, 0, sampler->mag_filter, str)
                                       : minify(&filter, str, lambda);
    for (int i = 0; i < CHANNELS && filter.in_bytes; i++) {
        color.c[i] = unit(color.c[i]);
    }
    return color;
}
