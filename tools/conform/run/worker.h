/* The system's driver in a child process, so that a crash or a hang costs one scene. */
#ifndef TOOLS_CONFORM_RUN_WORKER_H
#define TOOLS_CONFORM_RUN_WORKER_H

#include <sys/types.h>

#include "tools/common/basics/command.h"
#include "tools/common/report/results.h"
#include "tools/scenes/player/system.h"

#define TIMEOUT_OPTION                                                                             \
    { "timeout", "SECONDS", "after which the driver has hung (default 60)", 0 }

/* The value of that option, or its default. */
bool worker_read_timeout(const Invocation *invocation, int option, int32_t *seconds,
                         Problem *problem);

/* Makes the scene that a request stands for. It runs in the child, which sees memory as it was when
 * the child started. */
typedef Scene *WorkerLoader(const void *user, const void *request, Problem *problem);

/* Set the first group of fields and leave the rest zero. */
typedef struct Worker {
    WorkerLoader *load;
    const void *user;
    size_t request_size;
    int32_t timeout; /* in seconds, for opening the driver and for each scene */

    DriverDescription driver; /* after worker_start() */
    pid_t child;              /* 0 when there is none */
    int socket;
    bool is_drawing;
} Worker;

typedef enum {
    DRAWN,
    DRAW_REFUSED, /* the scene or its context could not be made */
    DRAW_CRASHED,
    DRAW_HUNG,
} DrawStatus;

/* For a scene that has no picture. */
static inline Outcome draw_outcome(DrawStatus status) {
    return status == DRAW_CRASHED || status == DRAW_HUNG ? OUTCOME_FAILED : OUTCOME_ERROR;
}

/* Opens the driver. Follow a success with worker_stop(). */
bool worker_start(Worker *worker, Problem *problem);

/* Starts a drawing, in a new child if the last one has gone. Collect it before the next. */
bool worker_submit(Worker *worker, const void *request, Problem *problem);

/* Waits for the picture. Any other status comes with the problem, and with nothing to free. */
DrawStatus worker_collect(Worker *worker, Picture *picture, Problem *problem);

void worker_stop(Worker *worker);

#endif
