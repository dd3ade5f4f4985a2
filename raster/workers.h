/* The threads that help to draw. The process has one pool, which every context shares. It starts
 * threads when a job first needs them, forgets them in a forked child, and joins them when the
 * library is unloaded. A job never depends on them: its owner runs whatever they leave. */
#ifndef RASTER_WORKERS_H
#define RASTER_WORKERS_H

#include "raster/kernels.h"

/* Drawing every band of a queue. */
typedef struct Job {
    const Kernels *kernels;
    const Queue *queue;
    int32_t helpers; /* the most workers that may join in; 0 keeps the job from the pool */

    /* Private to workers.c. */
    atomic_int taken, working;
    struct Job *next;
} Job;

/* The job stays in place until workers_finish(). */
void workers_start(Job *job);

/* Whether workers_finish() would return at once. */
bool workers_are_done(const Job *job);

/* Draws the bands that nobody has taken, and waits for the others. */
void workers_finish(Job *job, void *scratch);

#endif
