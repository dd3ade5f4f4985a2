#include "base/parallel.h"

#include <pthread.h>

enum { MAX_HELPERS = 15 };

typedef struct JobState {
    const ParallelJob *job;
    pthread_mutex_t lock;
    pthread_cond_t turn;
    size_t started, delivered;
    bool stopped;
} JobState;

static void *take_items(void *argument) {
    JobState *state = argument;
    const ParallelJob *job = state->job;
    pthread_mutex_lock(&state->lock);
    while (!state->stopped && state->started < job->count) {
        const size_t item = state->started++;
        pthread_mutex_unlock(&state->lock);
        job->work(job->user, item);
        pthread_mutex_lock(&state->lock);
        while (state->delivered != item) {
            pthread_cond_wait(&state->turn, &state->lock);
        }
        state->stopped = state->stopped || !job->deliver(job->user, item);
        state->delivered++;
        pthread_cond_broadcast(&state->turn);
    }
    pthread_mutex_unlock(&state->lock);
    return NULL;
}

bool parallel_run(const ParallelJob *job, int32_t threads) {
    JobState state = {job, .lock = PTHREAD_MUTEX_INITIALIZER, .turn = PTHREAD_COND_INITIALIZER};
    pthread_t helpers[MAX_HELPERS];
    int32_t count = 0;
    while (count < MAX_HELPERS && count + 1 < threads && (size_t)count + 1 < job->count &&
           pthread_create(&helpers[count], NULL, take_items, &state) == 0) {
        count++;
    }
    take_items(&state);
    while (count > 0) {
        pthread_join(helpers[--count], NULL);
    }
    return !state.stopped;
}
