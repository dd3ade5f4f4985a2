/* Ways to say a scene more simply. Each gives a new scene, or NULL with the problem, which may only
 * be that there is nothing to change. Calls keep their lines.
 *
 * Those that use a context of spangl's need a thread that has none current. */
#ifndef TOOLS_SCENES_REDUCTION_REDUCTIONS_H
#define TOOLS_SCENES_REDUCTION_REDUCTIONS_H

#include "tools/scenes/scene/scene.h"

typedef Scene *Reduction(const Scene *scene, Problem *problem);

/* These keep the picture, on a correct driver. */

/* Without the textures that nothing samples, and the settings of what is never enabled. */
Reduction scene_without_unused;

/* With what each list holds in place of the call that runs it. */
Reduction scene_unrolled;

/* With a glDrawArrays for each range of a glMultiDrawArrays. */
Reduction scene_with_single_draws;

/* With a glLoadMatrixf for each matrix that a call depends on, and no other matrix calls. */
Reduction scene_with_loaded_matrices;

/* With each short draw from arrays reading only its own vertices, in order, from client memory. */
Reduction scene_with_own_arrays;

/* These may change it. */

/* With only the first level of each 2D texture, and a filter that needs no more. */
Reduction scene_without_mipmaps;

/* With every other row and column of each 2D texture. */
Reduction scene_with_halved_textures;

/* The whole view in a target of at most this size. */
Scene *scene_scaled(const Scene *scene, int32_t side, Problem *problem);

/* This part of the picture alone. */
Scene *scene_cropped(const Scene *scene, Box part, Problem *problem);

#endif
