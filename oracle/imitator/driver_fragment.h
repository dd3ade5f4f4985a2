/* One fragment of a triangle, from its planes to the buffers, as a driver does it. */
#ifndef ORACLE_IMITATOR_DRIVER_FRAGMENT_H
#define ORACLE_IMITATOR_DRIVER_FRAGMENT_H

#include "oracle/imitator/driver_planes.h"

void driver_draw_fragment(const DrawState *state, const DriverPlanes *planes, int32_t x, int32_t y);

#endif
