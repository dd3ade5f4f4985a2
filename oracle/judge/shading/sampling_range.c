#include "oracle/judge/shading/sampling_range.h"

#include "oracle/judge/range/transcendental.h"
#include "oracle/judge/shading/cube_face.h"
#include "oracle/judge/shading/depth_texel.h"
#include "oracle/judge/shading/filter_range.h"

/* A logarithm that is linear between powers of two errs by 0.086. */
#define LOG2_SLACK 0.1
#define LEAST_SCALE 0x1p-30
#define GREATEST_SCALE 0x1p30

typedef struct SamplingRange {
    const Sampler *sampler;
    const Interpolant *interpolant;
    const Plane *uvwq;
    const Leeway *leeway;
    bool has_any_scale;
    Estimate axis[MAX_DIMENSIONS]; /* u, v and w, in texels of the base level */
} SamplingRange;

/* The most by which a derivative changes when the value at each vertex changes by 1. */
static double tilt(const Interpolant *interpolant) {
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += max_double(fabs(interpolant->weight[i].dx), fabs(interpolant->weight[i].dy));
    }
    return sum;
}

/* The greater of |du/dx| and |du/dy|: m in section 3.8.8. A driver may take differences with any
 * neighbouring pixel, and they have no bound where q is 0 on the way there. */
static Range greatest_derivative(const SamplingRange *sampling, int axis, WindowPoint at) {
    const Estimate centre = sampling->axis[axis];
    const Plane *q = &sampling->uvwq[3];
    if (fabs(plane_at(q, at)) < fabs(q->dx) + fabs(q->dy)) {
        return (Range){0, INFINITY};
    }
    Range dx = range_exactly(centre.dx), dy = range_exactly(centre.dy);
    double radius = centre.radius;
    for (int corner = 0; corner < 4 && (q->dx != 0 || q->dy != 0); corner++) {
        const WindowPoint near = {at.x + (corner & 1 ? 1 : -1), at.y + (corner & 2 ? 1 : -1)};
        const Estimate there =
            interpolant_estimate(sampling->interpolant, &sampling->uvwq[axis], q, near);
        dx = range_hull(dx, range_exactly(there.dx));
        dy = range_hull(dy, range_exactly(there.dy));
        radius = max_double(radius, there.radius);
    }
    dx = range_abs(dx);
    dy = range_abs(dy);
    const double slack = radius == INFINITY ? radius : radius * tilt(sampling->interpolant);
    return (Range){max_double(dx.low, dy.low) - slack, max_double(dx.high, dy.high) + slack};
}

/* It may be anything from the greatest of the m to their sum. */
static Range scale_factor(const SamplingRange *sampling, WindowPoint at) {
    if (sampling->has_any_scale) {
        return (Range){LEAST_SCALE, GREATEST_SCALE};
    }
    Range rho = {0, 0};
    for (int axis = 0; axis < texture_dimensions(sampling->sampler); axis++) {
        const Range m = greatest_derivative(sampling, axis, at);
        rho = (Range){max_double(rho.low, m.low), rho.high + m.high};
    }
    /* A line's interpolant has its derivatives along the major axis, not along the line. */
    rho.low *= sampling->interpolant->of_line ? 0.5 : 1;
    return range_clamp(rho, LEAST_SCALE, GREATEST_SCALE);
}

/* Equation 3.16. */
static Range level_of_detail(const SamplingRange *sampling, WindowPoint at) {
    const Sampler *sampler = sampling->sampler;
    Range lambda = range_around(sampler->lod_bias, 0);
    if (!sampler->has_unit_scale) {
        const Range rho = scale_factor(sampling, at);
        lambda.low += portable_log2((float)rho.low) - LOG2_SLACK;
        lambda.high += portable_log2((float)rho.high) + LOG2_SLACK;
    } else if (excuses(sampling->leeway, DEVIATION_MAGNIFIED_POINTS)) {
        lambda.low = -INFINITY;
    }
    return range_clamp(lambda, sampler->min_lod, sampler->max_lod);
}

static void sample_level(const SamplingRange *sampling, int32_t level, Filter filter,
                         ColorChoices *texels) {
    const Sampler *sampler = sampling->sampler;
    const TexelArray base = texel_array(sampler, 0);
    LookupRange lookup = {
        .sampler = sampler, .array = texel_array(sampler, level), .leeway = sampling->leeway};
    for (int axis = 0; axis < base.dimensions; axis++) {
        const double scale = (double)lookup.array.size[axis] / base.size[axis];
        const Estimate u = sampling->axis[axis];
        lookup.coordinate[axis] = range_around(u.value * scale, u.radius * scale);
    }
    filter_choices(&lookup, filter, texels);
}

static ColorRange level_range(const SamplingRange *sampling, int32_t level) {
    ColorChoices texels;
    texels.count = 0;
    sample_level(sampling, level, sampling->sampler->min_filter, &texels);
    return choices_hull(&texels);
}

/* Equations 3.24 and 3.25. A driver may cut the weight to 8 bits. */
static void blend_levels(const SamplingRange *sampling, Range m, ColorChoices *texels) {
    int32_t k = (int32_t)m.low;
    ColorRange finer = level_range(sampling, k);
    if (m.high == k) {
        choices_add(texels, finer);
    }
    for (; k < m.high; k++) {
        const ColorRange coarser = level_range(sampling, k + 1);
        const Range weight = range_clamp((Range){m.low - k - 0x1p-8, m.high - k + 0x1p-9}, 0, 1);
        const ColorRange mixed = color_hull(color_mix(finer, coarser, splat((float)weight.low)),
                                            color_mix(finer, coarser, splat((float)weight.high)));
        choices_add(texels, compares_depths(sampling->sampler) ? color_hull(finer, coarser)
                                                               : color_may_round(mixed));
        finer = coarser;
    }
}

static void minify(const SamplingRange *sampling, Range lambda, ColorChoices *texels) {
    const Sampler *sampler = sampling->sampler;
    const Range m = range_clamp(lambda, 0, sampler->level_count - 1);
    if (sampler->mipmap == MIPMAP_LINEAR) {
        blend_levels(sampling, m, texels);
        return;
    }
    /* Equation 3.23. */
    for (int32_t level = (int32_t)ceil(m.low - 0.5); level <= m.high + 0.5; level++) {
        sample_level(sampling, level, sampler->min_filter, texels);
    }
}

/* c in section 3.8.9. */
static double switch_over_point(const Sampler *sampler, const Leeway *leeway) {
    if (sampler->mag_filter != FILTER_LINEAR || sampler->min_filter != FILTER_NEAREST) {
        return 0;
    }
    return sampler->mipmap != MIPMAP_NONE && habit_of(leeway, HABIT_MAGNIFICATION) == MAGNIFIES_TO_C
               ? 0.5
               : 0;
}

/* Adds to the choices. A cube map's sampler has the images of one face. */
static void sample_images(SamplingRange sampling, WindowPoint at, ColorChoices *texels) {
    const Sampler *sampler = sampling.sampler;
    const Leeway *leeway = sampling.leeway;
    const Plane *uvwq = sampling.uvwq;
    for (int axis = 0; axis < texture_dimensions(sampler); axis++) {
        sampling.axis[axis] = interpolant_estimate(sampling.interpolant, &uvwq[axis], &uvwq[3], at);
    }
    if (sampler->level_count == 1 && sampler->min_filter == sampler->mag_filter) {
        sample_level(&sampling, 0, sampler->mag_filter, texels);
        return;
    }
    const Range lambda = level_of_detail(&sampling, at);
    const double limit = switch_over_point(sampler, leeway);
    if (!(lambda.low > limit)) {
        sample_level(&sampling, 0, sampler->mag_filter, texels);
    }
    const double start = limit > 0 && excuses(leeway, DEVIATION_EARLY_MINIFICATION) ? 0 : limit;
    if (lambda.high > start) {
        minify(&sampling, (Range){max_double(lambda.low, start), lambda.high}, texels);
    }
}

static void sample_face(SamplingRange sampling, ptrdiff_t face, WindowPoint at,
                        ColorChoices *texels) {
    Sampler of_face = *sampling.sampler;
    of_face.images += face * IMAGE_MAX_LEVELS;
    Plane uvwq[4];
    project_on_cube_face(sampling.uvwq, (int)face, texel_array(&of_face, 0).size[0], uvwq);
    sampling.sampler = &of_face;
    sampling.uvwq = uvwq;
    sample_images(sampling, at, texels);
    if (excuses(sampling.leeway, DEVIATION_CLAMPED_CUBE_FACES)) {
        of_face.wrap[0] = of_face.wrap[1] = WRAP_CLAMP_TO_EDGE;
        sample_images(sampling, at, texels);
    }
}

/* A difference with a neighbour that lies on another face may be anything. */
static void sample_cube(SamplingRange sampling, WindowPoint at, ColorChoices *texels) {
    const uint32_t faces = possible_cube_faces(sampling.interpolant, sampling.uvwq, at, 0);
    const uint32_t near = possible_cube_faces(sampling.interpolant, sampling.uvwq, at, 1);
    sampling.has_any_scale =
        (near & (near - 1)) != 0 || excuses(sampling.leeway, DEVIATION_UNPROJECTED_CUBE_DETAIL);
    for (ptrdiff_t face = 0; face < CUBE_FACES; face++) {
        if (faces >> face & 1) {
            sample_face(sampling, face, at, texels);
        }
    }
}

static void sample_depths(SamplingRange sampling, WindowPoint at, ColorChoices *texels) {
    ColorChoices depths;
    depths.count = 0;
    sample_images(sampling, at, &depths);
    const Plane *uvrq = sampling.uvwq;
    const Estimate r = interpolant_estimate(sampling.interpolant, &uvrq[2], &uvrq[3], at);
    add_texels_of_depths(sampling.sampler, &depths, range_around(r.value, r.radius), texels);
}

void sample_choices(const Sampler *sampler, const Interpolant *interpolant, const Plane uvwq[4],
                    WindowPoint at, const Leeway *leeway, ColorChoices *texels) {
    const SamplingRange sampling = {
        .sampler = sampler, .interpolant = interpolant, .uvwq = uvwq, .leeway = leeway};
    texels->count = 0;
    if (sampler->kind == TEXTURE_CUBE) {
        sample_cube(sampling, at, texels);
    } else if (sampler->holds_depth) {
        sample_depths(sampling, at, texels);
    } else {
        sample_images(sampling, at, texels);
    }
}
