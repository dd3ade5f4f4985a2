/* Says in words how one pixel of a scene comes about, and what a correct driver may make of it. */
#ifndef TOOLS_CONFORM_VERDICT_EXPLAIN_H
#define TOOLS_CONFORM_VERDICT_EXPLAIN_H

#include <stdio.h>

#include "oracle/judge/judge.h"
#include "tools/scenes/scene/scene.h"

/* x and y are window coordinates, so y counts from the bottom. The allowed values are those of a
 * driver with these habits. The thread must have no current context. */
bool scene_explain_under(const Scene *scene, const DriverHabits *habits, int32_t x, int32_t y,
                         FILE *stream, Problem *problem);

/* The same under spangl's own limits: 8 sub-pixel bits and 24 depth bits. */
bool scene_explain(const Scene *scene, int32_t x, int32_t y, FILE *stream, Problem *problem);

#endif
