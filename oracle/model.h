/* The scalar model: a back end that draws one fragment at a time, step by step as
 * docs/arithmetic.md says. It queues nothing, so its images are always up to date. */
#ifndef ORACLE_MODEL_H
#define ORACLE_MODEL_H

#include "oracle/profile.h"
#include "raster/backend.h"

/* Draws with a driver's arithmetic, or with spangl's own when the profile is NULL. The profile is
 * copied. Returns NULL when memory runs out. */
Backend *model_create(const Profile *profile);

#endif
