#include "raster/byte_blend.h"

#include "backend/image.h"

static void add_factor(ByteFactor *out, BlendFactor factor, uint32_t bytes, uint32_t constant) {
    out->flip |= factor & 1 ? bytes : 0;
    switch (factor & ~1U) {
    case FACTOR_SRC_COLOR:
        out->picks[OPERAND_SOURCE].own |= bytes;
        break;
    case FACTOR_SRC_ALPHA:
        out->picks[OPERAND_SOURCE].alpha |= bytes;
        break;
    case FACTOR_DST_COLOR:
        out->picks[OPERAND_DESTINATION].own |= bytes;
        break;
    case FACTOR_DST_ALPHA:
        out->picks[OPERAND_DESTINATION].alpha |= bytes;
        break;
    case FACTOR_CONSTANT_COLOR:
        out->flip ^= constant & bytes;
        break;
    case FACTOR_CONSTANT_ALPHA:
        out->flip ^= (constant >> 24) * 0x01010101U & bytes;
        break;
    case FACTOR_SRC_ALPHA_SATURATE:
        out->picks[OPERAND_SATURATE].alpha |= bytes & RGB_BYTES;
        out->flip |= bytes & ALPHA_BYTE;
        break;
    default:
        break;
    }
}

static Operand choose_operand(const ByteFactor *factor) {
    Operand found = OPERAND_ZERO;
    for (Operand operand = OPERAND_SOURCE; operand < OPERAND_MIXED; operand++) {
        if (factor->picks[operand].own | factor->picks[operand].alpha) {
            found = found == OPERAND_ZERO ? operand : OPERAND_MIXED;
        }
    }
    if (found != OPERAND_ZERO || factor->flip == 0) {
        return found;
    }
    return factor->flip == UINT32_MAX ? OPERAND_ONE : OPERAND_SOURCE;
}

static ByteFactor compile_factor(BlendFactor rgb, BlendFactor alpha, uint32_t constant) {
    ByteFactor factor = {0};
    add_factor(&factor, rgb, RGB_BYTES, constant);
    add_factor(&factor, alpha, ALPHA_BYTE, constant);
    for (Operand operand = OPERAND_SOURCE; operand < OPERAND_MIXED; operand++) {
        BytePicks *picks = &factor.picks[operand];
        picks->from = (picks->own & 0x03020100) | (picks->alpha & 0x03030303) |
                      (~(picks->own | picks->alpha) & 0x80808080);
    }
    factor.operand = choose_operand(&factor);
    return factor;
}

ByteBlend byte_blend_compile(BlendRule rgb, BlendRule alpha, uint32_t constant, uint32_t mask) {
    return (ByteBlend){
        .source = compile_factor(rgb.source, alpha.source, constant),
        .destination = compile_factor(rgb.destination, alpha.destination, constant),
        .rgb = rgb.equation,
        .alpha = alpha.equation,
        .mask = mask,
    };
}

static bool is_constant(BlendFactor factor) {
    return factor >= FACTOR_CONSTANT_COLOR && factor <= FACTOR_ONE_MINUS_CONSTANT_ALPHA;
}

bool blend_rule_uses_constant(BlendRule rule) {
    return is_constant(rule.source) || is_constant(rule.destination);
}
