/* Keeps fork() out of the sections that hold a lock on shared objects. A child has only the thread
 * that forked, so it would wait for ever for a lock that another one held. */
#ifndef BASE_FORK_GATE_H
#define BASE_FORK_GATE_H

#include <pthread.h>

/* Constructor priorities. fork() runs the handler that was registered last first, so it takes the
 * window systems' lock, then closes the gate, then stops the workers: the order in which a thread
 * may need them. */
#define FORK_RANK_WORKERS 101
#define FORK_RANK_GATE 102
#define FORK_RANK_HANDLES 103

/* Another thread's fork() waits from the first to the second. They nest. */
void fork_gate_enter(void);
void fork_gate_leave(void);

static inline void gated_lock(pthread_mutex_t *mutex) {
    fork_gate_enter();
    pthread_mutex_lock(mutex);
}

static inline void gated_unlock(pthread_mutex_t *mutex) {
    pthread_mutex_unlock(mutex);
    fork_gate_leave();
}

#endif
