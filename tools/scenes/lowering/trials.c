#include "tools/scenes/lowering/trials.h"

bool abilities_measure(Abilities *abilities, TrialDrawer *draw, void *user, Problem *problem) {
    (void)abilities, (void)draw, (void)user, (void)problem;
    return true;
}
