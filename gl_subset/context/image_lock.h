/* The one lock on the contents of a share group's textures, renderbuffers and framebuffers. Draws
 * take it only when state has changed. */
#ifndef GL_SUBSET_CONTEXT_IMAGE_LOCK_H
#define GL_SUBSET_CONTEXT_IMAGE_LOCK_H

#include "base/fork_gate.h"
#include "gl_subset/context/context.h"

static inline pthread_mutex_t *image_lock_acquire(const Context *context) {
    gated_lock(&context->shared->image_lock);
    return &context->shared->image_lock;
}

static inline void image_lock_release(pthread_mutex_t *const *lock) {
    gated_unlock(*lock);
}

/* Holds the lock until the end of the enclosing block. It is not recursive. */
#define HOLD_IMAGE_LOCK(context)                                                                   \
    __attribute__((cleanup(image_lock_release), unused)) pthread_mutex_t *const held_image_lock =  \
        image_lock_acquire(context)

/* Makes every context of the group look again at a shared object, before its next draw. */
static inline void announce_image_change(Context *context, Dirty dirty) {
    context->dirty |= dirty;
    if (atomic_load(&context->shared->references) > 1) {
        atomic_fetch_add(&context->shared->image_changes, 1);
    }
}

#endif
