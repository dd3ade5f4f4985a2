/* Makes a long failing scene short, by more than cuts and with less care for the very pixel: it
 * keeps the first wrong draw, and takes any change under which that is still plainly wrong. */
#ifndef TOOLS_CONFORM_SHRINK_NARROWING_H
#define TOOLS_CONFORM_SHRINK_NARROWING_H

#include "tools/conform/culprit/culprit.h"

/* Takes over the culprit's prefix, and returns a scene that is no larger. */
Scene *narrow_down(const Lookout *lookout, const Culprit *culprit);

#endif
