/* A primitive's values at a pixel: section 3.5.1, and "Interpolation" in
 * docs/reference/arithmetic.md. */
#ifndef ORACLE_MODEL_INTERPOLATION_H
#define ORACLE_MODEL_INTERPOLATION_H

#include "oracle/model/coverage.h"

/* A value at some point, and its derivatives along window x and y. */
typedef struct ModelVarying {
    float value, dx, dy;
} ModelVarying;

/* Every value of a primitive, as it is at vertex 0. */
typedef struct ModelPlanes {
    GridPoint origin;
    ModelVarying q; /* w0 / w */
    ModelVarying slots[MAX_SLOTS][4];
} ModelPlanes;

/* A pixel's centre relative to vertex 0, and w / w0 there. */
typedef struct Location {
    float x, y, r;
} Location;

void model_set_up_planes(ModelPlanes *planes, const DrawState *state, const Outline *outline,
                         const Vec4 *const vertices[3]);

Location model_locate(const ModelPlanes *planes, int32_t x, int32_t y);

/* For depth and the auxiliary varying. */
float model_interpolate_linear(const ModelPlanes *planes, Location at, int32_t slot, int component);

/* For all other values. */
ModelVarying model_interpolate(const ModelPlanes *planes, Location at, int32_t slot, int component);

#endif
