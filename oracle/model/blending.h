/* Blending and logic operations: sections 4.1.8 and 4.1.10. */
#ifndef ORACLE_MODEL_BLENDING_H
#define ORACLE_MODEL_BLENDING_H

#include "backend/draw_state.h"
#include "oracle/model/notation.h"

typedef struct BlendInputs {
    ModelColor source, destination, constant;
} BlendInputs;

static inline BlendRule blend_rule(const Blend *blend, int channel) {
    return channel == ALPHA ? blend->alpha : blend->rgb;
}

static inline bool blend_is_off(const Blend *blend) {
    return same_rule(blend->rgb, BLEND_OFF.rgb) && same_rule(blend->alpha, BLEND_OFF.alpha);
}

/* From 0 to 1. */
float model_blend_factor(BlendFactor factor, const BlendInputs *in, int channel);

/* Each term is s or d times its factor. */
float model_blend_equation(BlendEquation equation, float s, float d, float source_term,
                           float destination_term);

/* The pixel that blending gives, rounded to bytes. */
uint32_t model_blend(const Blend *blend, ModelColor source, uint32_t stored);

uint32_t model_logic_op(LogicOp op, uint32_t source, uint32_t destination);

#endif
