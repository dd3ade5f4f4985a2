#include "raster/workers.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>

#include "backend/float_mode.h"
#include "base/fork_gate.h"
#include "raster/options.h"

/* Waking a thread takes about this long, so one that expects news first polls for as long. */
enum { POLL_NANOSECONDS = 100000 };

static struct {
    pthread_mutex_t lock;
    pthread_cond_t work, rest; /* a job has started; a worker has left one */
    Job *jobs;
    atomic_int started; /* counts jobs, for those who poll */
    int32_t thread_count, working;
    bool stopping;
    pthread_t threads[RASTER_MAX_THREADS];
    void *scratch[RASTER_MAX_THREADS];
} pool = {
    .lock = PTHREAD_MUTEX_INITIALIZER,
    .work = PTHREAD_COND_INITIALIZER,
    .rest = PTHREAD_COND_INITIALIZER,
};

/* In integers, as the caller may be outside float_mode_enter(). */
static int64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

/* Yields, because the thread that will change the counter may need this CPU. */
static void poll_for_change(const atomic_int *counter, int seen) {
    const int64_t end = nanoseconds() + POLL_NANOSECONDS;
    while (atomic_load(counter) == seen && nanoseconds() < end) {
        sched_yield();
    }
}

/* Job.taken counts the bands taken from each end. The owner works up and the helpers work down, so
 * that from frame to frame a band tends to stay in one CPU's cache. */
enum { FROM_BOTTOM = 1, FROM_TOP = 1 << 16 };

static bool has_bands_left(const Job *job, int taken) {
    return taken % FROM_TOP + taken / FROM_TOP < job->queue->band_count;
}

static void draw_bands(Job *job, int end, void *scratch) {
    const FloatMode callers = float_mode_enter();
    for (int taken; has_bands_left(job, taken = atomic_fetch_add(&job->taken, end));) {
        const int32_t band =
            end == FROM_TOP ? job->queue->band_count - 1 - taken / FROM_TOP : taken % FROM_TOP;
        job->kernels->draw_band(job->queue, band, scratch);
    }
    float_mode_leave(callers);
}

static Job *find_job(void) {
    Job *job = pool.jobs;
    while (job && !(has_bands_left(job, atomic_load(&job->taken)) &&
                    atomic_load(&job->working) < job->helpers)) {
        job = job->next;
    }
    return job;
}

/* Called and returns with the lock held. */
static void help(Job *job, void *scratch) {
    atomic_fetch_add(&job->working, 1);
    pool.working++;
    pthread_mutex_unlock(&pool.lock);
    draw_bands(job, FROM_TOP, scratch);
    pthread_mutex_lock(&pool.lock);
    pool.working--;
    atomic_fetch_sub(&job->working, 1);
    pthread_cond_broadcast(&pool.rest);
}

static void *run_worker(void *scratch) {
    bool polled = false;
    pthread_mutex_lock(&pool.lock);
    while (!pool.stopping) {
        Job *job = find_job();
        if (job) {
            help(job, scratch);
        } else if (polled) {
            pthread_cond_wait(&pool.work, &pool.lock);
        } else {
            const int seen = atomic_load(&pool.started);
            pthread_mutex_unlock(&pool.lock);
            poll_for_change(&pool.started, seen);
            pthread_mutex_lock(&pool.lock);
        }
        polled = !job && !polled;
    }
    pthread_mutex_unlock(&pool.lock);
    return NULL;
}

/* A child must not inherit a band that is half drawn. */
static void before_fork(void) {
    pthread_mutex_lock(&pool.lock);
    while (pool.working > 0) {
        pthread_cond_wait(&pool.rest, &pool.lock);
    }
}

static void after_fork_in_parent(void) {
    pthread_mutex_unlock(&pool.lock);
}

static void forget_threads(void) {
    while (pool.thread_count > 0) {
        free(pool.scratch[--pool.thread_count]);
    }
}

static void after_fork_in_child(void) {
    forget_threads();
    pthread_cond_init(&pool.work, NULL);
    pthread_cond_init(&pool.rest, NULL);
    pthread_mutex_unlock(&pool.lock);
}

__attribute__((constructor(FORK_RANK_WORKERS))) static void watch_for_forks(void) {
    pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child);
}

/* A signal handler that calls exit() may have interrupted the lock's owner, so the wait is bounded.
 */
__attribute__((destructor)) static void stop_workers(void) {
    if (pthread_mutex_timedlock(&pool.lock, &(struct timespec){.tv_sec = time(NULL) + 3}) != 0) {
        return;
    }
    pool.stopping = true;
    atomic_fetch_add(&pool.started, 1);
    pthread_cond_broadcast(&pool.work);
    pthread_mutex_unlock(&pool.lock);
    for (int32_t i = 0; i < pool.thread_count; i++) {
        pthread_join(pool.threads[i], NULL);
    }
    forget_threads();
}

/* Workers block every signal, so that the program's handlers run on its own threads. */
static bool add_worker(void) {
    void *scratch = aligned_alloc(SCRATCH_ALIGNMENT, SCRATCH_SIZE);
    sigset_t all;
    sigset_t callers;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &callers);
    pthread_t *thread = &pool.threads[pool.thread_count];
    const bool added = scratch && pthread_create(thread, NULL, run_worker, scratch) == 0;
    pthread_sigmask(SIG_SETMASK, &callers, NULL);
    if (!added) {
        free(scratch);
        return false;
    }
    pthread_setname_np(*thread, "spangl");
    pool.scratch[pool.thread_count++] = scratch;
    return true;
}

void workers_start(Job *job) {
    atomic_store(&job->taken, 0);
    if (job->helpers == 0) {
        return;
    }
    pthread_mutex_lock(&pool.lock);
    job->next = pool.jobs;
    pool.jobs = job;
    while (!pool.stopping && pool.thread_count < job->helpers && add_worker()) {
    }
    pthread_mutex_unlock(&pool.lock);
    atomic_fetch_add(&pool.started, 1);
    for (int32_t i = 0; i < job->helpers; i++) {
        pthread_cond_signal(&pool.work);
    }
}

bool workers_are_done(const Job *job) {
    return !has_bands_left(job, atomic_load(&job->taken)) && atomic_load(&job->working) == 0;
}

void workers_finish(Job *job, void *scratch) {
    draw_bands(job, FROM_BOTTOM, scratch);
    if (job->helpers == 0) {
        return;
    }
    for (int working = atomic_load(&job->working); working > 0; working--) {
        poll_for_change(&job->working, working);
    }
    pthread_mutex_lock(&pool.lock);
    while (atomic_load(&job->working) > 0) {
        pthread_cond_wait(&pool.rest, &pool.lock);
    }
    Job **link = &pool.jobs;
    while (*link != job) {
        link = &(*link)->next;
    }
    *link = job->next;
    pthread_mutex_unlock(&pool.lock);
}
