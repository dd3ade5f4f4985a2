/* Runs a program, and listens to the drivers in it until it ends. */
#ifndef TOOLS_GOLDEN_RUN_SUPERVISOR_H
#define TOOLS_GOLDEN_RUN_SUPERVISOR_H

#include "tools/golden/run/child.h"
#include "tools/golden/run/recording.h"
#include "tools/golden/run/testimony.h"

typedef struct Supervision {
    Recording *recording; /* or NULL, which leaves the frames to any run around this one */
    bool seeks_other_drivers;

    /* Results. */
    Child child;
    Testimony testimony;
} Supervision;

/* Fails when the program cannot start. */
bool supervise(char **arguments, Supervision *supervision, Problem *problem);

#endif
