/* One level of a texture, filtered as a driver does it. */
#ifndef ORACLE_IMITATOR_DRIVER_FILTER_H
#define ORACLE_IMITATOR_DRIVER_FILTER_H

#include "backend/primitive.h"
#include "oracle/imitator/profile.h"
#include "oracle/model/filter.h"

/* A profile's way of filtering one texture. */
typedef struct DriverFilter {
    const Profile *profile;
    const Sampler *sampler;
    bool fixed_weights; /* of 8 bits */
    bool in_bytes;      /* colours are whole numbers to 255 while they are filtered, not 0 to 1 */
} DriverFilter;

DriverFilter driver_filter_for(const Profile *profile, const Sampler *sampler);

/* `str` is not scaled by the texture's size. */
ModelColor driver_filter_level(const DriverFilter *filter, int32_t level, Filter kind, Vec4 str);

/* With fixed weights, this one is a multiple of 1/256. */
ModelColor driver_lerp(const DriverFilter *filter, ModelColor a, ModelColor b, float weight);

#endif
