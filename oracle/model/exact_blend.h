/* A blend of 8-bit pixels in whole numbers: what the model and the kernels must equal. */
#ifndef ORACLE_MODEL_EXACT_BLEND_H
#define ORACLE_MODEL_EXACT_BLEND_H

#include <stdint.h>

#include "backend/blend_state.h"

/* Each pixel is the bytes R, G, B, A from the lowest. */
uint32_t exact_blend(BlendRule rgb, BlendRule alpha, uint32_t source, uint32_t destination,
                     uint32_t constant);

#endif
