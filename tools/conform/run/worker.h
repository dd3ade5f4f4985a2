/* A driver in a child process, so that a crash or a hang costs one scene. */
#ifndef TOOLS_CONFORM_RUN_WORKER_H
#define TOOLS_CONFORM_RUN_WORKER_H

#include <sys/types.h>

#include "tools/scenes/driver/driver.h"

/* Set the first group of fields and leave the rest zero. */
typedef struct Worker {
    DriverChoice choice;
    Questioning questioning;
    int32_t timeout; /* in seconds, for opening the driver and for each scene */

    DriverFacts facts; /* after worker_start() */
    bool has_facts;
    pid_t child; /* 0 when there is none */
    int socket;
    bool is_drawing;
} Worker;

/* Opens the driver, and learns its facts. Follow a success with worker_stop(). */
bool worker_start(Worker *worker, Problem *problem);

/* Starts to draw a scene that has only the driver's calls, in a new child if the last one has gone.
 * Collect it before the next. */
bool worker_submit(Worker *worker, const Scene *told, Problem *problem);

/* Waits for the picture. Any other status comes with the problem, and with nothing to free. */
DrawStatus worker_collect(Worker *worker, Picture *picture, Problem *problem);

/* Both of those. */
DrawStatus worker_draw(Worker *worker, const Scene *told, Picture *picture, Problem *problem);

void worker_stop(Worker *worker);

#endif
