/* The current raster position (section 2.13). */
#ifndef GL_SUBSET_STATE_RASTER_POSITION_H
#define GL_SUBSET_STATE_RASTER_POSITION_H

#include "backend/primitive.h"

typedef struct RasterPosition {
    Vec4 window; /* x, y, z and clip w; glBitmap moves x and y */
    Vec4 color, secondary_color;
    Vec4 texcoords[MAX_TEXTURE_UNITS];
    float distance;
    bool valid;
    /* Advisory: see PixelField and Figure. */
    bool is_exact, is_lit;
    bool is_lit_by_place; /* its colour depends on eye coordinates that are not its object ones */
    float distance_excess;
} RasterPosition;

static inline bool raster_position_has_secondary(const RasterPosition *position) {
    const Vec4 color = position->secondary_color;
    return color[0] != 0 || color[1] != 0 || color[2] != 0;
}

#endif
