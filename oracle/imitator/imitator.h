/* The model under a driver's profile. It takes the model's steps, but for those that a trait
 * changes. As in most drivers, colours run from 0 to 1 and rows count from the top.
 *
 * Points, lines, pixel rectangles, antialiasing, cube maps and depth textures keep spangl's own
 * coverage or sampling. */
#ifndef ORACLE_IMITATOR_IMITATOR_H
#define ORACLE_IMITATOR_IMITATOR_H

#include "backend/backend.h"
#include "oracle/imitator/profile.h"

/* The profile is copied. NULL, or one with spangl's own choices, gives the model itself. Returns
 * NULL when memory runs out. */
Backend *imitator_create(const Profile *profile);

#endif
