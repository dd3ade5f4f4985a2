/* Interpolation as a driver does it: planes of value / w through unsnapped vertices. */
#ifndef ORACLE_IMITATOR_DRIVER_PLANES_H
#define ORACLE_IMITATOR_DRIVER_PLANES_H

#include "oracle/imitator/profile.h"
#include "oracle/model/interpolation.h"

typedef struct DriverPlanes {
    const Profile *profile;
    int32_t height;           /* of the target */
    float origin_x, origin_y; /* the column and row at which each plane has its value */
    ModelVarying slots[MAX_SLOTS][4];
    bool constant[MAX_SLOTS]; /* a colour that is the same at each vertex is not interpolated */
} DriverPlanes;

/* a * b + c. */
float multiply_add(const Profile *profile, float a, float b, float c);

/* Of a counterclockwise triangle. */
void driver_set_up_planes(DriverPlanes *planes, const DrawState *state,
                          const Vec4 *const vertices[3]);

/* x and y are the pixel's window coordinates. */
float driver_depth(const DriverPlanes *planes, int32_t x, int32_t y);
Vec4 driver_interpolate(const DriverPlanes *planes, int32_t slot, int32_t x, int32_t y);

#endif
