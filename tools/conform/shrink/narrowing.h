/* Makes a long failing scene short, by more than cuts and with less care for the very pixel: it
 * keeps the first wrong draw, and takes any change under which that is still plainly wrong and any
 * cause that was found still holds. */
#ifndef TOOLS_CONFORM_SHRINK_NARROWING_H
#define TOOLS_CONFORM_SHRINK_NARROWING_H

#include "tools/conform/culprit/culprit.h"
#include "tools/conform/shrink/failure.h"

enum { SHORT_REPORT = 19 }; /* calls */

/* A new scene, from the culprit's prefix, whose failure the given one becomes. NULL with the
 * problem. */
Scene *narrow_down(Failure *failure, const Culprit *culprit, Problem *problem);

#endif
