/* Seeded runs of draws and clears, given straight to a back end. */
#ifndef TESTS_RASTER_RANDOM_SCENE_H
#define TESTS_RASTER_RANDOM_SCENE_H

#include "backend/backend.h"
#include "tests/raster/random_state.h"

enum { RANDOM_SCENE_DRAWS = 5 };

/* Leaves the result in `materials`, for the caller to release. */
void random_scene_draw(Backend *backend, Materials *materials, uint64_t seed);

#endif
