/* Small scenes that each show one thing about a driver, and as little else as they can. They are
 * built in, but are not part of the suite. */
#ifndef TOOLS_SCENES_GAUGES_GAUGES_H
#define TOOLS_SCENES_GAUGES_GAUGES_H

#include "tools/scenes/scene/scene.h"

typedef enum {
    GAUGE_BYTES,
    GAUGE_CLEAR,
    GAUGE_FRACTIONS,
    GAUGE_WHITE,
    GAUGE_EDGES,
    GAUGE_DITHER,
    GAUGE_RAMPS,
    GAUGE_TEXELS, /* a case for each base format, in order, and after each one for its sized format
                   */
    GAUGE_WHITE_TEXELS,
    GAUGE_TEXEL_EDGES,
    GAUGE_FILTER,
    GAUGE_FUNCTIONS,
    GAUGE_WHITE_TINT,
    GAUGE_BLENDS,
    GAUGE_OPAQUE_BLEND,
    GAUGE_ALPHA_TEST,
    GAUGE_LIGHTING,
    GAUGE_FOG_LEVELS,
    GAUGE_FOG_SLOPE,
    GAUGE_FOG_DISTANCE,
    GAUGE_RESCALE,
    GAUGE_MAGNIFICATION,
    GAUGE_MIPMAP_FILTER,
    GAUGE_BENT_QUAD,
    GAUGE_DEPTH_STEPS,
    GAUGE_SECOND_PASS,
    GAUGE_LINES,
    GAUGE_POINTS,
    GAUGE_OUTER_POINTS,
    GAUGE_SPRITE_DETAIL,
    GAUGE_COUNT,
} Gauge;

enum { MAX_GAUGE_CASES = 16 };

/* "measure/..." */
const char *gauge_name(Gauge gauge);

/* GAUGE_COUNT when none has the name. */
Gauge gauge_find(const char *name);

/* NULL with the problem. */
Scene *gauge_record(Gauge gauge, Problem *problem);

/* Some are made of small flat patches, of which only one pixel counts: a driver may misplace the
 * edges. */
bool gauge_counts_pixel(Gauge gauge, int32_t x, int32_t y);

#endif
