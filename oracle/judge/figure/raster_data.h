/* What the fragments of a bitmap or a pixel rectangle take from the raster position (section 2.13).
 */
#ifndef ORACLE_JUDGE_FIGURE_RASTER_DATA_H
#define ORACLE_JUDGE_FIGURE_RASTER_DATA_H

#include "oracle/judge/shading/interpolant.h"

typedef struct RasterData {
    DrawState state; /* the figure's, as deviations leave it */
    Interpolant interpolant;
    bool has_any_color; /* under a deviation, whatever the group's is */
} RasterData;

/* Fills in all but the state, which it may change. */
void raster_data_fit(RasterData *data, const Figure *figure, const Leeway *leeway);

#endif
