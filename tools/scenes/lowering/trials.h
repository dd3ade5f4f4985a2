/* Finds by drawing what a driver does not say that it has. */
#ifndef TOOLS_SCENES_LOWERING_TRIALS_H
#define TOOLS_SCENES_LOWERING_TRIALS_H

#include "tools/common/picture/picture.h"
#include "tools/scenes/abilities/abilities.h"
#include "tools/scenes/scene/scene.h"

/* Plays a small scene, which is in the driver's calls already, and gives its picture. False when
 * the driver crashes, hangs or fails: the feature is then lacking. */
typedef bool TrialDrawer(void *user, const Scene *told, Picture *picture);

/* Settles what the abilities leave open. A driver that answers every query draws nothing. Call
 * abilities_remove() first, so that what the user has taken out is never tried. */
bool abilities_measure(Abilities *abilities, TrialDrawer *draw, void *user, Problem *problem);

#endif
