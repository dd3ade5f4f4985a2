/* The scenes that `spangl conform` runs by default, and whether they catch a mutation. */
#ifndef TESTS_COVERAGE_DEFAULT_RUN_H
#define TESTS_COVERAGE_DEFAULT_RUN_H

#include "tools/common/picture/picture.h"
#include "tools/scenes/mutation/call_usage.h"
#include "tools/scenes/mutation/mutation.h"

typedef struct RunScene {
    Scene *scene;
    CallUsages forms;
    Picture picture; /* spangl's, which passes */
} RunScene;

typedef struct DefaultRun {
    RunScene *scenes; /* the cheapest first */
    size_t count;
    CallUsages forms; /* of them all */
} DefaultRun;

typedef enum {
    MUTANT_MISSED,
    MUTANT_UNSAFE, /* missed, and some scene could not be drawn with it */
    MUTANT_CAUGHT,
} MutantFate;

/* Both end the program when memory runs out. */
DefaultRun default_run_open(void);
void default_run_close(DefaultRun *run);

/* The test driver is spangl, drawing the mutated scene. The scene `*hint` is tried first, and that
 * becomes the one that catches it. Several threads may do this at once. */
MutantFate default_run_try(const DefaultRun *run, const Mutation *mutation, size_t *hint);

/* Ends the program with the problem. */
void insist(bool fine, const Problem *problem);

#endif
