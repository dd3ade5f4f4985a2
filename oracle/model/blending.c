#include "oracle/model/blending.h"

/* The component that an even factor names. */
static float factor_component(BlendFactor factor, const BlendInputs *in, int channel) {
    switch (factor) {
    case FACTOR_SRC_COLOR:
        return in->source.c[channel];
    case FACTOR_SRC_ALPHA:
        return in->source.c[ALPHA];
    case FACTOR_DST_COLOR:
        return in->destination.c[channel];
    case FACTOR_DST_ALPHA:
        return in->destination.c[ALPHA];
    case FACTOR_CONSTANT_COLOR:
        return in->constant.c[channel];
    case FACTOR_CONSTANT_ALPHA:
        return in->constant.c[ALPHA];
    default:
        return 0;
    }
}

/* Table 4.1. */
float model_blend_factor(BlendFactor factor, const BlendInputs *in, int channel) {
    if (factor == FACTOR_SRC_ALPHA_SATURATE) {
        const float room = 1 - unit(in->destination.c[ALPHA]);
        return channel == ALPHA ? 1 : min_float(unit(in->source.c[ALPHA]), room);
    }
    const float value = unit(factor_component((BlendFactor)(factor & ~1u), in, channel));
    return factor & 1 ? 1 - value : value;
}

float model_blend_equation(BlendEquation equation, float s, float d, float source_term,
                           float destination_term) {
    switch (equation) {
    case EQUATION_ADD:
        return source_term + destination_term;
    case EQUATION_SUBTRACT:
        return source_term - destination_term;
    case EQUATION_REVERSE_SUBTRACT:
        return destination_term - source_term;
    case EQUATION_MIN:
        return min_float(s, d);
    default:
        return max_float(s, d);
    }
}

static float blend_channel(BlendRule rule, const BlendInputs *in, int channel) {
    const float s = in->source.c[channel];
    const float d = in->destination.c[channel];
    return model_blend_equation(rule.equation, s, d,
                                s * model_blend_factor(rule.source, in, channel),
                                d * model_blend_factor(rule.destination, in, channel));
}

uint32_t model_blend(const Blend *blend, ModelColor source, uint32_t stored) {
    const BlendInputs in = {source, color_from_pixel(stored), color_from_state(blend->constant)};
    uint32_t pixel = 0;
    for (int i = 0; i < CHANNELS; i++) {
        const float value = blend_channel(blend_rule(blend, i), &in, i);
        pixel |= (uint32_t)round_component(value) << 8 * i;
    }
    return pixel;
}

uint32_t model_logic_op(LogicOp op, uint32_t source, uint32_t destination) {
    return (op & 1 ? source & destination : 0) | (op & 2 ? source & ~destination : 0) |
           (op & 4 ? ~source & destination : 0) | (op & 8 ? ~source & ~destination : 0);
}
