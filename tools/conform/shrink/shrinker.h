/* Cuts a scene down for as long as it keeps some property, such as failing on a driver. */
#ifndef TOOLS_CONFORM_SHRINK_SHRINKER_H
#define TOOLS_CONFORM_SHRINK_SHRINKER_H

#include "tools/conform/shrink/cut.h"

/* `part` is what cut_apply() gives. With `only_moves`, it differs from the last that passed only in
 * its target or its viewports. */
typedef bool CutTest(void *user, const Scene *part, bool only_moves);

typedef enum {
    CUT_BY_HALVES, /* runs of calls as halving finds them, and the ends of draws */
    CUT_FINELY,    /* also any run of a few calls */
    CUT_WHOLLY,    /* also the ends of long arrays */
} CutDepth;

/* Narrows a cut that passes the test, until no half of the target and nothing of this depth can go.
 * False when memory runs out. */
bool shrink_cut(const Scene *whole, Cut *cut, CutDepth depth, CutTest *test, void *user);

#endif
