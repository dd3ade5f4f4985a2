/* Measures a driver's habits and its imprecision, from its pictures of the gauges. */
#ifndef TOOLS_CONFORM_MEASURE_MEASURE_H
#define TOOLS_CONFORM_MEASURE_MEASURE_H

#include "oracle/judge/leeway/deviation.h"
#include "oracle/judge/leeway/habits.h"
#include "tools/common/picture/picture.h"
#include "tools/scenes/gauges/gauges.h"

/* What a driver made of a gauge. */
typedef struct Reading {
    Picture picture;
    bool is_unsupported[MAX_GAUGE_CASES]; /* for each of the scene's cases */
} Reading;

/* Fills a reading that is all zeros. It returns false, with nothing to free, when there is no
 * picture, for whatever reason. Each gauge is asked for once, in order. */
typedef bool GaugeReader(void *user, Gauge gauge, Reading *reading);

/* `habits` comes with what the driver says of itself. What cannot be measured stays as it is.
 * Fails when memory runs out. */
bool measure_habits(GaugeReader *read, void *user, DeviationSet excuses, DriverHabits *habits,
                    Problem *problem);

#endif
