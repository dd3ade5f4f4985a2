#include "base/fork_gate.h"

#include <sched.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* Threads are counted on separate cache lines, so that those which share nothing do not contend. */
enum { LANES = 16, CACHE_LINE = 64 };

typedef struct Lane {
    alignas(CACHE_LINE) atomic_int inside;
} Lane;

static Lane lanes[LANES];
static atomic_uint lanes_given;
static atomic_bool is_closed;
static pthread_mutex_t closing = PTHREAD_MUTEX_INITIALIZER; /* held throughout a fork */

static _Thread_local struct {
    Lane *lane;
    int32_t depth;
} self __attribute__((tls_model("initial-exec")));

void fork_gate_enter(void) {
    if (self.depth++ > 0) {
        return;
    }
    if (!self.lane) {
        self.lane = &lanes[lanes_given++ % LANES];
    }
    for (self.lane->inside++; is_closed; self.lane->inside++) {
        self.lane->inside--;
        pthread_mutex_lock(&closing);
        pthread_mutex_unlock(&closing);
    }
}

void fork_gate_leave(void) {
    if (--self.depth == 0) {
        self.lane->inside--;
    }
}

/* The forking thread may pass, for the program's own handlers. If a signal handler has interrupted
 * it inside, it cannot wait: the others may need its lock. */
static void close_gate(void) {
    pthread_mutex_lock(&closing);
    is_closed = true;
    self.depth++;
    for (int32_t i = 0; i < LANES && self.depth == 1; i++) {
        while (lanes[i].inside > 0) {
            sched_yield();
        }
    }
}

static void open_gate(void) {
    self.depth--;
    is_closed = false;
    pthread_mutex_unlock(&closing);
}

/* A thread that was about to turn back is still counted. */
static void open_gate_in_child(void) {
    for (int32_t i = 0; i < LANES; i++) {
        lanes[i].inside = self.depth > 1 && self.lane == &lanes[i];
    }
    open_gate();
}

__attribute__((constructor(FORK_RANK_GATE))) static void watch_for_forks(void) {
    pthread_atfork(close_gate, open_gate, open_gate_in_child);
}
