#include "oracle/judge/ledger/blending_range.h"

#include "oracle/judge/leeway/rounding.h"

enum {
    MAX_ALPHA_STEPS = 4,    /* a wider range of source alphas is not tried one by one */
    MAX_LOGIC_SPREAD = 256, /* nor are operands whose ranges' widths have a greater product */
};

typedef struct BlendRanges {
    ColorRange source, destination, constant;
    ColorRange source_alpha; /* in every component */
} BlendRanges;

/* Table 4.1. */
static ColorRange factor_range(BlendFactor factor, const BlendRanges *in) {
    const ColorRange one = color_exactly(splat(255));
    switch (factor) {
    case FACTOR_ZERO:
        return color_exactly(splat(0));
    case FACTOR_ONE:
        return one;
    case FACTOR_SRC_COLOR:
        return in->source;
    case FACTOR_ONE_MINUS_SRC_COLOR:
        return color_complement(in->source);
    case FACTOR_DST_COLOR:
        return in->destination;
    case FACTOR_ONE_MINUS_DST_COLOR:
        return color_complement(in->destination);
    case FACTOR_SRC_ALPHA:
        return in->source_alpha;
    case FACTOR_ONE_MINUS_SRC_ALPHA:
        return color_complement(in->source_alpha);
    case FACTOR_DST_ALPHA:
        return color_alpha(in->destination);
    case FACTOR_ONE_MINUS_DST_ALPHA:
        return color_complement(color_alpha(in->destination));
    case FACTOR_CONSTANT_COLOR:
        return in->constant;
    case FACTOR_ONE_MINUS_CONSTANT_COLOR:
        return color_complement(in->constant);
    case FACTOR_CONSTANT_ALPHA:
        return color_alpha(in->constant);
    case FACTOR_ONE_MINUS_CONSTANT_ALPHA:
        return color_complement(color_alpha(in->constant));
    default:
        return color_join(color_alpha(color_min(in->source, color_complement(in->destination))),
                          one);
    }
}

static ColorRange term(ColorRange color, BlendFactor factor, const BlendRanges *in, bool rounds) {
    const ColorRange product = color_multiply(color, factor_range(factor, in));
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

static ColorRange destination_range(ColorRange stored, const Leeway *leeway) {
    ColorRange values =
        leeway->buffer.is_coarse ? values_of_bytes(&leeway->buffer, stored) : stored;
    if (excuses(leeway, DEVIATION_UNROUNDED_COLOR_BUFFER)) {
        const Vec4 half_step = 127.5f / leeway->buffer.top;
        values = color_clamp((ColorRange){values.low - half_step, values.high + half_step});
    }
    if (excuses(leeway, DEVIATION_UNCLAMPED_COLOR_BUFFER)) {
        /* A colour sum is at most twice white. */
        values.high = vec_select(stored.high == 255, splat(510), values.high);
    }
    return values;
}

/* What passes either end of a byte comes in at the other. */
static ColorRange wrapped(ColorRange a) {
    const Vec4 turns = vec_floor((a.low + 0.5f) * (1.0f / 256));
    const ColorRange moved = {a.low - turns * 256.0f, a.high - turns * 256.0f};
    const IntChannels straddles = moved.high >= 255.5f;
    return (ColorRange){vec_select(straddles, splat(0), moved.low), moved.high};
}

/* Flat, so that its ranges stay in registers. */
__attribute__((flatten)) static ColorRange blend_range(const DrawState *state, ColorRange source,
                                                       ColorRange stored, const Leeway *leeway) {
    const Blend *blend = &state->blend;
    const ColorRange constant = color_exactly(vec_from_state(blend->constant));
    const BlendRanges exact = {
        .source = source, .destination = destination_range(stored, leeway), .constant = constant};
    BlendRanges in = exact;
    in.source = truncates_to_bytes(leeway, HABIT_STORE) ? source : carried(leeway, source);
    in.constant = carried(leeway, constant);
    ColorRange result = blend_unrounded(blend, &in);
    if (!truncates_to_bytes(leeway, HABIT_BLEND_STORE)) {
        in.destination =
            leeway->buffer.is_coarse ? values_of_bytes(&leeway->buffer, stored) : stored;
        result = color_hull(result, blend_in_bytes(blend, in));
    }
    if (imprecision_of(leeway, PRECISION_BLENDING) > 0) {
        result = or_imprecise(leeway, PRECISION_BLENDING, result, blend_unrounded(blend, &exact));
    }
    const bool overflows = !color_contains(color_widen(color_anything(), 0.5f), result);
    if (overflows && excuses(leeway, DEVIATION_WRAPPING_BLEND)) {
        result = wrapped(result);
    }
    return buffered(leeway, HABIT_BLEND_STORE, state->dithers, color_clamp(result), STORE_SLACK);
}

/* Table 4.2, whose rows are in the order of their enums. */
static uint8_t logical_operation(LogicOp op, uint32_t s, uint32_t d) {
    const uint32_t rows[] = {
        0,          /* CLEAR */
        s & d,      /* AND */
        s & ~d,     /* AND_REVERSE */
        s,          /* COPY */
        ~s & d,     /* AND_INVERTED */
        d,          /* NOOP */
        s ^ d,      /* XOR */
        s | d,      /* OR */
        ~(s | d),   /* NOR */
        ~(s ^ d),   /* EQUIV */
        ~d,         /* INVERT */
        s | ~d,     /* OR_REVERSE */
        ~s,         /* COPY_INVERTED */
        ~s | d,     /* OR_INVERTED */
        ~(s & d),   /* NAND */
        UINT32_MAX, /* SET */
    };
    return (uint8_t)rows[op];
}

static Range logic_op_on_channel(LogicOp op, ColorRange source, ColorRange stored, int c,
                                 uint8_t top) {
    if ((source.high[c] - source.low[c]) * (stored.high[c] - stored.low[c]) > MAX_LOGIC_SPREAD) {
        return (Range){0, top};
    }
    Range result = {255, 0};
    for (uint32_t s = (uint32_t)source.low[c]; s <= (uint32_t)source.high[c]; s++) {
        for (uint32_t d = (uint32_t)stored.low[c]; d <= (uint32_t)stored.high[c]; d++) {
            result = range_hull(result, range_exactly(logical_operation(op, s, d) & top));
        }
    }
    return result;
}

static ColorRange logic_op_range(LogicOp op, ColorRange source, ColorRange stored,
                                 const ColorLevels *buffer) {
    source = levels_of_bytes(buffer, source);
    stored = levels_of_bytes(buffer, stored);
    ColorRange result = {0};
    for (int c = 0; c < CHANNELS; c++) {
        const Range range = logic_op_on_channel(op, source, stored, c, (uint8_t)buffer->top[c]);
        result.low[c] = (float)range.low;
        result.high[c] = (float)range.high;
    }
    return bytes_of_levels(buffer, result);
}

static ColorRange logic_on_bytes(const DrawState *state, ColorRange source, ColorRange stored,
                                 const Leeway *leeway) {
    const ColorLevels bytes = color_levels(8888);
    const ColorRange result =
        logic_op_range(state->logic_op, color_round(source, STORE_SLACK),
                       color_round(destination_range(stored, leeway), 0), &bytes);
    return buffered(leeway, HABIT_STORE, state->dithers, result, STORE_SLACK);
}

static bool copies_source(BlendRule rule) {
    return rule.source == FACTOR_ONE && rule.destination == FACTOR_ZERO &&
           rule.equation == EQUATION_ADD;
}

ColorRange stored_range(const DrawState *state, ColorRange source, ColorRange stored,
                        const Leeway *leeway) {
    if (!copies_source(state->blend.rgb) || !copies_source(state->blend.alpha)) {
        return blend_range(state, source, stored, leeway);
    }
    const ColorRange bytes = buffered(leeway, HABIT_STORE, state->dithers, source, STORE_SLACK);
    if (state->logic_op == LOGIC_COPY) {
        return bytes;
    }
    ColorRange result = logic_op_range(state->logic_op, bytes, stored, &leeway->buffer);
    if (imprecision_of(leeway, PRECISION_STORE) > 0) {
        result = buffered(leeway, HABIT_STORE, false, result, 0);
    }
    return leeway->buffer.is_coarse && excuses(leeway, DEVIATION_LOGIC_ON_BYTES)
               ? color_hull(result, logic_on_bytes(state, source, stored, leeway))
               : result;
}
