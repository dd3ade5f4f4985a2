/* Makes the scene that a correct driver would need, to draw as one with a mutation's bug does. */
#ifndef TOOLS_SCENES_MUTATION_APPLY_H
#define TOOLS_SCENES_MUTATION_APPLY_H

#include "tools/scenes/mutation/mutation.h"
#include "tools/scenes/scene/scene.h"

/* A new scene with the same cases. NULL with the problem when no call changes, or when the result
 * is no safe scene, as when it would read past an array. The thread must have no current context.
 */
Scene *mutation_apply(const Scene *scene, const Mutation *mutation, Problem *problem);

#endif
