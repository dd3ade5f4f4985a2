#include "oracle/model/exact_blend.h"

#include "backend/scalar.h"

enum { ALPHA = 3, ONE = 255 };

typedef struct Pixels {
    uint32_t source, destination, constant;
} Pixels;

static int32_t byte_at(uint32_t pixel, int32_t channel) {
    return (int32_t)(pixel >> 8 * channel & 0xff);
}

static int32_t even_factor(BlendFactor factor, Pixels in, int32_t channel) {
    switch (factor) {
    case FACTOR_SRC_COLOR:
        return byte_at(in.source, channel);
    case FACTOR_SRC_ALPHA:
        return byte_at(in.source, ALPHA);
    case FACTOR_DST_COLOR:
        return byte_at(in.destination, channel);
    case FACTOR_DST_ALPHA:
        return byte_at(in.destination, ALPHA);
    case FACTOR_CONSTANT_COLOR:
        return byte_at(in.constant, channel);
    case FACTOR_CONSTANT_ALPHA:
        return byte_at(in.constant, ALPHA);
    case FACTOR_SRC_ALPHA_SATURATE:
        return channel == ALPHA
                   ? ONE
                   : min_int(byte_at(in.source, ALPHA), ONE - byte_at(in.destination, ALPHA));
    default:
        return 0;
    }
}

/* Table 4.1, in 255ths. */
static int32_t factor_value(BlendFactor factor, Pixels in, int32_t channel) {
    const int32_t even = even_factor((BlendFactor)(factor & ~1U), in, channel);
    return factor & 1 ? ONE - even : even;
}

static int32_t blend_channel(BlendRule rule, Pixels in, int32_t channel) {
    const int32_t s = byte_at(in.source, channel);
    const int32_t d = byte_at(in.destination, channel);
    const int32_t x = s * factor_value(rule.source, in, channel);
    const int32_t y = d * factor_value(rule.destination, in, channel);
    const int32_t results[] = {
        [EQUATION_ADD] = x + y,
        [EQUATION_SUBTRACT] = x - y,
        [EQUATION_REVERSE_SUBTRACT] = y - x,
        [EQUATION_MIN] = ONE * min_int(s, d),
        [EQUATION_MAX] = ONE * max_int(s, d),
    };
    /* 255 is odd, so no quotient is a tie. */
    return (clamp_int(results[rule.equation], 0, ONE * ONE) + ONE / 2) / ONE;
}

uint32_t exact_blend(BlendRule rgb, BlendRule alpha, uint32_t source, uint32_t destination,
                     uint32_t constant) {
    const Pixels in = {source, destination, constant};
    uint32_t result = 0;
    for (int32_t channel = 0; channel <= ALPHA; channel++) {
        result |= (uint32_t)blend_channel(channel == ALPHA ? alpha : rgb, in, channel)
                  << 8 * channel;
    }
    return result;
}
