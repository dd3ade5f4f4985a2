/* Says a scene in the calls that a driver has, and withholds the calls that cannot be said. */
#ifndef TOOLS_SCENES_TRANSLATION_TRANSLATE_H
#define TOOLS_SCENES_TRANSLATION_TRANSLATE_H

#include "tools/scenes/translation/withheld.h"

/* Whether the driver takes every call as it is, so that there is nothing to do. */
bool translation_is_needless(const Scene *scene, const Abilities *abilities);

/* Makes two new scenes: the one without the withheld calls, and the same in the driver's calls.
 * The caller frees `withheld` either way. The thread must have no current context. */
bool translate(const Scene *scene, const Abilities *abilities, Scene **meant, Scene **told,
               Withheld *withheld, Problem *problem);

#endif
