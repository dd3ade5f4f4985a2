#include "oracle/judge/shading/filter_range.h"

#include "oracle/judge/leeway/rounding.h"
#include "oracle/judge/shading/depth_texel.h"

/* In texels: a driver may round a coordinate to 1/64 before NEAREST takes its floor. */
#define NEAREST_SLACK (1.0 / 128)
/* A driver may round LINEAR's weights to 8 bits. */
#define WEIGHT_STEPS 256.0
/* Further out, binary32 cannot tell texels apart, so a repeating texture may give any. */
#define MAX_COORDINATE 0x1p23

/* In 255ths: an unknown texel that leaves LINEAR's result within this has too little weight to
 * count. The range still holds whatever it may be. */
#define GRAZING_WIDTH 48.0f

enum { MAX_SPAN = 8 }; /* texels along one axis; a range of more may give any colour */

/* The texels that one axis may use. */
typedef struct TexelSpan {
    int32_t first, count;
    Range position; /* for LINEAR: from 0 at the first texel's centre to count - 1 at the last's */
    bool rounds;    /* its weights and its result may be rounded */
} TexelSpan;

/* Section 3.8.7, in texels. The two wraps that repeat act on the index, which comes to the same. */
static Range limit_range(Wrap wrap, Range u, double n) {
    switch (wrap) {
    case WRAP_CLAMP:
        return range_clamp(u, 0, n);
    case WRAP_CLAMP_TO_EDGE:
        return range_clamp(u, 0.5, n - 0.5);
    case WRAP_CLAMP_TO_BORDER:
        return range_clamp(u, -0.5, n + 0.5);
    default:
        return u.low > -MAX_COORDINATE && u.high < MAX_COORDINATE ? u
                                                                  : range_around(0, MAX_COORDINATE);
    }
}

/* floor() without a call; x is within MAX_COORDINATE * WEIGHT_STEPS. */
static int64_t whole_below(double x) {
    const int64_t truncated = (int64_t)x;
    return truncated - ((double)truncated > x);
}

/* Equations 3.19 to 3.21. */
static TexelSpan nearest_span(const LookupRange *lookup, Wrap wrap, Range u, int32_t n) {
    u = limit_range(wrap, range_widen(u, NEAREST_SLACK), n);
    if (wrap == WRAP_CLAMP) {
        const bool takes_border = lookup->sampler->min_filter != lookup->sampler->mag_filter &&
                                  excuses(lookup->leeway, DEVIATION_BORDER_IN_NEAREST_CLAMP);
        u = range_clamp(u, 0, n - 1);
        u.low = takes_border && u.low == 0 ? -1 : u.low;
    }
    const int32_t first = (int32_t)whole_below(u.low);
    return (TexelSpan){.first = first, .count = (int32_t)whole_below(u.high) - first + 1};
}

static double round_to_weight(double x) {
    return (double)whole_below(x * WEIGHT_STEPS + 0.5) / WEIGHT_STEPS;
}

static TexelSpan linear_span(Wrap wrap, Range u, int32_t n, bool rounds) {
    u = limit_range(wrap, u, n);
    u = rounds ? range_hull(u, (Range){round_to_weight(u.low), round_to_weight(u.high)}) : u;
    const int32_t first = (int32_t)whole_below(u.low - 0.5);
    const int32_t last = (int32_t)-whole_below(0.5 - u.high);
    return (TexelSpan){
        .first = first,
        .count = last - first + 1,
        .position = {u.low - 0.5 - first, u.high - 0.5 - first},
        .rounds = rounds,
    };
}

static int32_t modulo(int32_t i, int32_t n) {
    const int32_t remainder = (n & (n - 1)) == 0 ? i & (n - 1) : i % n;
    return remainder < 0 ? remainder + n : remainder;
}

/* Under MIRRORED_REPEAT: whether the integer part of texel i's coordinate is odd. */
static bool is_reflected(int32_t i, int32_t n) {
    return modulo(i, 2 * n) >= n;
}

static bool has_reflected_centre(Range u, int32_t n) {
    const int32_t i = (int32_t)whole_below(u.high - 0.5);
    return i + 0.5 >= u.low && is_reflected(i, n);
}

static int32_t wrap_index(Wrap wrap, int32_t i, int32_t n) {
    switch (wrap) {
    case WRAP_REPEAT:
        return modulo(i, n);
    case WRAP_MIRRORED_REPEAT:
        return is_reflected(i, n) ? n - 1 - modulo(i, n) : modulo(i, n);
    default:
        return i;
    }
}

/* Section 3.8.1 leaves the bits of each component to the driver. */
static ColorRange as_stored(const LookupRange *lookup, ColorRange color) {
    const Sampler *sampler = lookup->sampler;
    const int32_t storage =
        habit_of(lookup->leeway, texel_habit(sampler->format, sampler->resolution));
    if (storage != TEXELS_OF_BYTES) {
        const ColorLevels levels = color_levels(storage / 10);
        const ColorRange kept = levels_of(&levels, color, (Rounding)(storage % 10), 0);
        const ColorRange usual = values_of_bytes(&levels, bytes_of_levels(&levels, kept));
        /* A small format may be stored as it asks. */
        color = sampler->resolution == RESOLUTION_LESS ? color_hull(color, usual) : usual;
    }
    const bool is_exact = imprecision_of(lookup->leeway, PRECISION_TEXELS) == 0;
    return is_exact ? color
                    : color_clamp(or_imprecise(lookup->leeway, PRECISION_TEXELS, color, color));
}

/* Section 3.8.8: the border colour stands for whatever lies beyond the array. */
static ColorRange texel_range(const LookupRange *lookup, const int32_t ijk[MAX_DIMENSIONS]) {
    const TexelArray *array = &lookup->array;
    const bool drops_border =
        array->border && excuses(lookup->leeway, DEVIATION_DROPPED_TEXTURE_BORDER);
    const bool is_within = texel_is_within(array, ijk, drops_border ? 0 : array->border);
    if (lookup->sampler->holds_depth) {
        return is_within ? depth_of_texel(array->image, texel_at(array, ijk), lookup->leeway)
                         : depth_of_border(lookup->sampler);
    }
    if (!is_within) {
        const ColorRange border = color_of_state(lookup->leeway, lookup->sampler->unrounded_border);
        return color_hull(border, as_stored(lookup, border));
    }
    return as_stored(lookup, texel_color_range(array->image, texel_at(array, ijk), lookup->leeway));
}

/* In rows along s, then t, then r. Returns how many. */
static int32_t gather(const LookupRange *lookup, const TexelSpan spans[MAX_DIMENSIONS],
                      ColorRange *texels) {
    int32_t wrapped[MAX_DIMENSIONS][MAX_SPAN] = {{0}};
    for (int axis = 0; axis < lookup->array.dimensions; axis++) {
        for (int32_t i = 0; i < spans[axis].count; i++) {
            wrapped[axis][i] = wrap_index(lookup->sampler->wrap[axis], spans[axis].first + i,
                                          lookup->array.size[axis]);
        }
    }
    int32_t count = 0;
    for (int32_t k = 0; k < spans[2].count; k++) {
        for (int32_t j = 0; j < spans[1].count; j++) {
            for (int32_t i = 0; i < spans[0].count; i++) {
                const int32_t ijk[] = {wrapped[0][i], wrapped[1][j], wrapped[2][k]};
                texels[count++] = texel_range(lookup, ijk);
            }
        }
    }
    return count;
}

/* Filters a row of span.count texels. The extremes lie at the ends of the range and at the texel
 * centres within it. */
static ColorRange filter_row(const ColorRange *row, TexelSpan span) {
    if (span.count == 1) {
        return row[0];
    }
    const ptrdiff_t before_last = span.count - 2;
    const float last_weight = (float)(span.position.high - (double)before_last);
    ColorRange result =
        color_hull(color_mix(row[0], row[1], splat((float)span.position.low)),
                   color_mix(row[before_last], row[before_last + 1], splat(last_weight)));
    for (ptrdiff_t i = 1; i <= before_last; i++) {
        result = color_hull(result, row[i]);
    }
    return span.rounds ? color_may_round(result) : result;
}

/* Equation 3.22, along s and then t. */
static ColorRange filter_slice(const ColorRange *slice, TexelSpan s, TexelSpan t) {
    ColorRange rows[MAX_SPAN];
    for (ptrdiff_t j = 0; j < t.count; j++) {
        rows[j] = filter_row(slice + j * s.count, s);
    }
    return filter_row(rows, t);
}

static ColorRange filter_linear(const ColorRange *texels, const TexelSpan spans[MAX_DIMENSIONS]) {
    const TexelSpan s = spans[0], t = spans[1], r = spans[2];
    ColorRange slices[MAX_SPAN];
    for (ptrdiff_t k = 0; k < r.count; k++) {
        slices[k] = filter_slice(texels + k * s.count * t.count, s, t);
    }
    return filter_row(slices, r);
}

static TexelSpan span_along(const LookupRange *lookup, int axis, Filter filter, bool rounds) {
    const Wrap wrap = lookup->sampler->wrap[axis];
    const int32_t n = lookup->array.size[axis];
    Range u = range_widen(lookup->coordinate[axis],
                          imprecision_of(lookup->leeway, PRECISION_TEXTURE_COORDINATES));
    if (filter == FILTER_NEAREST) {
        return nearest_span(lookup, wrap, u, n);
    }
    if (wrap == WRAP_MIRRORED_REPEAT && excuses(lookup->leeway, DEVIATION_MIRRORED_TEXEL_CENTRE) &&
        has_reflected_centre(limit_range(wrap, u, n), n)) {
        u.low -= 1;
    }
    return linear_span(wrap, u, n, rounds);
}

/* Flat, so that its ranges stay in registers. */
__attribute__((flatten)) static void add_choices(const LookupRange *lookup, Filter filter,
                                                 bool rounds, ColorChoices *choices) {
    TexelSpan spans[MAX_DIMENSIONS];
    for (int axis = 0; axis < MAX_DIMENSIONS; axis++) {
        spans[axis] = axis < lookup->array.dimensions ? span_along(lookup, axis, filter, rounds)
                                                      : (TexelSpan){.count = 1};
        if (spans[axis].count > MAX_SPAN) {
            choices_add(choices, color_anything());
            return;
        }
    }
    ColorRange texels[MAX_SPAN * MAX_SPAN * MAX_SPAN];
    const char **unknown = &lookup->leeway->consulted->unknown_texel, *before = *unknown;
    const int32_t count = gather(lookup, spans, texels);
    if (filter == FILTER_LINEAR && !compares_depths(lookup->sampler)) {
        const ColorRange color = filter_linear(texels, spans);
        *unknown = *unknown && color_is_wider(color, GRAZING_WIDTH) ? *unknown : before;
        choices_add(choices, color);
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        choices_add(choices, texels[i]);
    }
}

/* Under DEVIATION_CLAMP_AS_EDGE. */
static void add_choices_to_edge(LookupRange lookup, ColorChoices *choices) {
    Sampler sampler = *lookup.sampler;
    bool clamps = false;
    for (int axis = 0; axis < lookup.array.dimensions; axis++) {
        if (sampler.wrap[axis] == WRAP_CLAMP) {
            sampler.wrap[axis] = WRAP_CLAMP_TO_EDGE;
            clamps = true;
        }
    }
    if (clamps && excuses(lookup.leeway, DEVIATION_CLAMP_AS_EDGE)) {
        lookup.sampler = &sampler;
        add_choices(&lookup, FILTER_LINEAR, true, choices);
    }
}

void filter_choices(const LookupRange *lookup, Filter filter, ColorChoices *choices) {
    add_choices(lookup, filter, true, choices);
    if (filter == FILTER_LINEAR && lookup->sampler->min_filter != lookup->sampler->mag_filter) {
        add_choices_to_edge(*lookup, choices);
    }
    if (filter == FILTER_LINEAR && !compares_depths(lookup->sampler) &&
        imprecision_of(lookup->leeway, PRECISION_FILTERING) > 0) {
        ColorChoices exact = {.count = 0};
        add_choices(lookup, filter, false, &exact);
        const ColorRange ideal = exact.color[0];
        choices_add(choices,
                    color_clamp(or_imprecise(lookup->leeway, PRECISION_FILTERING, ideal, ideal)));
    }
}
