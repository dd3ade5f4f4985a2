/* What the judge grants one driver. */
#ifndef ORACLE_JUDGE_LEEWAY_LEEWAY_H
#define ORACLE_JUDGE_LEEWAY_LEEWAY_H

#include <stdbool.h>

#include "oracle/judge/leeway/deviation.h"

typedef struct Leeway {
    double grid;         /* the spacing of the points that vertices may snap to, in pixels */
    double depth_step;   /* the spacing of its depth values, where DEPTH_MAX stands for 1 */
    bool inexact_texels; /* so that a texel may lie half a step from ours */
    DeviationSet deviations;
} Leeway;

/* How far a point may move along each axis, in pixels. */
typedef struct Slack {
    double x, y;
} Slack;

static inline bool excuses(const Leeway *leeway, Deviation deviation) {
    return leeway->deviations >> deviation & 1;
}

#endif
