#include "tools/common/basics/parallel.h"

#include <pthread.h>

enum { MAX_HELPERS = 15 };

typedef struct Progress {
    const ParallelJob *job;
    pthread_mutex_t lock;
    pthread_cond_t turn;
    size_t started, delivered;
    bool stopped;
} Progress;

static void *take_items(void *argument) {
    Progress *progress = argument;
    const ParallelJob *job = progress->job;
    pthread_mutex_lock(&progress->lock);
    while (!progress->stopped && progress->started < job->count) {
        const size_t item = progress->started++;
        pthread_mutex_unlock(&progress->lock);
        job->work(job->user, item);
        pthread_mutex_lock(&progress->lock);
        while (progress->delivered != item) {
            pthread_cond_wait(&progress->turn, &progress->lock);
        }
        progress->stopped = progress->stopped || !job->deliver(job->user, item);
        progress->delivered++;
        pthread_cond_broadcast(&progress->turn);
    }
    pthread_mutex_unlock(&progress->lock);
    return NULL;
}

bool parallel_run(const ParallelJob *job, int32_t threads) {
    Progress progress = {job, .lock = PTHREAD_MUTEX_INITIALIZER, .turn = PTHREAD_COND_INITIALIZER};
    pthread_t helpers[MAX_HELPERS];
    int32_t count = 0;
    while (count < MAX_HELPERS && count + 1 < threads && (size_t)count + 1 < job->count &&
           pthread_create(&helpers[count], NULL, take_items, &progress) == 0) {
        count++;
    }
    take_items(&progress);
    while (count > 0) {
        pthread_join(helpers[--count], NULL);
    }
    return !progress.stopped;
}
