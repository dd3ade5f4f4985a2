#include "oracle/judge/ledger/blending_range.h"

#include "oracle/model/blending.h"

enum {
    MAX_ALPHA_STEPS = 4,   /* a wider range of source alphas is not tried one by one */
    MAX_LOGIC_PAIRS = 256, /* nor are more pairs of operands than this */
};

typedef struct BlendRanges {
    ColorRange source, destination, constant;
    ColorRange source_alpha; /* in every component */
} BlendRanges;

static ColorRange even_factor(BlendFactor factor, const BlendRanges *in) {
    switch (factor) {
    case FACTOR_SRC_COLOR:
        return in->source;
    case FACTOR_SRC_ALPHA:
        return in->source_alpha;
    case FACTOR_DST_COLOR:
        return in->destination;
    case FACTOR_DST_ALPHA:
        return color_alpha(in->destination);
    case FACTOR_CONSTANT_COLOR:
        return in->constant;
    case FACTOR_CONSTANT_ALPHA:
        return color_alpha(in->constant);
    case FACTOR_SRC_ALPHA_SATURATE:
        return color_join(
            color_min(color_alpha(in->source), color_complement(color_alpha(in->destination))),
            color_exactly(splat(255)));
    default:
        return color_exactly(splat(0));
    }
}

/* Table 4.1. */
static ColorRange term(ColorRange color, BlendFactor factor, const BlendRanges *in, bool rounds) {
    const ColorRange even = even_factor((BlendFactor)(factor & ~1u), in);
    const ColorRange product = color_multiply(color, factor & 1 ? color_complement(even) : even);
    return rounds ? color_round(product, ROUNDING_SLACK) : product;
}

static ColorRange apply_rule(BlendRule rule, const BlendRanges *in, bool rounds_products) {
    const ColorRange s = term(in->source, rule.source, in, rounds_products);
    const ColorRange d = term(in->destination, rule.destination, in, rounds_products);
    switch (rule.equation) {
    case EQUATION_ADD:
        return color_add(s, d);
    case EQUATION_SUBTRACT:
        return color_subtract(s, d);
    case EQUATION_REVERSE_SUBTRACT:
        return color_subtract(d, s);
    case EQUATION_MIN:
        return color_min(in->source, in->destination);
    default:
        return color_max(in->source, in->destination);
    }
}

/* Source alpha has one value in both factors: varying a and 1 - a apart would inflate the range. */
static ColorRange blend_at_alpha(const Blend *blend, BlendRanges in, float alpha,
                                 bool rounds_products) {
    in.source_alpha = color_exactly(splat(alpha));
    const ColorRange rgb = apply_rule(blend->rgb, &in, rounds_products);
    return same_rule(blend->rgb, blend->alpha)
               ? rgb
               : color_join(rgb, apply_rule(blend->alpha, &in, rounds_products));
}

/* The equation is linear in a factor's source alpha, so its extremes are at the ends. */
static ColorRange blend_unrounded(const Blend *blend, const BlendRanges *in) {
    const float low = in->source.low[ALPHA], high = in->source.high[ALPHA];
    const ColorRange at_low = blend_at_alpha(blend, *in, low, false);
    return low == high ? at_low : color_hull(at_low, blend_at_alpha(blend, *in, high, false));
}

/* A driver that works in 8 bits: it rounds its inputs, and each product. */
static ColorRange blend_in_bytes(const Blend *blend, BlendRanges in) {
    in.source = color_round(in.source, ROUNDING_SLACK);
    in.destination = color_round(in.destination, 0);
    in.constant = color_round(in.constant, ROUNDING_SLACK);
    const int32_t low = (int32_t)in.source.low[ALPHA], high = (int32_t)in.source.high[ALPHA];
    if (high - low > MAX_ALPHA_STEPS) {
        return color_round(color_widen(blend_unrounded(blend, &in), 1), 0);
    }
    ColorRange result = blend_at_alpha(blend, in, (float)low, true);
    for (int32_t alpha = low + 1; alpha <= high; alpha++) {
        result = color_hull(result, blend_at_alpha(blend, in, (float)alpha, true));
    }
    return result;
}

static ColorRange blend_range(const Blend *blend, ColorRange source, ColorRange stored,
                              const Leeway *leeway) {
    BlendRanges in = {color_may_round(source), stored, .constant = color_of_state(blend->constant)};
    const ColorRange in_bytes = blend_in_bytes(blend, in);
    if (excuses(leeway, DEVIATION_UNROUNDED_COLOR_BUFFER)) {
        in.destination = color_clamp(color_widen(stored, 0.5f));
    }
    if (excuses(leeway, DEVIATION_UNCLAMPED_COLOR_BUFFER)) {
        /* A colour sum is at most twice white. */
        in.destination.high = vec_select(stored.high == 255, splat(510), in.destination.high);
    }
    return color_clamp(color_hull(in_bytes, color_round(blend_unrounded(blend, &in), STORE_SLACK)));
}

static Range logic_op_on_channel(LogicOp op, ColorRange source, ColorRange stored, int c) {
    if ((source.high[c] - source.low[c]) * (stored.high[c] - stored.low[c]) > MAX_LOGIC_PAIRS) {
        return (Range){0, 255};
    }
    Range result = {255, 0};
    for (uint32_t s = (uint32_t)source.low[c]; s <= (uint32_t)source.high[c]; s++) {
        for (uint32_t d = (uint32_t)stored.low[c]; d <= (uint32_t)stored.high[c]; d++) {
            result = range_hull(result, range_around((uint8_t)model_logic_op(op, s, d), 0));
        }
    }
    return result;
}

static ColorRange logic_op_range(LogicOp op, ColorRange source, ColorRange stored) {
    ColorRange result = {0};
    for (int c = 0; c < CHANNELS; c++) {
        const Range range = logic_op_on_channel(op, source, stored, c);
        result.low[c] = (float)range.low;
        result.high[c] = (float)range.high;
    }
    return result;
}

ColorRange stored_range(const DrawState *state, ColorRange source, ColorRange stored,
                        const Leeway *leeway) {
    if (!blend_is_off(&state->blend)) {
        return blend_range(&state->blend, source, stored, leeway);
    }
    const ColorRange bytes = color_round(source, STORE_SLACK);
    return state->logic_op == LOGIC_COPY ? bytes : logic_op_range(state->logic_op, bytes, stored);
}
