/* Fits a scene to a driver. docs/reference/lowering.md says how.
 *
 * These functions use a context of spangl's, so the thread must have none current. They start no
 * threads. */
#ifndef TOOLS_SCENES_LOWERING_LOWER_H
#define TOOLS_SCENES_LOWERING_LOWER_H

#include "tools/scenes/abilities/abilities.h"
#include "tools/scenes/abilities/lack.h"
#include "tools/scenes/scene/scene.h"

/* All zeros has nothing to free. Either scene may be the given one, which must outlive this. Both
 * have its target and its cases. */
typedef struct Lowering {
    const Scene *meant; /* without the calls that are withheld: what the picture is judged by */
    const Scene *told;  /* the same picture in the driver's calls; NULL from scene_lower_again() */
    Lack *lacks;        /* for each case: the feature that makes it unsupported, if any */
    char *withheld;     /* one line of ASCII for scene_lower_again(); empty when nothing is */
    Scene *owned[2];
} Lowering;

/* On failure there is nothing to free. */
bool scene_lower(const Scene *scene, const Abilities *abilities, Lowering *lowering,
                 Problem *problem);

/* The meant scene and the lacks that an earlier lowering had, by this release or another. */
bool scene_lower_again(const Scene *scene, const char *withheld, Lowering *lowering,
                       Problem *problem);

/* Leaves all zeros. */
void lowering_free(Lowering *lowering);

#endif
