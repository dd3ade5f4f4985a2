/* Faults from the colour sum and fog to the stored pixel. */
#include "tests/conform/faulty_driver.h"

static void fog_color_off_by_two(DrawState *state) {
    state->fog.color[RED] += 2.0f / 255;
}

static void exp2_as_exp(DrawState *state) {
    state->fog.mode = state->fog.mode == FOG_EXP2 ? FOG_EXP : state->fog.mode;
}

static void secondary_off_by_two(const DrawState *state, Vec4 *slots) {
    if (state->color_sum) {
        slots[state->secondary_slot][RED] += 2.0f / 255;
    }
}

static void alpha_reference_off_by_two(DrawState *state) {
    state->alpha.reference = (uint8_t)min_int(state->alpha.reference + 2, 255);
}

static void alpha_greater_or_equal(DrawState *state) {
    state->alpha.func = state->alpha.func == COMPARE_GREATER ? COMPARE_GEQUAL : state->alpha.func;
}

static void depth_strictly_less(DrawState *state) {
    state->depth.func = state->depth.func == COMPARE_LEQUAL ? COMPARE_LESS : state->depth.func;
}

static void depth_always_written(DrawState *state) {
    state->depth.write = true;
}

static void sixteen_bit_depth(Fragment *fragment) {
    fragment->depth = (fragment->depth >> 8) * 256 + (fragment->depth >> 16);
}

static void stencil_mask_ignored(DrawState *state) {
    state->stencil.value_mask = STENCIL_MAX;
}

static void increment_wraps(DrawState *state) {
    StencilOp *op = &state->stencil.depth_pass;
    *op = *op == STENCIL_INCR ? STENCIL_INCR_WRAP : *op;
}

static void depth_fail_as_pass(DrawState *state) {
    state->stencil.depth_fail = state->stencil.depth_pass;
}

static void scissor_one_short(DrawState *state) {
    state->bounds.y1--;
}

static void alpha_never_masked(DrawState *state) {
    state->color_mask |= 0xff000000;
}

static void clear_ignores_mask(Clear *clear) {
    clear->color_mask = clear->color_mask ? UINT32_MAX : 0;
}

static void clear_off_by_two(Clear *clear) {
    clear->color ^= 2;
}

static void xor_as_or(DrawState *state) {
    state->logic_op = state->logic_op == (GL_XOR & 15) ? GL_OR & 15 : state->logic_op;
}

static uint32_t operands_exchanged(LogicOp op, uint32_t s, uint32_t d) {
    return op == LOGIC_COPY ? s : model_logic_op(op, d, s);
}

static void store_truncates(Fragment *fragment) {
    for (int c = 0; c < CHANNELS; c++) {
        fragment->color.c[c] = floorf(fragment->color.c[c] + 0.01f);
    }
}

static uint32_t blend_off_by_two(const Blend *blend, ModelColor source, uint32_t stored) {
    return model_blend(blend, source, stored) ^ (blend_is_off(blend) ? 0 : 0x200);
}

static uint32_t source_alpha_off_by_two(const Blend *blend, ModelColor source, uint32_t stored) {
    ModelColor changed = source;
    changed.c[ALPHA] = clamp_component(source.c[ALPHA] - 2);
    const uint32_t wrong = model_blend(blend, changed, stored);
    const uint32_t right = model_blend(blend, source, stored);
    return (wrong & 0xffffff) | (right & 0xff000000);
}

/* Integer blending under FUNC_ADD. */
static uint32_t blend_bytes(const Blend *blend, ModelColor source, uint32_t stored,
                            int32_t (*combine)(int32_t source_term, int32_t destination_term)) {
    if (blend_is_off(blend)) {
        return model_blend(blend, source, stored);
    }
    const BlendInputs in = {source, color_from_pixel(stored), color_from_state(blend->constant)};
    uint32_t pixel = 0;
    for (int c = 0; c < CHANNELS; c++) {
        const BlendRule rule = blend_rule(blend, c);
        const int32_t s = round_component(255 * model_blend_factor(rule.source, &in, c));
        const int32_t d = round_component(255 * model_blend_factor(rule.destination, &in, c));
        const int32_t value = combine(s * round_component(source.c[c]), d * byte_of(stored, c));
        pixel |= (uint32_t)min_int(value, 255) << 8 * c;
    }
    return pixel;
}

static int32_t sum_over_256(int32_t s, int32_t d) {
    return (s + d + 128) / 256;
}

static int32_t truncated_terms(int32_t s, int32_t d) {
    return s / 255 + d / 255;
}

static int32_t wrapped_sum(int32_t s, int32_t d) {
    return (s + d + 127) / 255 % 256;
}

static uint32_t blend_by_256(const Blend *blend, ModelColor source, uint32_t stored) {
    return blend_bytes(blend, source, stored, sum_over_256);
}

static uint32_t blend_truncates(const Blend *blend, ModelColor source, uint32_t stored) {
    return blend_bytes(blend, source, stored, truncated_terms);
}

static uint32_t blend_wraps(const Blend *blend, ModelColor source, uint32_t stored) {
    return blend_bytes(blend, source, stored, wrapped_sum);
}

static uint32_t opaque_destination(const Blend *blend, ModelColor source, uint32_t stored) {
    return model_blend(blend, source, stored | 0xff000000);
}

static void one_wrong_pair(DrawState *state) {
    BlendRule *rule = &state->blend.rgb;
    if (rule->source == FACTOR_DST_ALPHA && rule->destination == FACTOR_CONSTANT_COLOR) {
        rule->destination = FACTOR_CONSTANT_ALPHA;
    }
}

static void saturate_scales_alpha(DrawState *state) {
    BlendFactor *factor = &state->blend.alpha.source;
    *factor = *factor == FACTOR_SRC_ALPHA_SATURATE ? FACTOR_SRC_ALPHA : *factor;
}

static void alpha_takes_rgb_factors(DrawState *state) {
    state->blend.alpha = state->blend.rgb;
}

static void alpha_always_adds(DrawState *state) {
    state->blend.alpha.equation = EQUATION_ADD;
}

static void constant_off_by_two(DrawState *state) {
    state->blend.constant[BLUE] += 2.0f / 255;
}

const Fault fragment_faults[] = {
    {"the secondary colour is off by 2", "shade/color-sum", .vertex = secondary_off_by_two},
    {"the fog colour is off by 2", "fog/linear", .state = fog_color_off_by_two},
    {"EXP2 fog is EXP", "fog/exp2", .state = exp2_as_exp},
    {"the alpha reference is off by 2", "test/alpha-colors", .state = alpha_reference_off_by_two},
    {"alpha's GREATER is GEQUAL", "test/alpha-texels", .state = alpha_greater_or_equal},
    {"depth's LEQUAL is LESS", "test/depth-functions", .state = depth_strictly_less},
    {"depth is always written", "test/depth-writes", .state = depth_always_written},
    {"24 bits of depth keep 16", "test/depth-functions", .fragment = sixteen_bit_depth},
    {"the stencil test has no mask", "stencil/functions", .state = stencil_mask_ignored},
    {"INCR wraps", "stencil/operations", .state = increment_wraps},
    {"a depth failure counts as a pass", "stencil/operations", .state = depth_fail_as_pass},
    {"the scissor box is a row short", "test/scissor", .state = scissor_one_short},
    {"alpha is never masked", "test/color-mask", .state = alpha_never_masked},
    {"a clear ignores the mask", "test/color-mask", .clear = clear_ignores_mask},
    {"the clear colour is off by 2", "test/scissor", .clear = clear_off_by_two},
    {"XOR is OR", "logic/operations", .state = xor_as_or},
    {"a logical operation exchanges its operands", "logic/operations",
     .logic_op = operands_exchanged},
    {"the store truncates", "env/modulate", .fragment = store_truncates},
    {"a blend is off by 2", "blend/add", .blend = blend_off_by_two},
    {"the source alpha is off by 2", "blend/add", .blend = source_alpha_off_by_two},
    {"the blend colour is off by 2", "blend/add", .state = constant_off_by_two},
    {"a blend divides by 256", "blend/bytes-translucent", .blend = blend_by_256},
    {"a blend truncates its products", "blend/flat", .blend = blend_truncates},
    {"a blend's sum wraps", "blend/flat", .blend = blend_wraps},
    {"destination alpha is 1", "blend/add", .blend = opaque_destination},
    {"one factor pair is wrong", "blend/reverse-subtract", .state = one_wrong_pair},
    {"SRC_ALPHA_SATURATE scales alpha", "blend/add", .state = saturate_scales_alpha},
    {"alpha takes the colour's factors", "blend/separate", .state = alpha_takes_rgb_factors},
    {"alpha always adds", "blend/max", .state = alpha_always_adds},
    {0},
};
