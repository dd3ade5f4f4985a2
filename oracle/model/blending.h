/* Blending and logic operations: sections 4.1.8 and 4.1.10. */
#ifndef ORACLE_MODEL_BLENDING_H
#define ORACLE_MODEL_BLENDING_H

#include "oracle/model/notation.h"
#include "raster/draw_state.h"

/* The pixel that blending gives, rounded to bytes. */
uint32_t model_blend(const Blend *blend, Color source, uint32_t stored);

uint32_t model_logic_op(LogicOp op, uint32_t source, uint32_t destination);

#endif
