/* The scenes whose pictures are frozen: the suite, the demos in motion, and sheets of the features
 * that the suite leaves out because the judge cannot weigh them. */
#ifndef TESTS_FROZEN_SCENES_H
#define TESTS_FROZEN_SCENES_H

#include "tools/scenes/scene/scene.h"

/* NULL past the last. */
const char *frozen_name(size_t index);

/* NULL with the problem. */
Scene *frozen_record(size_t index, Problem *problem);

#endif
