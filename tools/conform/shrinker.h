/* Cuts a scene down for as long as it keeps some property, such as failing on a driver. */
#ifndef TOOLS_CONFORM_SHRINKER_H
#define TOOLS_CONFORM_SHRINKER_H

#include "tools/scene/scene.h"

/* A part of a scene. It holds no pointers, so it can be sent to another process. */
typedef struct Cut {
    int32_t width, height; /* of the target */
    bool keep[];           /* for each call */
} Cut;

size_t cut_size(const Scene *whole);

/* All of the scene, for the caller to free. NULL when memory runs out. */
Cut *cut_create(const Scene *whole);

/* NULL with the problem, when those calls alone do not make a scene. */
Scene *cut_apply(const Scene *whole, const Cut *cut, Problem *problem);

/* `part` is what cut_apply() gives for the cut. */
typedef bool CutTest(void *user, const Cut *cut, const Scene *part);

/* Narrows a cut that passes the test, until no call, no run of a few calls and no half of the
 * target can go. False when memory runs out. */
bool shrink_cut(const Scene *whole, Cut *cut, CutTest *test, void *user);

#endif
