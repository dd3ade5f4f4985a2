/* Finds the cases whose pixels depend on withheld calls. */
#ifndef TOOLS_SCENES_LOWERING_UNSUPPORTED_H
#define TOOLS_SCENES_LOWERING_UNSUPPORTED_H

#include "tools/scenes/translation/withheld.h"

/* Fills in the lack of each such case, and leaves the others alone. */
bool unsupported_find(const Scene *scene, const Scene *meant, const Withheld *withheld, Lack *lacks,
                      Problem *problem);

#endif
