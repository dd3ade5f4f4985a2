/* Looks quickly for a wrong pixel in what a live driver makes of a scene. */
#ifndef TOOLS_CONFORM_CULPRIT_SIGHTING_H
#define TOOLS_CONFORM_CULPRIT_SIGHTING_H

#include "tools/conform/run/source.h"

typedef struct Sighting {
    DrawStatus status;
    int32_t distance; /* of the pixel from its range, and at least 1; 0 when none is wrong */
    int32_t x, y;
} Sighting;

typedef struct Lookout {
    Source *source;
    const Standard *standard;
    /* NULL, or for each of the scene's cases. Those that are left out or excused do not count. */
    const CaseScope *scopes;
} Lookout;

/* It judges the pixel of `last`, and some thousands of those that differ most from spangl's. */
Sighting lookout_scan(const Lookout *lookout, const Scene *scene, Sighting last);

/* How far the furthest channel is outside the range. */
int32_t distance_from_range(const uint8_t drawn[4], const uint8_t low[4], const uint8_t high[4]);

#endif
