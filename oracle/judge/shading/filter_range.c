#include "oracle/judge/shading/filter_range.h"

/* In texels: a driver may round a coordinate to 1/64 before NEAREST takes its floor. */
#define NEAREST_SLACK (1.0 / 128)
/* A driver may round LINEAR's weights to 8 bits. */
#define WEIGHT_STEPS 256.0
/* Further out, binary32 cannot tell texels apart. */
#define MAX_COORDINATE 0x1p23

enum { MAX_SPAN = 8 }; /* texels along one axis; a range of more may give any colour */

/* The texels that one axis may use. */
typedef struct TexelSpan {
    int32_t first, count;
    Range position; /* for LINEAR: from 0 at the first texel's centre to count - 1 at the last's */
} TexelSpan;

/* MIRRORED_REPEAT acts on the index here, which comes to the same. */
static Range limit_range(Wrap wrap, Range u, double n) {
    switch (wrap) {
    case WRAP_CLAMP:
        return range_clamp(u, 0, n);
    case WRAP_CLAMP_TO_EDGE:
        return range_clamp(u, 0.5, n - 0.5);
    case WRAP_CLAMP_TO_BORDER:
        return range_clamp(u, -0.5, n + 0.5);
    default:
        return range_clamp(u, -MAX_COORDINATE, MAX_COORDINATE);
    }
}

/* floor() without a call; x is within MAX_COORDINATE * WEIGHT_STEPS. */
static int64_t whole_below(double x) {
    const int64_t truncated = (int64_t)x;
    return truncated - ((double)truncated > x);
}

static TexelSpan nearest_span(const LookupRange *lookup, Wrap wrap, Range u, int32_t n) {
    u = limit_range(wrap, (Range){u.low - NEAREST_SLACK, u.high + NEAREST_SLACK}, n);
    if (wrap == WRAP_CLAMP) {
        const bool takes_border = lookup->sampler->min_filter != lookup->sampler->mag_filter &&
                                  excuses(lookup->leeway, DEVIATION_BORDER_IN_NEAREST_CLAMP);
        u = range_clamp(u, 0, n - 1);
        u.low -= takes_border && u.low == 0;
    }
    const int32_t first = (int32_t)whole_below(u.low);
    return (TexelSpan){first, .count = (int32_t)whole_below(u.high) - first + 1};
}

static double round_to_weight(double x) {
    return (double)whole_below(x * WEIGHT_STEPS + 0.5) / WEIGHT_STEPS;
}

static TexelSpan linear_span(Wrap wrap, Range u, int32_t n) {
    u = limit_range(wrap, u, n);
    u = range_hull(u, (Range){round_to_weight(u.low), round_to_weight(u.high)});
    const int32_t first = (int32_t)whole_below(u.low - 0.5);
    const int32_t last = (int32_t)-whole_below(0.5 - u.high);
    return (TexelSpan){first, last - first + 1, {u.low - 0.5 - first, u.high - 0.5 - first}};
}

static int32_t mirror_index(int32_t i, int32_t n) {
    const int32_t m = (i % (2 * n) + 2 * n) % (2 * n);
    return min_int(m, 2 * n - 1 - m);
}

static bool has_reflected_centre(Range u, int32_t n) {
    const int32_t i = (int32_t)whole_below(u.high - 0.5);
    return i + 0.5 >= u.low && (i % (2 * n) + 2 * n) % (2 * n) >= n;
}

static ColorRange texel_range(const LookupRange *lookup, int32_t index[AXES]) {
    const Sampler *sampler = lookup->sampler;
    for (int axis = 0; axis < sampler_axes(sampler); axis++) {
        if (sampler_wrap(sampler, axis) == WRAP_MIRRORED_REPEAT) {
            index[axis] = mirror_index(index[axis], lookup->size[axis]);
        }
    }
    const bool dropped = excuses(lookup->leeway, DEVIATION_DROPPED_TEXTURE_BORDER) &&
                         model_is_border(sampler, lookup->image, index);
    const uint32_t *texel = dropped ? NULL : model_find_texel(sampler, lookup->image, index);
    if (!texel) {
        return color_of_state(sampler->unrounded_border);
    }
    const ColorRange color = color_exactly(vec_from_pixel(*texel));
    return lookup->leeway->inexact_texels ? color_may_round(color_clamp(color_widen(color, 0.5f)))
                                          : color;
}

/* In rows along s, then t, then r. Returns how many. */
static int32_t gather(const LookupRange *lookup, const TexelSpan spans[AXES], ColorRange *texels) {
    int32_t count = 0;
    for (int32_t k = 0; k < spans[2].count; k++) {
        for (int32_t j = 0; j < spans[1].count; j++) {
            for (int32_t i = 0; i < spans[0].count; i++) {
                int32_t index[AXES] = {spans[0].first + i, spans[1].first + j, spans[2].first + k};
                texels[count++] = texel_range(lookup, index);
            }
        }
    }
    return count;
}

/* Filters a row of span.count texels. The extremes lie at the ends of the range and at the texel
 * centres within it. */
static ColorRange filter_row(const ColorRange *row, ptrdiff_t stride, TexelSpan span) {
    if (span.count == 1) {
        return row[0];
    }
    const ptrdiff_t before_last = span.count - 2;
    const float last_weight = (float)(span.position.high - (double)before_last);
    ColorRange result = color_hull(
        color_mix(row[0], row[stride], splat((float)span.position.low)),
        color_mix(row[before_last * stride], row[(before_last + 1) * stride], splat(last_weight)));
    for (ptrdiff_t i = 1; i <= before_last; i++) {
        result = color_hull(result, row[i * stride]);
    }
    return color_may_round(result);
}

/* Along one axis and then the other; the strides are theirs. */
static ColorRange filter_slice(const ColorRange *slice, TexelSpan first, ptrdiff_t first_stride,
                               TexelSpan second, ptrdiff_t second_stride) {
    ColorRange rows[MAX_SPAN];
    for (ptrdiff_t j = 0; j < second.count; j++) {
        rows[j] = filter_row(slice + j * second_stride, first_stride, first);
    }
    return filter_row(rows, 1, second);
}

static ColorRange filter_linear(const ColorRange *texels, const TexelSpan spans[AXES]) {
    const TexelSpan s = spans[0], t = spans[1];
    ColorRange slices[MAX_SPAN];
    for (ptrdiff_t k = 0; k < spans[2].count; k++) {
        const ColorRange *slice = texels + k * s.count * t.count;
        slices[k] = filter_slice(slice, s, 1, t, s.count);
    }
    return filter_row(slices, 1, spans[2]);
}

void filter_choices(const LookupRange *lookup, Filter filter, ColorChoices *choices) {
    TexelSpan spans[AXES] = {[2].count = 1};
    for (int axis = 0; axis < sampler_axes(lookup->sampler); axis++) {
        const Wrap wrap = sampler_wrap(lookup->sampler, axis);
        const int32_t n = lookup->size[axis];
        Range u = lookup->coordinate[axis];
        if (filter == FILTER_LINEAR && wrap == WRAP_MIRRORED_REPEAT &&
            excuses(lookup->leeway, DEVIATION_MIRRORED_TEXEL_CENTRE)) {
            u.low -= has_reflected_centre(limit_range(wrap, u, n), n);
        }
        spans[axis] =
            filter == FILTER_NEAREST ? nearest_span(lookup, wrap, u, n) : linear_span(wrap, u, n);
        if (spans[axis].count > MAX_SPAN) {
            choices_add(choices, color_anything());
            return;
        }
    }
    ColorRange texels[MAX_SPAN * MAX_SPAN * MAX_SPAN];
    const int32_t count = gather(lookup, spans, texels);
    if (filter == FILTER_LINEAR) {
        choices_add(choices, filter_linear(texels, spans));
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        choices_add(choices, texels[i]);
    }
}
