/* Spreads independent items over threads, and still hands over their results in order. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct ParallelJob {
    size_t count;
    void (*work)(void *user, size_t item);    /* several at once */
    bool (*deliver)(void *user, size_t item); /* one at a time, from item 0 up */
    void *user;
} ParallelJob;

/* The caller is one of the threads. At most `threads` items are between work and delivery. When a
 * delivery returns false, so does this, and nothing more is delivered. */
bool parallel_run(const ParallelJob *job, int32_t threads);

#endif
