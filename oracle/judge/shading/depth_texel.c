#include "oracle/judge/shading/depth_texel.h"

#include "oracle/judge/leeway/habits.h"
#include "oracle/judge/range/comparison.h"

/* A step of the fewest bits that a depth is taken to have. It may be rounded or truncated. */
#define DEPTH_TEXEL_STEP (1.0 / ((1 << LEAST_DEPTH_BITS) - 1))

/* For depths in [0, 1], of which a driver keeps as many bits as it likes (section 3.8.1). */
static ColorRange depth_as_stored(Range depth) {
    const bool is_an_end = depth.high == 0 || depth.low == 1;
    depth = is_an_end ? depth : range_clamp(range_widen(depth, DEPTH_TEXEL_STEP), 0, 1);
    return (ColorRange){splat((float)(depth.low * 255)), splat((float)(depth.high * 255))};
}

ColorRange depth_of_texel(const Image *image, TexelIndex at, const Leeway *leeway) {
    const DepthRange depth = texel_depth_range(image, at, leeway);
    return depth_as_stored((Range){(double)depth.low / DEPTH_MAX, (double)depth.high / DEPTH_MAX});
}

ColorRange depth_of_border(const Sampler *sampler) {
    return depth_as_stored(range_exactly(sampler->unrounded_border[0]));
}

/* Table 3.21, for the depth texture mode. */
static ColorRange in_mode(BaseFormat mode, ColorRange value) {
    value = color_may_round(value);
    if (mode == BASE_ALPHA) {
        return color_join(color_exactly(splat(0)), value);
    }
    return mode == BASE_LUMINANCE ? color_join(value, color_exactly(splat(255))) : value;
}

/* Table 3.27. */
static TestAnswer compare_with(const Sampler *sampler, ColorRange depth, Range r) {
    return compare_ranges(sampler->compare_func, range_clamp(r, 0, 1),
                          (Range){depth.low[0] / 255.0, depth.high[0] / 255.0});
}

/* Any other filters may compare several depths, and give the share of them that pass. */
static bool compares_one_depth(const Sampler *sampler) {
    return sampler->mag_filter == FILTER_NEAREST && sampler->min_filter == FILTER_NEAREST &&
           sampler->mipmap != MIPMAP_LINEAR;
}

void add_texels_of_depths(const Sampler *sampler, const ColorChoices *depths, Range r,
                          ColorChoices *texels) {
    if (!sampler->compares) {
        for (int32_t i = 0; i < depths->count; i++) {
            choices_add(texels, in_mode(sampler->format, depths->color[i]));
        }
        return;
    }
    const TestAnswer answer = compare_with(sampler, choices_hull(depths), r);
    const Vec4 least = splat(answer.may_fail ? 0 : 255), most = splat(answer.may_pass ? 255 : 0);
    if (compares_one_depth(sampler)) {
        choices_add(texels, in_mode(sampler->format, color_exactly(least)));
        choices_add(texels, in_mode(sampler->format, color_exactly(most)));
    } else {
        choices_add(texels, in_mode(sampler->format, (ColorRange){least, most}));
    }
}
