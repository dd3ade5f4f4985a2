/* Clocks, in seconds. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <time.h>

static inline double clock_seconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* It never goes back, and is the same in all processes. */
static inline double seconds_now(void) {
    return clock_seconds(CLOCK_MONOTONIC);
}

#endif
