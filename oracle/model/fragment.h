/* From a covered pixel to a fragment: texturing, colour sum, fog and antialiasing, in the order of
 * figure 3.1. */
#ifndef ORACLE_MODEL_FRAGMENT_H
#define ORACLE_MODEL_FRAGMENT_H

#include "oracle/model/interpolation.h"
#include "oracle/model/notation.h"

typedef struct Fragment {
    int32_t x, y;
    ModelColor color;
    uint32_t depth;
    uint8_t stencil;                                   /* under AUXILIARY_COPY */
    ModelColor primary, after_unit[MAX_TEXTURE_UNITS]; /* the steps to `color` */
} Fragment;

/* Section 3.5.2. */
static inline bool stipple_draws(const DrawState *state, int32_t x, int32_t y) {
    return !state->stipple || (state->stipple[y % STIPPLE_SIZE] >> x % STIPPLE_SIZE & 1);
}

/* False when the stipple, a bitmap or an antialiased outline leaves the pixel out. */
bool model_shade(const DrawState *state, const ModelPlanes *planes, int32_t x, int32_t y,
                 Fragment *fragment);

void model_texture_coordinates(const ModelPlanes *planes, Location at, int32_t slot,
                               ModelVarying strq[4]);
ModelColor model_fog(const Fog *fog, ModelColor color, float coordinate);

#endif
