/* The evaluators' maps (section 5.1). */
#ifndef GL_SUBSET_COMMANDS_SPECIAL_EVALUATOR_H
#define GL_SUBSET_COMMANDS_SPECIAL_EVALUATOR_H

#include "gl_subset/state/evaluator.h"

/* The map's control points, with the components that the target lacks as 0, 0, 0, 1. */
const Vec4 *map_points(const Map *map, EvalTarget target);

#endif
