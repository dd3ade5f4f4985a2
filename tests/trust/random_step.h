/* One step of a random GL program: any single call, or a few that belong together, such as those
 * that make a texture complete. Lone calls would seldom get as far as a pixel. */
#ifndef TESTS_TRUST_RANDOM_STEP_H
#define TESTS_TRUST_RANDOM_STEP_H

#include "tests/trust/random_call.h"

/* The low 16 bits choose what the step does, and all of them seed its values. */
void random_step(Caller *caller, uint64_t step);

#endif
