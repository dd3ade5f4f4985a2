/* A fragment's texel, with the level of detail that a driver finds from neighbouring pixels. */
#ifndef ORACLE_IMITATOR_DRIVER_SAMPLING_H
#define ORACLE_IMITATOR_DRIVER_SAMPLING_H

#include "oracle/imitator/driver_planes.h"
#include "oracle/model/notation.h"

/* Components run from 0 to 1. */
ModelColor driver_sample(const DriverPlanes *planes, const TextureUnit *texture_unit, int32_t x,
                         int32_t y);

#endif
