#include "gl_subset/winsys/handle.h"

#include <pthread.h>
#include <stddef.h>

#include "base/fork_gate.h"

static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static Handle *published;

bool handle_lock(void) {
    return pthread_mutex_lock(&lock) == 0;
}

void handle_unlock(const bool *held) {
    if (*held) {
        pthread_mutex_unlock(&lock);
    }
}

static void before_fork(void) {
    pthread_mutex_lock(&lock);
}

static void after_fork_in_parent(void) {
    pthread_mutex_unlock(&lock);
}

/* The child's thread has a new identity, so it cannot unlock a recursive mutex. */
static void after_fork_in_child(void) {
    pthread_mutexattr_t recursive;
    pthread_mutexattr_init(&recursive);
    pthread_mutexattr_settype(&recursive, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&lock, &recursive);
    pthread_mutexattr_destroy(&recursive);
}

__attribute__((constructor(FORK_RANK_HANDLES))) static void guard_fork(void) {
    pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child);
}

void *handle_retain(void *object) {
    Handle *handle = object;
    if (handle) {
        handle->references++;
    }
    return object;
}

void handle_release(void *object) {
    Handle *handle = object;
    if (handle && --handle->references == 0) {
        handle->destroy(handle);
    }
}

void handle_publish(Handle *handle, const void *display, uintptr_t name) {
    handle->display = display;
    handle->name = name;
    handle->next = published;
    published = handle;
}

void handle_withdraw(Handle *handle) {
    Handle **link = &published;
    while (*link != handle) {
        link = &(*link)->next;
    }
    *link = handle->next;
    handle->name = 0;
    handle_release(handle);
}

void handle_withdraw_all(const void *display) {
    for (Handle *handle = published, *next; handle; handle = next) {
        next = handle->next;
        if (handle->display == display) {
            handle_withdraw(handle);
        }
    }
}

void *handle_find(HandleKind kind, const void *display, uintptr_t name) {
    Handle *handle = handle_next(kind, NULL);
    while (handle && (handle->display != display || handle->name != name)) {
        handle = handle_next(kind, handle);
    }
    return handle;
}

void *handle_next(HandleKind kind, const void *previous) {
    Handle *handle = previous ? ((const Handle *)previous)->next : published;
    while (handle && handle->kind != kind) {
        handle = handle->next;
    }
    return handle;
}
